#include "mesh.h"

#include <string.h>

void mesh_home(const tri_board *board, spot *points)
{
    vec3s sphere[TRI_MAX_POINTS];
    if (tri_board_stays_flat(board))
        memcpy(sphere, board->sphere, sizeof sphere);
    else
        spread_points(board, sphere);
    for (int point = 0; point < tri_board_point_count(board); point++)
        points[point] = (spot){v2(board->flat[point][0], board->flat[point][1]), sphere[point]};
}

vec2s turned_extent(const tri_board *board, const spot *points, float angle)
{
    if (board->round)
        return glms_vec2_fill(glms_vec2_norm(points[0].flat));
    vec2s way = v2_polar(v2(0, 0), -angle, 1);
    vec2s half = v2(0, 0);
    int count = tri_board_is_flat(board) ? board->move_count : board->equator_count;
    for (int point = 0; point < 2 * count; point++)
        half = glms_vec2_maxv(half, v2(glms_vec2_dot(way, points[point].flat),
                                       glms_vec2_cross(way, points[point].flat)));
    return glms_vec2_adds(half, tri_board_is_flat(board) ? FLAT_FRAME : 0);
}

spot spot_between(spot a, spot b, float t)
{
    return (spot){glms_vec2_lerp(a.flat, b.flat, t),
                  glms_vec3_normalize(glms_vec3_lerp(a.sphere, b.sphere, t))};
}

void sphere_axes(vec3s place, vec3s *east, vec3s *north)
{
    vec3s axis = fabsf(place.z) < 0.9F ? (vec3s){{0, 0, 1}} : (vec3s){{1, 0, 0}};
    *east = glms_vec3_normalize(glms_vec3_cross(axis, place));
    *north = glms_vec3_cross(place, *east);
}

static int third_corner(const tri_board *board, int triangle, const tri_edge *edge)
{
    const int *corners = board->triangles[triangle];
    return corners[0] + corners[1] + corners[2] - edge->ends[0] - edge->ends[1];
}

/* An edge that cuts off an ear would lie along the equator, so on the sphere it bows towards the
 * point beyond it, and the centres on its two sides keep clear of it. */
static void bow_edge(mesh *m, int index, int ear_side)
{
    const tri_edge *edge = &m->board->edges[index];
    int beyond = edge->triangles[!ear_side];
    spot foot = m->middles[index];
    spot apex = m->points[third_corner(m->board, beyond, edge)];
    m->centres[edge->triangles[ear_side]].sphere = spot_between(foot, apex, 0.3F).sphere;
    m->middles[index].sphere = spot_between(foot, apex, 0.4F).sphere;
    m->centres[beyond].sphere = spot_between(foot, apex, 0.55F).sphere;
}

static void place_centres_and_middles(mesh *m)
{
    const tri_board *board = m->board;
    for (int t = 0; t < board->triangle_count; t++) {
        spot sum = {0};
        for (int i = 0; i < 3; i++) {
            spot corner = m->points[board->triangles[t][i]];
            sum.flat = v2_along(sum.flat, corner.flat, 1.0F / 3);
            sum.sphere = glms_vec3_add(sum.sphere, corner.sphere);
        }
        m->centres[t] = (spot){sum.flat, glms_vec3_normalize(sum.sphere)};
    }
    for (int i = 0; i < board->edge_count; i++) {
        const tri_edge *edge = &board->edges[i];
        m->middles[i] = spot_between(m->points[edge->ends[0]], m->points[edge->ends[1]], 0.5F);
        for (int side = 0; side < 2 && edge->zone != TRI_EQUATOR; side++)
            if (is_ear(board, edge->triangles[side]))
                bow_edge(m, i, side);
    }
}

static void place_crossings(mesh *m)
{
    for (int i = 0; i < m->board->edge_count; i++) {
        const tri_edge *edge = &m->board->edges[i];
        /* At a flat board's border there is a triangle on one side only. */
        if (edge->triangles[0] == edge->triangles[1]) {
            m->bent[i] = false;
            m->crossings[i] = m->middles[i];
            continue;
        }
        spot left = m->centres[edge->triangles[0]];
        spot right = m->centres[edge->triangles[1]];
        vec3s normal = glms_vec3_cross(left.sphere, right.sphere);
        float from = glms_vec3_dot(normal, m->points[edge->ends[0]].sphere);
        float to = glms_vec3_dot(normal, m->points[edge->ends[1]].sphere);
        float straight = from / (from - to);
        float part = glm_clamp(straight, 0.35F, 0.65F);
        m->bent[i] = part != straight;
        m->crossings[i] = spot_between(left, right, 0.5F);
        if (m->bent[i] || edge->zone == TRI_EQUATOR)
            m->crossings[i] = (spot){m->middles[i].flat, mesh_along_edge(m, i, part).sphere};
    }
}

static void measure(mesh *m)
{
    int points = tri_board_point_count(m->board);
    m->extent = v2(0, 0);
    m->least_room = 2;
    for (int point = 0; point < points; point++) {
        spot here = m->points[point];
        m->extent = glms_vec2_maxv(m->extent, here.flat);
        const int *ring;
        int count = tri_board_neighbours(m->board, point, &ring);
        m->room[point] = 2;
        m->flat_room[point] = m->board->round ? 1.3F : 1;
        for (int i = 0; i < count; i++) {
            spot next = m->points[ring[i]];
            m->room[point] = fminf(m->room[point], glms_vec3_distance(here.sphere, next.sphere));
            if (m->board->round)
                m->flat_room[point] =
                    fminf(m->flat_room[point], 1.12F * glms_vec2_distance(here.flat, next.flat));
        }
        m->least_room = fminf(m->least_room, m->room[point]);
    }
    /* Stones of nearly one size look better than stones that fill their room, and where all of a
     * point's edges are short some of each must still show. */
    for (int point = 0; point < points; point++)
        m->room[point] = fminf(m->room[point], (m->board->round ? 0.9F : 1.25F) * m->least_room);
    if (m->board->round)
        m->extent = glms_vec2_fill(glms_vec2_norm(m->points[0].flat));
}

