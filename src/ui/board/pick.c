/* From a click back to a point. The board near the click is laid out on a plane with the click at
 * its origin, and then flat boards and the globe are searched alike. */
#include "sheet.h"

typedef struct chart {
    bool round;
    vec2s flat;
    vec3s origin, east, north;
} chart;

static bool chart_at(const sheet *s, vec2s click, chart *c)
{
    vec2s offset = glms_vec2_sub(click, s->centre);
    *c = (chart){.round = s->wrap > 0, .flat = glms_vec2_divs(offset, s->unit)};
    if (!c->round)
        return true;
    offset = glms_vec2_divs(offset, s->radius);
    float depth = 1 - glms_vec2_norm2(offset);
    vec3s seen = {{offset.x, -offset.y, sqrtf(fmaxf(depth, 0))}};
    c->origin = glms_mat3_mulv(glms_mat3_transpose(s->rotation), seen);
    sphere_axes(c->origin, &c->east, &c->north);
    return depth > -1e-4F && s->wrap == 1;
}

/* On the globe this projects from the centre, which keeps a tile's sides straight. */
static vec2s on_chart(const chart *c, spot place)
{
    if (!c->round)
        return glms_vec2_sub(place.flat, c->flat);
    vec2s across = v2(glms_vec3_dot(place.sphere, c->east), glms_vec3_dot(place.sphere, c->north));
    return glms_vec2_divs(across, fmaxf(glms_vec3_dot(place.sphere, c->origin), 1e-3F));
}

static bool surrounds(const chart *c, const spot *corners, int count)
{
    bool inside = false;
    for (int i = 0; i < count; i++) {
        vec2s a = on_chart(c, corners[i]);
        vec2s b = on_chart(c, corners[(i + 1) % count]);
        if ((a.y > 0) != (b.y > 0) && a.x - a.y * (b.x - a.x) / (b.y - a.y) > 0)
            inside = !inside;
    }
    return inside;
}

static bool tile_holds(const sheet *s, const chart *c, int point)
{
    spot corners[MAX_OUTLINE / 2];
    return surrounds(c, corners, mesh_tile(s->mesh, point, s->side, corners));
}

static bool plate_holds(const sheet *s, const chart *c)
{
    const mesh *m = s->mesh;
    if (c->round || m->board->round)
        return c->round || glms_vec2_norm(c->flat) < m->extent.x + plate_margin(false);
    spot corners[2 * TRI_MAX_EQUATOR];
    for (int i = 0; i < 2 * m->board->equator_count; i++)
        corners[i] = m->points[tri_board_rim_point(m->board, i)];
    return surrounds(c, corners, 2 * m->board->equator_count);
}

int sheet_pick(const sheet *s, vec2s click)
{
    chart c;
    if (!chart_at(s, click, &c))
        return -1;
    const mesh *m = s->mesh;
    int best = -1;
    float nearest = INFINITY;
    for (int point = 0; point < tri_board_point_count(m->board); point++) {
        if (sheet_point(s, point).facing <= 0 ||
            (c.round && glms_vec3_dot(m->points[point].sphere, c.origin) < 0.5F))
            continue;
        float distance = glms_vec2_norm(on_chart(&c, m->points[point]));
        float reach = c.round ? 2.8F * m->room[point] : 2.1F;
        if (distance < nearest && (!s->tiled || (distance < reach && tile_holds(s, &c, point)))) {
            nearest = distance;
            best = point;
        }
    }
    /* Outside the equator the plate has a margin, which is as wide as a point's reach there. */
    return s->tiled || nearest < plate_margin(false) + 0.04F || plate_holds(s, &c) ? best : -1;
}
