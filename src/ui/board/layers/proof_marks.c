/* What a slide of the theorems puts on the board. */
#include "layers.h"
#include "modes/theorem/proof.h"

static bool is_slide(const canvas *p, slide_kind first, slide_kind last)
{
    const proof *shown = p->scene->proof;
    return shown && proof_slide(shown).kind >= first && proof_slide(shown).kind <= last &&
           p->sheet->inward == 0;
}

static bool shows_triangle(const sheet *s, int triangle)
{
    const int *corners = s->mesh->board->triangles[triangle];
    for (int i = 0; i < 3; i++)
        if (sheet_presence(s, corners[i]) == POINT_ABSENT)
            return false;
    return s->side == TRI_EQUATOR || (triangle & 1) == (int)s->side;
}

static spot crossing_of(const sheet *s, int edge)
{
    return s->tiled ? s->mesh->crossings[edge] : s->mesh->middles[edge];
}

static void paint_arc(const canvas *p, spot from, spot to, float width, rgba ink)
{
    vec2s path[MAX_OUTLINE];
    int count = sheet_arc(p->sheet, from, to, path);
    if (count < 2)
        return;
    draw_line(p->list, path, count, width, ink);
    draw_disc(p->list, path[0], width / 2, ink);
    draw_disc(p->list, path[count - 1], width / 2, ink);
}

static float walk_width(const canvas *p)
{
    return fmaxf(3, 0.2F * sheet_room(p->sheet, 0));
}

/* In triangles. A slide's own stretch is drawn as the trace runs. */
static float walked_so_far(const canvas *p)
{
    const proof *shown = p->scene->proof;
    return glm_lerp((float)shown->slides[shown->index - 1].amount, (float)proof_slide(shown).amount,
                    p->stage->trace);
}

/* The walk goes through a triangle in two halves: to its centre, and on to the next edge. */
static void trace_walk(const canvas *p, float width, rgba ink)
{
    const proof *shown = p->scene->proof;
    float halves = 2 * walked_so_far(p);
    for (int half = 0; (float)half < halves; half++) {
        int triangle = proof_step(shown, half / 2).triangle;
        if (!shows_triangle(p->sheet, triangle))
            continue;
        spot centre = p->sheet->mesh->centres[triangle];
        spot crossing = crossing_of(p->sheet, proof_step(shown, (half + 1) / 2).edge);
        spot from = half % 2 ? centre : crossing;
        spot to = half % 2 ? crossing : centre;
        paint_arc(p, from, spot_between(from, to, fminf(1, halves - (float)half)), width, ink);
    }
}

/* A ring on each corner, since its sides would hide the walk. */
static void mark_triangle(const canvas *p, int triangle)
{
    for (int i = 0; i < 3; i++)
        paint_accent_ring(p, p->board->triangles[triangle][i], 0.3F, false);
}

static void trace_borders(const canvas *p, float width, rgba ink)
{
    if (!is_slide(p, SLIDE_BORDERS, SLIDE_BORDERS))
        return;
    for (int edge = 0; edge < p->board->edge_count; edge++)
        for (int side = 0; side < 2 && p->scene->proof->tree.border_of[edge] >= 0; side++) {
            int triangle = p->board->edges[edge].triangles[side];
            if (shows_triangle(p->sheet, triangle))
                paint_arc(p, crossing_of(p->sheet, edge), p->sheet->mesh->centres[triangle], width,
                          ink);
        }
}

void paint_walk_casing(const canvas *p)
{
    trace_borders(p, 0.6F * walk_width(p) + 2.4F, p->theme->black);
    if (!is_slide(p, SLIDE_WALK, SLIDE_CLOSED))
        return;
    int triangle = proof_walker(p->scene->proof).triangle;
    if (is_slide(p, SLIDE_WALK, SLIDE_WALK) && shows_triangle(p->sheet, triangle))
        mark_triangle(p, triangle);
    trace_walk(p, walk_width(p) + 2.4F, p->theme->black);
}

/* A dot marks where the walk began. */
void paint_walk(const canvas *p)
{
    trace_borders(p, 0.6F * walk_width(p), p->theme->accent);
    if (!is_slide(p, SLIDE_WALK, SLIDE_CLOSED))
        return;
    trace_walk(p, walk_width(p), p->theme->accent);
    border_step first = proof_step(p->scene->proof, 0);
    projected start = sheet_project(p->sheet, crossing_of(p->sheet, first.edge));
    if (start.facing > 0 && shows_triangle(p->sheet, first.triangle)) {
        draw_disc(p->list, start.at, 1.3F * walk_width(p) + 1.2F, p->theme->black);
        draw_disc(p->list, start.at, 1.3F * walk_width(p), p->theme->accent);
    }
}

