/* Where the lens opens: wherever the player looks across the equator. */
#include "view.h"

static const double lens_seconds = 0.12;
static const double moment = 1.5;

/* The equator's point that is nearest to one of the hidden hemisphere, if the lens would show that
 * one from there; or -1. */
static int nearest_crossing(const mesh *m, int point)
{
    int row = MAX_APRON_ROWS + 1;
    for (int side = 0; side < m->rim.side_count; side++)
        row = m->rim.row[side][point] < row ? m->rim.row[side][point] : row;
    int best = -1;
    float least = INFINITY;
    for (int i = 0; i < 2 * m->board->equator_count && row <= most_apron_rows(m); i++) {
        float distance = glms_vec2_distance(m->points[i].flat, m->points[point].flat);
        if (distance < least) {
            least = distance;
            best = i;
        }
    }
    return best;
}

static int point_looked_at(const view *v, const stage *st, vec2s pointer, int named)
{
    int point = named >= 0 ? named : stage_pick(st, pointer, NULL);
    tri_zone zone = point >= 0 ? tri_board_zone(v->mesh.board, point) : TRI_EQUATOR;
    if (point >= 0 && zone == TRI_EQUATOR)
        return point;
    if (point >= 0 && zone == st->sheets[0].side)
        return -1;
    if (named >= 0)
        return nearest_crossing(&v->mesh, named);
    return rect_holds(st->area, pointer) && lens_holds(st->lens, pointer) ? v->lens.point : -1;
}

void view_aim_lens(view *v, stage *st, vec2s pointer, int named, double now)
{
    lens *l = &v->lens;
    bool can_open = l->is_on && now >= v->intro_end && view_kinds[v->mode]->has_apron;
    int point = can_open ? point_looked_at(v, st, pointer, named) : -1;
    if (point < 0 && can_open && now < l->shown_until)
        point = l->shown;
    if (point < 0 && can_open)
        point = l->held;
    if (point < 0 ? l->open.to == 0 : l->open.to == 1 && point == l->point)
        return;
    double seconds = view_duration(v, lens_seconds);
    if (point >= 0) {
        vec2s from = v->mesh.points[l->point].flat;
        vec2s to = v->to[point].flat;
        bool glides = tween_value(&l->open, now) > 0 && glms_vec2_distance(from, to) < 2.5F;
        if (!glides)
            tween_set(&l->open, 0);
        tween_go(&l->x, to.x, now, 0, glides ? seconds : 0);
        tween_go(&l->y, to.y, now, 0, glides ? seconds : 0);
        l->point = point;
    }
    /* A moment ends when it is over, however late the next frame comes. */
    bool ran_out = point < 0 && l->shown_until > 0 && l->point == l->shown;
    tween_go(&l->open, point >= 0, ran_out ? fmin(now, l->shown_until) : now, 0, seconds);
    if (point < 0)
        l->shown_until = 0;
    view_stage(v, st->area, now, st);
}

/* Whether the equator's point joins stones of both hemispheres, and would not without the move. */
static bool crosses_by(const tri_position *position, int point, int move)
{
    const tri_board *board = tri_position_board(position);
    tri_colour colour = tri_position_at(position, move);
    bool with[3] = {false};
    bool without[3] = {false};
    const int *ring;
    int count = tri_board_neighbours(board, point, &ring);
    for (int i = 0; i < count; i++)
        if (tri_position_at(position, tri_move_of(ring[i])) == colour) {
            with[tri_board_zone(board, ring[i])] = true;
            without[tri_board_zone(board, ring[i])] |= tri_move_of(ring[i]) != move;
        }
    return tri_position_at(position, tri_move_of(point)) == colour && with[TRI_NORTH] &&
           with[TRI_SOUTH] &&
           (tri_move_of(point) == move || !without[TRI_NORTH] || !without[TRI_SOUTH]);
}

void view_show_crossing(view *v, const tri_position *position, int move, double now)
{
    if (!v->lens.is_on || !v->motion || !view_kinds[v->mode]->has_apron ||
        tri_position_winner(position) != TRI_EMPTY)
        return;
    /* Of a crossing and its twin, the one by the stone that is in sight. */
    int stone = tri_point_of(move) + (view_kinds[v->mode]->side == TRI_SOUTH);
    float least = INFINITY;
    for (int point = 0; point < 2 * v->mesh.board->equator_count; point++) {
        float distance = glms_vec2_distance(v->to[point].flat, v->to[stone].flat);
        if (v->lens.open.to == 1 && point == v->lens.point)
            distance = -1;
        if (distance < least && crosses_by(position, point, move)) {
            least = distance;
            v->lens.shown = point;
            v->lens.shown_until = now + moment;
        }
    }
}
