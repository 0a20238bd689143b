#include "group_diagram.h"

/* The leaves of one half of the tree stand round half of the box. Every other
 * group lies between its leaves and the centre. */
static void place_groups(const group_tree *tree, rect box, float turn, vec2s *places)
{
    float leaves[TRI_MAX_POINTS] = {0};
    float next_leaf[TRI_MAX_POINTS] = {0};
    vec2s centre = places[0] = rect_centre(box);
    for (int g = tree->group_count - 2; g > 0; g -= 2) {
        leaves[g] = fmaxf(1, leaves[g]);
        leaves[tree->groups[g].parent] += leaves[g];
    }
    for (int g = 1; g < tree->group_count; g += 2) {
        const tree_group *group = &tree->groups[g];
        next_leaf[g] = next_leaf[group->parent];
        next_leaf[group->parent] += leaves[g];
        float angle = GLM_PIf * (1 + turn + (next_leaf[g] + (leaves[g] - 1) / 2) / leaves[0]);
        float out = (float)group->depth / (float)(group->depth + group->height);
        float reach = 0.5F / fmaxf(fabsf(cosf(angle)), fabsf(sinf(angle)));
        vec2s way = v2(cosf(angle) * reach * box.w, sinf(angle) * reach * box.h);
        places[g] = v2_along(centre, way, out);
        places[g + 1] = v2_along(centre, way, -out);
    }
}

static float least_distance(const vec2s *places, int count)
{
    float least = INFINITY;
    for (int a = 0; a < count; a++)
        for (int b = 0; b < a; b++)
            least = fminf(least, glms_vec2_distance(places[a], places[b]));
    return least;
}

/* How near a line comes to a dot that is not one of its ends. */
static float least_clearance(const group_tree *tree, const vec2s *places)
{
    float least = INFINITY;
    for (int g = 1; g < tree->group_count; g++) {
        int parent = tree->groups[g].parent;
        vec2s line = glms_vec2_sub(places[parent], places[g]);
        for (int dot = 0; dot < tree->group_count; dot++) {
            float along = glms_vec2_dot(glms_vec2_sub(places[dot], places[g]), line) /
                          fmaxf(1, glms_vec2_norm2(line));
            if (dot != g && dot != parent)
                least =
                    fminf(least, glms_vec2_distance(
                                     places[dot], v2_along(places[g], line, glm_clamp_zo(along))));
        }
    }
    return least;
}

/* In half turns. It lays a long branch along the box's long side. */
static float roomiest_turn(const group_tree *tree, rect box)
{
    enum { TURNS = 12 };
    vec2s places[TRI_MAX_POINTS] = {0};
    float best = 0;
    float most = 0;
    for (int i = 0; i < TURNS; i++) {
        place_groups(tree, box, (float)i / TURNS, places);
        float room =
            fminf(least_distance(places, tree->group_count), 2 * least_clearance(tree, places));
        best = room > most ? (float)i / TURNS : best;
        most = fmaxf(most, room);
    }
    return best;
}

/* A dot has its stones' colour, and the centre a gold ring. In a crowd it has no name. */
static void draw_dot(widgets *w, const proof *p, int group, vec2s at, float radius)
{
    const theme *t = w->theme;
    bool black = p->tree.groups[group].colour == TRI_BLACK;
    if (proof_has_plucked(p, group)) {
        draw_disc(&w->list, at, fmaxf(2, 0.4F * radius), t->disabled);
        return;
    }
    draw_disc(&w->list, at, radius, group == 0 ? t->win : t->dim);
    draw_disc(&w->list, at, (group == 0 ? 0.8F : 0.9F) * radius, black ? t->black : t->white);
    char name[16];
    name_group(group, name, sizeof name);
    pen style = {FONT_BOLD, fmaxf(12, radius * (p->tree.group_count > 19 ? 0.75F : 0.9F)),
                 black ? t->white : t->black};
    if (text_width(w, style, name, SIZE_MAX) <= 1.6F * radius && radius >= 9)
        draw_text(&w->list, at, ALIGN_CENTRE, style, name);
}

/* Returns the dots' radius. */
static float lay_out_tree(const group_tree *tree, rect box, vec2s *places)
{
    float narrow = fminf(box.w, box.h);
    float largest = fmaxf(13, fminf(0.23F * narrow, 0.08F * fmaxf(box.w, box.h)));
    box = rect_inset(box, largest, largest);
    place_groups(tree, box, roomiest_turn(tree, box), places);
    return glm_clamp(0.47F * least_distance(places, tree->group_count), 3, largest);
}

float group_dot_radius(const proof *p, rect box)
{
    vec2s places[TRI_MAX_POINTS] = {0};
    return lay_out_tree(&p->tree, box, places);
}

void draw_group_diagram(widgets *w, const proof *p, rect box)
{
    const group_tree *tree = &p->tree;
    vec2s places[TRI_MAX_POINTS] = {0};
    float radius = lay_out_tree(tree, box, places);
    for (int g = 1; g < tree->group_count; g++) {
        bool plucked = proof_has_plucked(p, g);
        draw_line(&w->list, (vec2s[]){places[g], places[tree->groups[g].parent]}, 2,
                  plucked ? 1 : fmaxf(1.2F, 0.16F * radius),
                  plucked ? w->theme->disabled : w->theme->dim);
    }
    for (int g = tree->group_count - 1; g >= 0; g--)
        draw_dot(w, p, g, places[g], radius);
}
