#include "outline.h"

#include <stdlib.h>

/* Points in no order. */
typedef outline cloud;

static int compare_points(const void *left, const void *right)
{
    const vec2s *a = left;
    const vec2s *b = right;
    return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->y > b->y) - (a->y < b->y);
}

/* The convex hull, clockwise on the screen, by Andrew's monotone chain. */
static int hull_of(cloud *c, vec2s *hull)
{
    /* Rounding errors must not shuffle the points of an upright side. */
    for (int i = 0; i < c->count; i++)
        c->points[i].x = roundf(c->points[i].x * 64) / 64;
    qsort(c->points, c->count, sizeof c->points[0], compare_points);
    int count = 0;
    for (int half = 0; half < 2 && c->count > 2; half++) {
        int floor = count;
        for (int i = 0; i < c->count; i++) {
            vec2s next = c->points[half ? c->count - 1 - i : i];
            while (count >= floor + 2 &&
                   glms_vec2_cross(glms_vec2_sub(hull[count - 1], hull[count - 2]),
                                   glms_vec2_sub(next, hull[count - 1])) <= 0)
                count--;
            hull[count++] = next;
        }
        count--;
    }
    return count;
}

/* The hull of a cloud, grown by `margin` with round corners. */
static void grow_hull(cloud *c, float margin, outline *out)
{
    vec2s hull[MAX_SAMPLES + 1];
    int corners = hull_of(c, hull);
    out->count = 0;
    for (int i = 0; i < corners; i++) {
        vec2s in = v2_left(v2_direction(hull[(i + corners - 1) % corners], hull[i]));
        vec2s on = v2_left(v2_direction(hull[i], hull[(i + 1) % corners]));
        float turn = atan2f(fabsf(glms_vec2_cross(in, on)), glms_vec2_dot(in, on));
        int steps = margin > 0 ? (int)(turn * glm_clamp(1.2F * sqrtf(margin), 2, 10)) : 0;
        for (int step = 0; step <= steps && out->count < MAX_SAMPLES; step++) {
            float part = steps ? (float)step / (float)steps : 0.5F;
            out->points[out->count++] = v2_polar(hull[i], atan2f(in.y, in.x) + turn * part, margin);
        }
    }
}

static void gather_equator(const sheet *s, int steps, cloud *c)
{
    const mesh *m = s->mesh;
    for (int i = 0; i < 2 * m->board->equator_count; i++) {
        spot from = m->points[tri_board_rim_point(m->board, i)];
        spot to = m->points[tri_board_rim_point(m->board, i + 1)];
        for (int step = 0; step < steps; step++)
            c->points[c->count++] =
                sheet_project(s, spot_between(from, to, (float)step / (float)steps)).at;
    }
}

static void gather_ball(const sheet *s, tri_zone side, cloud *c)
{
    const tri_board *board = s->mesh->board;
    c->count = 0;
    if (side != TRI_EQUATOR || s->wrap < 1)
        gather_equator(s, ROUND_STEPS / board->equator_count / 2, c);
    vec3s pole = glms_vec3_scale(s->rotation.col[2], side == TRI_SOUTH ? -1 : 1);
    for (int i = 0; i < ROUND_STEPS; i++) {
        vec2s way = v2_polar(v2(0, 0), 2 * GLM_PIf * (float)i / ROUND_STEPS, 1);
        if (side == TRI_EQUATOR || way.x * pole.x - way.y * pole.y >= -1e-3F)
            c->points[c->count++] = v2_along(s->centre, way, s->radius * s->wrap);
    }
    for (int point = 0; point < tri_board_point_count(board) && s->wrap < 1; point++)
        if (side == TRI_EQUATOR || tri_board_zone(board, point) == side)
            c->points[c->count++] = sheet_point(s, point).at;
}

void ball_outline(const sheet *s, tri_zone side, float margin, outline *out)
{
    cloud c;
    gather_ball(s, side, &c);
    grow_hull(&c, margin, out);
}

/* A circle about the pole, or an ellipse while the sheet folds. */
static void round_outline(const sheet *s, float margin, outline *out)
{
    float radius = s->mesh->extent.x * s->unit;
    for (int point = 0; s->role == SHEET_FLAP && point < tri_board_point_count(s->mesh->board);
         point++)
        if (sheet_presence(s, point) == POINT_OWNED)
            radius = fmaxf(radius, glms_vec2_distance(sheet_point(s, point).at, s->centre));
    out->count = (int)glm_clamp(6 * sqrtf(radius), 24, ROUND_STEPS);
    for (int i = 0; i < out->count; i++) {
        vec2s way = v2_polar(v2(0, 0), 2 * GLM_PIf * (float)i / (float)out->count, radius + margin);
        out->points[i] = v2_along(v2_along(s->centre, s->across, way.x), s->down, way.y);
    }
}

void sheet_outline(const sheet *s, float margin, outline *out)
{
    const tri_board *board = s->mesh->board;
    if (board->round) {
        round_outline(s, margin, out);
        return;
    }
    cloud c;
    c.count = 0;
    bool is_flat = tri_board_is_flat(board);
    margin += is_flat ? FLAT_FRAME * s->unit : 0;
    int points = s->presence || is_flat ? tri_board_point_count(board) : 2 * board->equator_count;
    for (int point = 0; point < points; point++)
        if (sheet_presence(s, point) != POINT_ABSENT &&
            !(s->role == SHEET_FLAP && s->mesh->rim.blunt[point]))
            c.points[c.count++] = sheet_project(s, s->mesh->points[point]).at;
    grow_hull(&c, margin, out);
}

void outline_cut(const outline *in, vec2s centre, vec2s way, float limit, outline *out)
{
    out->count = 0;
    for (int i = 0; i < in->count && out->count + 2 <= MAX_SAMPLES; i++) {
        vec2s a = in->points[i];
        vec2s b = in->points[(i + 1) % in->count];
        float from = glms_vec2_dot(glms_vec2_sub(a, centre), way) - limit;
        float to = glms_vec2_dot(glms_vec2_sub(b, centre), way) - limit;
        if (from <= 0)
            out->points[out->count++] = a;
        if ((from <= 0) != (to <= 0))
            out->points[out->count++] = glms_vec2_lerp(a, b, from / (from - to));
    }
}

bool plates_reach(const sheet *sheets, int count, rect box)
{
    for (int i = 0; i < count; i++) {
        outline plate;
        sheet_outline(&sheets[i], sheet_margin(&sheets[i]) + 4, &plate);
        if (polygon_holds(plate.points, plate.count, rect_centre(box)))
            return true;
        for (int corner = 0; corner < plate.count; corner++) {
            vec2s from = plate.points[corner];
            vec2s to = plate.points[(corner + 1) % plate.count];
            int steps = 1 + (int)(glms_vec2_distance(from, to) / 6);
            for (int step = 0; step < steps; step++)
                if (rect_holds(box, glms_vec2_lerp(from, to, (float)step / (float)steps)))
                    return true;
        }
    }
    return false;
}