/* Plucked groups all take one colour that is neither player's. */
void paint_plucked(const canvas *p)
{
    if (!is_slide(p, SLIDE_PLUCK, SLIDE_CENTRE))
        return;
    const proof *shown = p->scene->proof;
    for (int point = 0; point < tri_board_point_count(p->board); point++) {
        vec2s corners[MAX_OUTLINE];
        if (proof_has_plucked(shown, shown->tree.group_of[point]) && owns(p, point))
            draw_polygon(p->list, corners, sheet_tile(p->sheet, point, corners),
                         ink_mix(p->theme->black, p->theme->white, 0.5F));
    }
}

/* Rings tell a thing from its twin: the first pair of groups, or the two sides of the loop. */
void paint_proof_rings(const canvas *p)
{
    bool pairs = is_slide(p, SLIDE_PAIRS, SLIDE_PAIRS);
    if (!pairs && !is_slide(p, SLIDE_CUT_OFF, SLIDE_CUT_OFF))
        return;
    const proof *shown = p->scene->proof;
    for (int point = 0; point < tri_board_point_count(p->board); point++) {
        int group = shown->tree.group_of[point];
        bool ringed =
            pairs ? group == 1 || group == 2 : colour_of(p, point) != shown->tree.groups[0].colour;
        if (ringed && owns(p, point))
            paint_accent_ring(p, point, 0.27F + 0.06F * p->sheet->wrap,
                              pairs ? group == 2 : shown->sides[point]);
    }
}

static void paint_name(const canvas *p, int point, const char *name, rgba ink)
{
    projected seen = sheet_point(p->sheet, point);
    float characters = 0;
    for (const char *c = name; *c; c++)
        characters += (*c & 0xC0) != 0x80;
    /* It keeps to its own cell, or a neighbour's name would be left out. */
    float room = sheet_room(p->sheet, point);
    float width = fmaxf(1.1F, 0.602F * characters + 0.1F);
    float size = fminf(0.66F * room, (0.95F * room - 2) / width);
    pen style = {FONT_MONO_BOLD, glm_clamp(size, LEAST_TEXT, 48),
                 ink == p->theme->black ? p->theme->white : p->theme->black};
    rect box = rect_around(seen.at, style.size * width, 1.15F * style.size);
    if (seen.facing < 0.2F || !label_space_try(p->labels, rect_inset(box, -1, -1), true))
        return;
    draw_box(p->list, rect_inset(box, -1, -1), 5, style.ink);
    draw_box(p->list, box, 4, ink);
    draw_text(p->list, seen.at, ALIGN_CENTRE, style, name);
}

/* A name goes where it is well seen, amid its group, and hides no letter of the equator if it can.
 */
static float fitness_for_name(const canvas *p, int point)
{
    float facing = sheet_point(p->sheet, point).facing;
    const int *ring;
    int count = tri_board_neighbours(p->board, point, &ring);
    int alike = 0;
    for (int i = 0; i < count; i++)
        alike += colour_of(p, ring[i]) == colour_of(p, point);
    return facing * (4 + (float)alike / (float)count) *
           (tri_board_zone(p->board, point) == TRI_EQUATOR ? 0.5F : 1);
}

/* Each group is named once on each sheet that shows a part of it. */
static void paint_group_names(const canvas *p)
{
    const proof *shown = p->scene->proof;
    int best[TRI_MAX_POINTS];
    for (int group = 0; group < shown->tree.group_count; group++)
        best[group] = shown->tree.groups[group].point;
    for (int point = 0; point < tri_board_point_count(p->board); point++) {
        int *so_far = &best[shown->tree.group_of[point]];
        if (fitness_for_name(p, point) > fitness_for_name(p, *so_far))
            *so_far = point;
    }
    for (int group = !is_slide(p, SLIDE_TREE, SLIDE_CENTRE); group < shown->tree.group_count;
         group++) {
        char name[16];
        name_group(group, name, sizeof name);
        if (!proof_has_plucked(shown, group))
            paint_name(p, best[group], name,
                       group == 0 ? p->theme->accent
                                  : colour_ink(p, shown->tree.groups[group].colour));
    }
}

void paint_proof_names(const canvas *p)
{
    if (p->sheet->role == SHEET_FLAP)
        return;
    if (is_slide(p, SLIDE_PAIRS, SLIDE_CENTRE))
        paint_group_names(p);
    for (int twin = 0; twin < 2 && is_slide(p, SLIDE_CUT_OFF, SLIDE_CUT_OFF); twin++) {
        int point = p->scene->proof->loser ^ twin;
        paint_name(p, point, tri_board_point_name(p->board, point), p->theme->accent);
    }
}
