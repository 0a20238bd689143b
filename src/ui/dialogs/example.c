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
    e->view.tiled = is_tiled(e->game);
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

typedef struct stamp {
    const tri_board *board;
    vec2s centre;
    float unit;
} stamp;

static vec2s place_on(stamp s, int point)
{
    return v2_along(s.centre, v2(s.board->flat[point][0], s.board->flat[point][1]), s.unit);
}

static void paint_stamp_ground(widgets *w, stamp s)
{
    vec2s corners[2 * TRI_MAX_EQUATOR];
    int count = 2 * s.board->equator_count;
    for (int i = 0; i < count; i++)
        corners[i] = place_on(s, tri_board_rim_point(s.board, i));
    draw_polygon(&w->list, corners, count, w->theme->north);
    draw_outline(&w->list, corners, count, s.unit, w->theme->north);
    for (int move = 0; move < s.board->move_count && tri_board_is_flat(s.board); move++) {
        for (int i = 0; i < 6; i++)
            corners[i] = v2_polar(place_on(s, tri_point_of(move)), GLM_PIf * (0.5F + (float)i) / 3,
                                  0.66F * s.unit + 0.5F);
        draw_polygon(&w->list, corners, 6, w->theme->north);
    }
}

/* A bridge is a bar between the two posts of its colour that lie in line with it. */
static void paint_stamp_bridge(widgets *w, stamp s, const tri_position *position, int point,
                               rgba ink)
{
    const int *ring;
    for (int i = tri_board_neighbours(s.board, point, &ring); i-- > 0;) {
        const vec2s ends[] = {place_on(s, point), place_on(s, ring[i])};
        if (glms_vec2_distance(ends[0], ends[1]) < 1.1F * s.unit &&
            tri_position_at(position, tri_move_of(ring[i])) ==
                tri_position_at(position, tri_move_of(point)))
            draw_line(&w->list, ends, 2, 0.5F * s.unit, ink);
    }
}

void paint_stamp(widgets *w, const widget *self)
{
    const tri_position *position = tri_game_position(self->data);
    const tri_board *board = tri_position_board(position);
    rect box = rect_inset(self->box, 4, 2);
    vec2s reach = v2(0, 0);
    for (int point = 0; point < 2 * board->move_count; point++)
        reach = glms_vec2_maxv(reach, v2(board->flat[point][0], board->flat[point][1]));
    stamp s = {board, rect_centre(box),
               fminf(box.w / (2 * reach.x + 1), box.h / (2 * reach.y + 1))};
    paint_stamp_ground(w, s);
    for (int point = 0; point < 2 * board->move_count; point++) {
        tri_colour colour = tri_position_at(position, tri_move_of(point));
        rgba ink = colour == TRI_BLACK ? w->theme->black : w->theme->white;
        if (colour == TRI_EMPTY || tri_board_zone(board, point) == TRI_SOUTH)
            continue;
        if (tri_board_has_posts(board) && tri_move_of(point) >= board->fixed_count)
            paint_stamp_bridge(w, s, position, point, ink);
        else
            draw_disc(&w->list, place_on(s, point),
                      (tri_board_has_posts(board) ? 0.3F : 0.47F) * s.unit, ink);
    }
}
