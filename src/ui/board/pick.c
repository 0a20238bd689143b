/* From a click back to a point. */
#include "board/geometry/outline.h"
#include "view.h"

/* The sphere near a click, laid out on a plane with the click at its origin. */
typedef struct chart {
    vec3s origin, east, north;
} chart;

static bool chart_at(const sheet *s, vec2s click, chart *c)
{
    vec2s offset = glms_vec2_divs(glms_vec2_sub(click, s->centre), s->radius);
    float depth = 1 - glms_vec2_norm2(offset);
    vec3s seen = {{offset.x, -offset.y, sqrtf(fmaxf(depth, 0))}};
    c->origin = glms_mat3_mulv(glms_mat3_transpose(s->rotation), seen);
    sphere_axes(c->origin, &c->east, &c->north);
    return depth > -1e-4F && s->wrap == 1;
}

/* This projects from the sphere's centre, which keeps a tile's sides straight. */
static vec2s on_chart(const chart *c, spot place)
{
    vec2s across = v2(glms_vec3_dot(place.sphere, c->east), glms_vec3_dot(place.sphere, c->north));
    return glms_vec2_divs(across, fmaxf(glms_vec3_dot(place.sphere, c->origin), 1e-3F));
}

static bool globe_tile_holds(const sheet *s, const chart *c, int point)
{
    spot corners[MAX_OUTLINE / 2];
    vec2s charted[MAX_OUTLINE / 2];
    int count = mesh_tile(s->mesh, point, TRI_EQUATOR, corners);
    for (int i = 0; i < count; i++)
        charted[i] = on_chart(c, corners[i]);
    return polygon_holds(charted, count, v2(0, 0));
}

static int pick_on_globe(const sheet *s, vec2s click)
{
    chart c;
    if (!chart_at(s, click, &c))
        return -1;
    const mesh *m = s->mesh;
    int best = -1;
    float nearest = INFINITY;
    for (int point = 0; point < tri_board_point_count(m->board); point++) {
        if (sheet_point(s, point).facing <= 0 ||
            glms_vec3_dot(m->points[point].sphere, c.origin) < 0.5F)
            continue;
        float distance = glms_vec2_norm(on_chart(&c, m->points[point]));
        if (distance < nearest &&
            (!s->tiled || (distance < 2.8F * m->room[point] && globe_tile_holds(s, &c, point)))) {
            nearest = distance;
            best = point;
        }
    }
    return best;
}

static bool flat_tile_holds(const sheet *s, int point, vec2s click)
{
    vec2s corners[MAX_OUTLINE];
    return polygon_holds(corners, sheet_tile(s, point, corners), click);
}

static bool shows_place(const stage *st, const sheet *s, vec2s at)
{
    return !s->in_lens || lens_holds(st->lens, at);
}

static bool plates_hold(const stage *st, vec2s click)
{
    for (int i = 0; i < st->sheet_count; i++) {
        outline plate;
        sheet_outline(&st->sheets[i], sheet_margin(&st->sheets[i]), &plate);
        if (st->sheets[i].role != SHEET_BAND && shows_place(st, &st->sheets[i], click) &&
            polygon_holds(plate.points, plate.count, click))
            return true;
    }
    return false;
}

/* The tile under the click, or else the nearest point. */
static int pick_on_flat(const stage *st, vec2s click, int *sheet_index)
{
    int best = -1;
    float nearest = INFINITY;
    for (int i = st->sheet_count - 1; i >= 0; i--) {
        const sheet *s = &st->sheets[i];
        for (int point = 0; point < tri_board_point_count(s->mesh->board); point++) {
            if (sheet_presence(s, point) != POINT_OWNED)
                continue;
            vec2s at = sheet_point(s, point).at;
            float distance = glms_vec2_distance(at, click) / s->unit;
            /* A bridge takes the clicks up to its posts. */
            if (tri_board_has_posts(s->mesh->board) &&
                tri_move_of(point) < s->mesh->board->fixed_count && distance > POST_RADIUS)
                continue;
            if (distance < nearest && shows_place(st, s, click) && shows_place(st, s, at) &&
                (!s->tiled || (distance < 2.1F && flat_tile_holds(s, point, click)))) {
                nearest = distance;
                best = point;
                *sheet_index = i;
            }
        }
    }
    return st->sheets[0].tiled || nearest < 0.6F || plates_hold(st, click) ? best : -1;
}

int stage_pick(const stage *st, vec2s click, int *sheet_index)
{
    if (!rect_holds(st->area, click))
        return -1;
    int index = 0;
    int point = st->sheets[0].wrap > 0 ? pick_on_globe(&st->sheets[0], click)
                                       : pick_on_flat(st, click, &index);
    if (point >= 0 && sheet_index)
        *sheet_index = index;
    return point;
}