void mesh_build(mesh *m, const tri_board *board, const spot *points)
{
    m->board = board;
    for (int point = 0; point < tri_board_point_count(board); point++)
        m->points[point] = points[point];
    place_centres_and_middles(m);
    place_crossings(m);
    measure(m);
}

spot mesh_along_edge(const mesh *m, int edge, float t)
{
    spot a = m->points[m->board->edges[edge].ends[0]];
    spot b = m->points[m->board->edges[edge].ends[1]];
    /* The parabola through both ends and the middle. */
    vec3s sum = glms_vec3_scale(m->middles[edge].sphere, 4 * t * (1 - t));
    sum = glms_vec3_muladds(a.sphere, (1 - t) * (1 - 2 * t), sum);
    sum = glms_vec3_muladds(b.sphere, t * (2 * t - 1), sum);
    return (spot){glms_vec2_lerp(a.flat, b.flat, t), glms_vec3_normalize(sum)};
}

static int sphere_tile(const mesh *m, int point, spot *corners)
{
    const tri_board *board = m->board;
    int count = 0;
    for (int slot = board->ring_start[point]; slot < board->ring_start[point + 1]; slot++) {
        if (m->bent[board->ring_edge[slot]])
            corners[count++] = m->crossings[board->ring_edge[slot]];
        corners[count++] = m->centres[board->ring_triangle[slot]];
    }
    return count;
}

/* The centre of the triangle that would lie outside the rim, across this edge. */
static vec2s beyond_rim(const mesh *m, int edge, int triangle)
{
    return glms_vec2_sub(glms_vec2_scale(m->middles[edge].flat, 2), m->centres[triangle].flat);
}

/* Closes the tile round the outside in steps of about 60 degrees: on a lattice, a hexagon. */
static int add_rim(vec2s centre, vec2s from, vec2s to, spot *corners)
{
    float start = atan2f(from.y - centre.y, from.x - centre.x);
    float sweep = start - atan2f(to.y - centre.y, to.x - centre.x);
    if (sweep < 0)
        sweep += 2 * (float)TRI_PI;
    int steps = (int)fmaxf(1, roundf(sweep / ((float)TRI_PI / 3)));
    for (int i = 0; i <= steps; i++) {
        float t = (float)i / (float)steps;
        float radius =
            glm_lerp(glms_vec2_distance(centre, from), glms_vec2_distance(centre, to), t);
        corners[i] = (spot){.flat = v2_polar(centre, start - sweep * t, radius)};
    }
    return steps + 1;
}

/* Closes a round board's tile along the edge of the disc. */
static int add_disc_rim(const mesh *m, vec2s from, vec2s to, spot *corners)
{
    enum { STEPS = 6 };
    corners[0] = (spot){.flat = from};
    for (int i = 0; i <= STEPS; i++) {
        vec2s way = glms_vec2_normalize(glms_vec2_lerp(from, to, (float)i / STEPS));
        corners[1 + i] = (spot){.flat = glms_vec2_scale(way, m->extent.x + 0.52F)};
    }
    corners[STEPS + 2] = (spot){.flat = to};
    return STEPS + 3;
}

/* An equator point's tile as the north shows it. */
static int rim_tile(const mesh *m, int point, spot *corners)
{
    const tri_board *board = m->board;
    const int *edges = &board->ring_edge[board->ring_start[point]];
    const int *triangles = &board->ring_triangle[board->ring_start[point]];
    int degree = board->ring_start[point + 1] - board->ring_start[point];
    int first = 0;
    while (board->edges[edges[first]].zone != TRI_EQUATOR || triangles[first] & 1)
        first++;
    int count = 0;
    int slot = first;
    for (; !(triangles[slot] & 1); slot = (slot + 1) % degree)
        corners[count++] = m->centres[triangles[slot]];
    if (board->round)
        return count + add_disc_rim(m, m->middles[edges[slot]].flat, m->middles[edges[first]].flat,
                                    corners + count);
    vec2s from = beyond_rim(m, edges[slot], triangles[(slot + degree - 1) % degree]);
    vec2s to = beyond_rim(m, edges[first], triangles[first]);
    return count + add_rim(m->points[point].flat, from, to, corners + count);
}

static int hexagon(spot centre, spot *corners)
{
    for (int i = 0; i < 6; i++)
        corners[i] = (spot){v2_polar(centre.flat, GLM_PIf * (0.5F - (float)i) / 3, 1 / sqrtf(3)),
                            centre.sphere};
    return 6;
}

int mesh_tile(const mesh *m, int point, tri_zone side, spot *corners)
{
    if (tri_board_is_flat(m->board))
        return hexagon(m->points[point], corners);
    if (side == TRI_EQUATOR || tri_board_zone(m->board, point) != TRI_EQUATOR)
        return sphere_tile(m, point, corners);
    int count = rim_tile(m, side == TRI_NORTH ? point : tri_antipode(point), corners);
    for (int i = 0; i < count; i++) {
        if (side == TRI_SOUTH)
            corners[i].flat = glms_vec2_negate(corners[i].flat);
        /* The added rim has no place on the sphere, and shrinks away as the board wraps. */
        if (glms_vec3_norm2(corners[i].sphere) == 0)
            corners[i].sphere = m->points[point].sphere;
    }
    return count;
}
