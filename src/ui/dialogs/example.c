#include "example.h"

#include "board/scene.h"
#include "memory_or_exit.h"
#include "presenter.h"
#include "random.h"

void example_open(example *e, tri_kind kind)
{
    const tri_rules *rules = tri_rules_of(kind);
    bool is_guided = rules->guide->kind == kind;
    tri_random random = {1};
    e->game = must_have(tri_game_new(kind, is_guided ? rules->guide->size : rules->default_size,
                                     rules->style, NULL));
    const tri_board *board = tri_game_board(e->game);
    for (const char *const *move = rules->guide->moves; *move; move++)
        tri_game_play(e->game,
                      is_guided ? tri_game_find_move(e->game, *move)
                                : tri_random_below(&random, board->move_count),
                      NULL);
    view_start(&e->view, TRI_VIEW_NORTH, false);
    e->view.tiled = rules->style == TRI_STYLE_TILE;
    view_set_board(&e->view, board, false, 0);
    give_path(&e->view, e->game, &(tri_way){0}, 0);
}

void example_close(example *e)
{
    tri_game_free(e->game);
}

static scene scene_of_example(const widgets *w, const example *e)
{
    return (scene){.game = e->game, .theme = w->theme, .pointed = -1, .hint = TRI_NO_MOVE};
}

void paint_example(widgets *w, const widget *self)
{
    example *e = (example *)self->data;
    scene sc = scene_of_example(w, e);
    stage st;
    view_stage(&e->view, self->box, INFINITY, &st);
    draw_scene(&w->list, &st, &sc);
}

void paint_example_globe(widgets *w, const widget *self)
{
    const example *e = self->data;
    scene sc = scene_of_example(w, e);
    float side = fminf(self->box.w, self->box.h);
    draw_small_globe(&w->list, rect_around(rect_centre(self->box), side, side), &e->view, &sc,
                     INFINITY);
}

void paint_stamp(widgets *w, const widget *self)
{
    const tri_game *game = self->data;
    rect box = rect_inset(self->box, 4, 2);
    const tri_board *board = tri_game_board(game);
    vec2s corners[2 * TRI_MAX_EQUATOR];
    vec2s reach = v2(0, 0);
    for (int i = 0; i < 2 * board->equator_count; i++) {
        const float *at = board->flat[tri_board_rim_point(board, i)];
        corners[i] = v2(at[0], at[1]);
        reach = glms_vec2_maxv(reach, corners[i]);
    }
    float unit = fminf(box.w / (2 * reach.x + 1), box.h / (2 * reach.y + 1));
    for (int i = 0; i < 2 * board->equator_count; i++)
        corners[i] = glms_vec2_add(rect_centre(box), glms_vec2_scale(corners[i], unit));
    draw_polygon(&w->list, corners, 2 * board->equator_count, w->theme->north);
    draw_outline(&w->list, corners, 2 * board->equator_count, unit, w->theme->north);
    for (int point = 0; point < 2 * board->move_count; point++) {
        tri_colour colour = tri_position_at(tri_game_position(game), tri_move_of(point));
        if (colour != TRI_EMPTY && tri_board_zone(board, point) != TRI_SOUTH)
            draw_disc(&w->list,
                      glms_vec2_add(rect_centre(box),
                                    v2(unit * board->flat[point][0], unit * board->flat[point][1])),
                      0.47F * unit, colour == TRI_BLACK ? w->theme->black : w->theme->white);
    }
}
