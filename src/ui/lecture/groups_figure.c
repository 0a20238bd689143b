/* The board, and beside it the triangle that a walk has reached or the tree of groups. */
#include "figure.h"
#include "group_diagram.h"
#include "set_up.h"

/* The walker's triangle from close by. The border comes in from below, with Black on its left. */
static void draw_close_up(widgets *w, const proof *p, const tri_game *game, rect box)
{
    const tri_board *board = tri_game_board(game);
    border_step step = proof_walker(p);
    const int *ends = board->edges[step.edge].ends;
    const int *points = board->triangles[step.triangle];
    int far = points[0] + points[1] + points[2] - ends[0] - ends[1];
    tri_colour colours[] = {TRI_BLACK, TRI_WHITE, stones_of(game)[tri_move_of(far)]};
    float radius = 0.4F * box.h;
    vec2s centre = v2(rect_centre(box).x, box.y + 0.56F * box.h);
    vec2s corners[3];
    for (int i = 0; i < 3; i++)
        corners[i] = v2_polar(centre, GLM_PIf * (float)(5 - 4 * i) / 6, radius);
    vec2s out = v2_direction(corners[colours[2] == TRI_WHITE], centre);
    draw_outline(&w->list, corners, 3, 0.04F * radius, w->theme->dim);
    draw_line(&w->list, (vec2s[]){v2(centre.x, centre.y + 0.9F * radius), centre}, 2, 0.1F * radius,
              w->theme->win);
    draw_disc(&w->list, centre, 0.05F * radius, w->theme->win);
    draw_arrow(w, centre, v2_along(centre, out, 1.1F * radius), 0.1F * radius, w->theme->win);
    for (int i = 0; i < 3; i++) {
        draw_disc(&w->list, corners[i], 0.28F * radius, w->theme->dim);
        draw_disc(&w->list, corners[i], 0.25F * radius, tile_ink(w->theme, colours[i]));
    }
}

static void paint_side_picture(widgets *w, const widget *self)
{
    const mode *shown = self->data;
    if (proof_slide(shown->proof).kind == SLIDE_WALK)
        draw_close_up(w, shown->proof, shown->game, square_in(self->box));
    else
        draw_group_diagram(w, shown->proof, self->box);
}

/* Two rhombi side by side need all the width, and leave a strip below them. It is empty if the tree
 * is better off beside the board. */
static rect strip_for_tree(const widgets *w, const figure *f)
{
    const mode *shown = f->chapter->mode;
    rect window = w->window;
    rect strip = {0, 0, 0.8F * window.w,
                  glm_clamp(0.7F * window.h - 0.37F * window.w, 0.17F * window.h, 0.3F * window.h)};
    bool is_long = f->screen->model->view->mode == TRI_VIEW_BOTH &&
                   !tri_game_board(shown->game)->round &&
                   tri_game_style(shown->game) != TRI_STYLE_DIAMOND;
    bool fits = is_long && !f->is_upright && window.w < 2 * window.h &&
                group_dot_radius(shown->proof, strip) >= 0.7F * lecture_text_size(w);
    return fits ? strip : (rect){0};
}

/* The tree also takes the room that the board keeps for a message, which then lies over it. */
static void add_tree_below(widgets *w, const figure *f, widget tree, rect strip)
{
    tree.role = ROLE_PICTURE;
    tree.size = v2(strip.w, strip.h);
    tree.hugs = true;
    WITHIN (w, ((widget){.flow = FLOW_STACK, .size = {{1, 1}}, .grow = 1})) {
        IN_COLUMN (w, .gap = 0) {
            add_space(w);
            add_widget(w, tree);
        }
        IN_COLUMN (w, .gap = 0) {
            add_board_pane(w, f, NULL, 1);
            add_widget(w, (widget){.least.y = strip.h - control_height(w) - 8});
        }
    }
}

void add_groups_figure(widgets *w, const figure *f)
{
    const mode *shown = f->chapter->mode;
    slide_kind kind = proof_slide(shown->proof).kind;
    widget side = {.paint = paint_side_picture, .data = shown};
    bool has_tree = kind >= SLIDE_TREE && kind <= SLIDE_CENTRE;
    rect strip = has_tree ? strip_for_tree(w, f) : (rect){0};
    if (strip.h > 0) {
        add_tree_below(w, f, side, strip);
        return;
    }
    add_board_pane(w, f, NULL, 1);
    /* A phone has no room to show the triangle twice. */
    if (kind == SLIDE_WALK && !is_small(w))
        add_pane(w, NULL, f->is_upright ? 0.3F : 0.17F, side);
    else if (has_tree)
        add_pane(w, NULL, f->is_upright ? 0.5F : 0.34F, side);
}
