/* The small globe beside a flat board. It has no text, and only the marks that show where things
 * are on the sphere. */
#include "board/layers/layers.h"
#include "game_rules.h"

#include <cglm/struct/quat.h>

/* The side of the board that is nearest to the player is at the front of the ball too. A game
 * without twins is played in one hemisphere, so that is seen more from above. */
static mat3s rotation_of(const view *v, bool has_twins, double now)
{
    const float over_north = has_twins ? 0.95F : 0.5F;
    const float over_both = 1.3F;
    float tilt = glm_lerp(over_north, GLM_PIf - over_north, tween_value(&v->south, now));
    tilt = glm_lerp(tilt, over_both, tween_value(&v->opened[TRI_VIEW_BOTH], now));
    versors flat = glms_quat_mul(glms_quatv(-tilt, (vec3s){{1, 0, 0}}),
                                 glms_quatv(-v->angle, (vec3s){{0, 0, 1}}));
    versors round = glms_mat3_quat(camera_rotation(&v->camera, now, 1));
    return glms_quat_mat3(
        glms_quat_nlerp(flat, round, tween_value(&v->opened[TRI_VIEW_GLOBE], now)));
}

/* At this size a line need not bend, and where they would be a mere haze there are none. */
static void paint_net(const canvas *p, const projected *seen)
{
    bool has_lines = sheet_room(p->sheet, 0) > 7;
    for (int i = 0; i < p->board->edge_count; i++) {
        const tri_edge *edge = &p->board->edges[i];
        projected a = seen[edge->ends[0]];
        projected b = seen[edge->ends[1]];
        tri_colour colour = colour_of(p, edge->ends[0]);
        bool joins = colour != TRI_EMPTY && colour == colour_of(p, edge->ends[1]);
        if (a.facing <= 0 && b.facing <= 0)
            continue;
        bool is_in_front = a.facing > 0 && b.facing > 0;
        bool is_hidden = colour != TRI_EMPTY && colour_of(p, edge->ends[1]) != TRI_EMPTY;
        /* By the rim a link is seen edge on, and must not stick out of the ball. */
        float width = 0.18F * sqrtf(fmaxf(0, a.facing + b.facing) / 2);
        if (joins && is_in_front)
            draw_line(p->list, (vec2s[]){a.at, b.at}, 2,
                      width * sheet_room(p->sheet, edge->ends[0]), colour_ink(p, colour));
        else if (joins)
            paint_edge(p, i, 0, 1, width, colour_ink(p, colour));
        else if (edge->zone == TRI_EQUATOR)
            paint_edge(p, i, 0, 1, 0.08F, ink_fade(p->theme->black, 0.55F));
        else if (has_lines && is_in_front && !is_hidden)
            draw_line(p->list, (vec2s[]){a.at, b.at}, 2, 1, ink_fade(p->theme->black, 0.16F));
    }
}

static void paint_dots(const canvas *p, const projected *seen)
{
    int last = tri_game_last_move(p->scene->game);
    for (int point = 0; point < tri_board_point_count(p->board); point++) {
        tri_colour colour = colour_of(p, point);
        if (colour == TRI_EMPTY || seen[point].facing <= 0 || is_side_point(p, point))
            continue;
        float radius = 0.4F * sheet_room(p->sheet, point);
        float to_rim = p->sheet->radius - glms_vec2_distance(seen[point].at, p->sheet->centre);
        /* A dot is too small to show how the ball's curve flattens it, and shrinks instead. */
        if (radius < 10)
            draw_disc(p->list, seen[point].at,
                      fminf(radius * sqrtf(seen[point].facing), to_rim + 1), colour_ink(p, colour));
        else
            paint_circle(p, point, 0.38F, 0, colour_ink(p, colour));
        if (tri_move_of(point) == last)
            paint_circle(p, point, 0.14F, 0, colour_ink(p, tri_opponent(colour)));
    }
}

/* What runs behind the ball is the twin of what shows, and is left out. */
static void paint_win(const canvas *p, const unfolding *path, float trace)
{
    int points[TRI_MAX_POINTS];
    int edges[TRI_MAX_POINTS];
    int length = p->scene->hide_answer ? 0 : find_loop(path, p->position, points, edges);
    float width = glm_clamp(0.03F * p->sheet->radius, 1.6F, 4);
    p->list->fade = 1 - trace;
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < length; i++) {
            rgba ink = pass ? p->theme->accent : p->theme->black;
            float casing = pass ? 0 : 1.6F;
            vec2s step[MAX_OUTLINE];
            draw_line(p->list, step, sheet_edge(p->sheet, edges[i], 0, 1, step), width + casing,
                      ink);
        }
    p->list->fade = 0;
}

/* One of a pair is always round the back. It shows through, in dashes. */
static void paint_pointed(const canvas *p, projected seen)
{
    float radius = glm_clamp(0.085F * p->sheet->radius, 4.5F, 12);
    if (seen.facing >= 0) {
        draw_ring(p->list, seen.at, radius, 4, p->theme->black);
        draw_ring(p->list, seen.at, radius, 2, p->theme->accent);
        return;
    }
    for (int i = 0; i < 12; i++) {
        vec2s dash[2];
        for (int end = 0; end < 2; end++)
            dash[end] = v2_polar(seen.at, GLM_PIf / 3 * ((float)i + 0.62F * (float)end), radius);
        draw_line(p->list, dash, 2, i < 6 ? 3.4F : 1.6F,
                  i < 6 ? p->theme->black : p->theme->accent);
    }
}

void draw_small_globe(draw_list *list, rect box, const view *v, const scene *sc, double now)
{
    sheet ball = {.mesh = &v->mesh,
                  .side = TRI_EQUATOR,
                  .centre = rect_centre(box),
                  .wrap = 1,
                  .radius = fminf(box.w, box.h) / 2 - 2,
                  .rotation = rotation_of(v, tri_game_rules(sc->game)->has_twins, now)};
    if (ball.radius <= 0)
        return;
    canvas p = {.list = list,
                .scene = sc,
                .theme = sc->theme ? sc->theme : &dark_theme,
                .has_twins = tri_game_rules(sc->game)->has_twins,
                .sheet = &ball,
                .board = v->mesh.board,
                .position = tri_game_position(sc->game)};
    projected seen[TRI_MAX_POINTS] = {0};
    for (int point = 0; point < tri_board_point_count(p.board); point++)
        seen[point] = sheet_point(&ball, point);
    paint_plate(&p);
    paint_net(&p, seen);
    paint_dots(&p, seen);
    draw_shade(list, ball.centre, ball.radius + 0.5F);
    draw_ring(list, ball.centre, ball.radius + 0.5F, 1.6F, p.theme->frame);
    paint_win(&p, &v->unfolding, tween_value(&v->trace, now));
    for (int twin = 0; twin < 2 && sc->pointed >= 0; twin++)
        paint_pointed(&p, seen[sc->pointed ^ twin]);
}
