/* What lies under the stones: the plate or the ball, and the empty board on it. */
#include "layers.h"

#include "count.h"

#include <stdlib.h>

enum { ROUND_STEPS = 160, MAX_SAMPLES = TRI_MAX_POINTS + 4 * ROUND_STEPS };

typedef struct cloud {
    vec2s points[MAX_SAMPLES];
    int count;
} cloud;

static int compare_points(const void *left, const void *right)
{
    const vec2s *a = left;
    const vec2s *b = right;
    return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->y > b->y) - (a->y < b->y);
}

/* The convex hull, clockwise on the screen, by Andrew's monotone chain. */
static int hull_of(cloud *c, vec2s *hull)
{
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

/* Fills the hull of a cloud, grown by `margin` with round corners. */
static void fill_hull(draw_list *list, cloud *c, float margin, rgba ink)
{
    vec2s hull[MAX_SAMPLES + 1];
    vec2s outline[MAX_SAMPLES + 2 * ROUND_STEPS];
    int corners = hull_of(c, hull);
    int count = 0;
    for (int i = 0; i < corners; i++) {
        vec2s in = v2_left(v2_direction(hull[(i + corners - 1) % corners], hull[i]));
        vec2s out = v2_left(v2_direction(hull[i], hull[(i + 1) % corners]));
        float turn = atan2f(glms_vec2_cross(in, out), glms_vec2_dot(in, out));
        int steps = margin > 0 ? (int)(turn * 10) : 0;
        for (int step = 0; step <= steps && count < TRI_COUNT(outline); step++) {
            float part = steps ? (float)step / (float)steps : 0.5F;
            outline[count++] = v2_polar(hull[i], atan2f(in.y, in.x) + turn * part, margin);
        }
    }
    draw_polygon(list, outline, count, ink);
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

/* The outline of one hemisphere of the ball, or with TRI_EQUATOR of all of it. */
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

static void paint_ball(const painter *p)
{
    const sheet *s = p->sheet;
    float margin = plate_margin(s->tiled) * s->unit * (1 - s->wrap);
    bool south_is_near = s->rotation.col[2].z < 0;
    cloud c;
    gather_ball(s, TRI_EQUATOR, &c);
    fill_hull(p->list, &c, margin, hemisphere_ink(!south_is_near));
    gather_ball(s, south_is_near ? TRI_SOUTH : TRI_NORTH, &c);
    fill_hull(p->list, &c, margin, hemisphere_ink(south_is_near));
}

void paint_plate(const painter *p)
{
    const sheet *s = p->sheet;
    if (s->wrap > 0) {
        paint_ball(p);
        return;
    }
    rgba tint = hemisphere_ink(s->south);
    rgba rim = ink_darken(tint, s->tiled ? 0.4F : 0.2F);
    if (p->board->round) {
        float radius = s->mesh->extent.x * s->unit;
        draw_disc(p->list, s->centre, radius + plate_margin(s->tiled) * s->unit, rim);
        if (!s->tiled)
            draw_disc(p->list, s->centre, radius - 0.55F * s->unit, tint);
        return;
    }
    cloud c;
    c.count = 0;
    gather_equator(s, 1, &c);
    float nearest = INFINITY;
    for (int i = 0; i < c.count; i++)
        nearest = fminf(nearest, glms_vec2_distance(c.points[i], s->centre));
    fill_hull(p->list, &c, plate_margin(s->tiled) * s->unit, rim);
    if (s->tiled)
        return;
    /* A smaller, lighter plate on top leaves a dark band along the equator. */
    for (int i = 0; i < c.count; i++)
        c.points[i] = glms_vec2_lerp(c.points[i], s->centre, 0.45F * s->unit / nearest);
    fill_hull(p->list, &c, 0, tint);
}

/* A little pentagon, with a corner towards each neighbour. */
static void paint_landmark(const painter *p, int point)
{
    const spot *points = p->sheet->mesh->points;
    const int *ring;
    int count = tri_board_neighbours(p->board, point, &ring);
    vec2s corners[MAX_OUTLINE];
    for (int i = 0; i < count; i++)
        corners[i] = sheet_project(p->sheet, spot_between(points[point], points[ring[i]], 0.2F)).at;
    draw_polygon(p->list, corners, count, 0xFFFFFF58U);
    draw_outline(p->list, corners, count, 1.2F, 0x14161CB0U);
}

static void paint_lines(const painter *p)
{
    const sheet *s = p->sheet;
    float width = glm_clamp(sheet_room(s, 0) / 70, 1, 2);
    for (int edge = 0; edge < p->board->edge_count; edge++) {
        bool equator = p->board->edges[edge].zone == TRI_EQUATOR;
        vec2s path[MAX_OUTLINE];
        draw_line(p->list, path, sheet_edge(s, edge, 0, 1, path), equator ? 1.8F * width : width,
                  INK_GRID);
    }
}

void paint_grid(const painter *p)
{
    /* The empty board stays where it is while the stones slide in a flip. */
    sheet still = *p->sheet;
    still.inward = 0;
    painter on_still = *p;
    on_still.sheet = &still;
    if (!still.tiled)
        paint_lines(&on_still);
    for (int point = 0; point < tri_board_point_count(p->board); point++) {
        bool covered = colour_of(p, point) != TRI_EMPTY && p->sheet->inward == 0;
        if (covered || sheet_point(&still, point).facing < 0.08F)
            continue;
        if (still.tiled && still.wrap == 0) {
            bool equator = tri_board_zone(p->board, point) == TRI_EQUATOR;
            vec2s outline[MAX_OUTLINE];
            draw_polygon(p->list, outline, sheet_tile(&still, point, outline),
                         ink_darken(hemisphere_ink(still.south), equator ? 0.17F : 0));
        }
        /* On a tile the landmark gives way to the coordinate. */
        if (p->board->landmark[tri_move_of(point)] && !(still.tiled && p->scene->coordinates))
            paint_landmark(&on_still, point);
        else if (!still.tiled)
            draw_disc(p->list, sheet_point(&still, point).at,
                      glm_clamp(sheet_room(&still, point) * 0.04F, 1.3F, 4), 0x14161CD0U);
    }
}

void paint_tile_borders(const painter *p)
{
    sheet still = *p->sheet;
    still.inward = 0;
    float width = fmaxf(1, sheet_room(&still, 0) * 0.05F);
    for (int point = 0; point < tri_board_point_count(p->board); point++) {
        tri_zone zone = tri_board_zone(p->board, point);
        float south = still.wrap == 0 ? still.south : zone == TRI_EQUATOR ? 0.5F : (float)zone;
        vec2s outline[MAX_OUTLINE];
        draw_outline(p->list, outline, sheet_tile(&still, point, outline), width,
                     ink_darken(hemisphere_ink(south), 0.4F));
    }
}
