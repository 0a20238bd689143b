#include "shapes.h"

enum { MAX_PATH_POINTS = 1024, MAX_ROUND_POINTS = 192 };

typedef struct path {
    vec2s points[MAX_PATH_POINTS];
    int count;
    bool closed;
} path;

static void extend(path *p, vec2s point)
{
    /* A side without length has no direction. */
    bool repeated = p->count > 0 && glms_vec2_distance2(point, p->points[p->count - 1]) < 1e-3F;
    if (!repeated && p->count < MAX_PATH_POINTS)
        p->points[p->count++] = point;
}

/* The way to move a point so that both sides that meet there move one unit to their left. */
static vec2s mitre(const path *p, int i)
{
    bool first = i == 0 && !p->closed;
    bool last = i == p->count - 1 && !p->closed;
    vec2s in = v2_direction(p->points[i ? i - 1 : p->count - 1], p->points[i]);
    vec2s out = v2_direction(p->points[i], p->points[i + 1 < p->count ? i + 1 : 0]);
    vec2s mean = glms_vec2_lerp(in, out, first ? 1 : last ? 0 : 0.5F);
    return v2_left(glms_vec2_divs(mean, fmaxf(0.3F, glms_vec2_norm2(mean))));
}

static void stroke(batch *b, const path *p, float width, rgba ink)
{
    if (width < 1)
        ink = ink_fade(ink, width);
    /* A thin line is all fringe. */
    bool thin = width <= 1.05F;
    int across = thin ? 3 : 4;
    float core = thin ? 0 : (width - 1) / 2;
    int sides = p->closed ? p->count : p->count - 1;
    int base = batch_begin(b, NULL, across * p->count, 2 * (across - 1) * sides);
    for (int i = 0; i < p->count; i++) {
        vec2s way = mitre(p, i);
        batch_vertex(b, v2_along(p->points[i], way, core + 1), ink_fade(ink, 0));
        batch_vertex(b, v2_along(p->points[i], way, core), ink);
        if (!thin)
            batch_vertex(b, v2_along(p->points[i], way, -core), ink);
        batch_vertex(b, v2_along(p->points[i], way, -core - 1), ink_fade(ink, 0));
    }
    for (int i = 0; i < sides; i++)
        for (int band = 0; band < across - 1; band++)
            batch_quad(b, base + across * i + band, base + across * ((i + 1) % p->count) + band);
}

static void fill(batch *b, const path *p, rgba ink)
{
    vec2s mean = v2(0, 0);
    float area = 0;
    for (int i = 0; i < p->count; i++) {
        mean = v2_along(mean, p->points[i], 1 / (float)p->count);
        area += glms_vec2_cross(glms_vec2_sub(p->points[i], p->points[0]),
                                glms_vec2_sub(p->points[(i + 1) % p->count], p->points[0]));
    }
    float outwards = area > 0 ? 0.5F : -0.5F;
    int centre = batch_begin(b, NULL, 2 * p->count + 1, 3 * p->count);
    batch_vertex(b, mean, ink);
    for (int i = 0; i < p->count; i++) {
        vec2s way = mitre(p, i);
        batch_vertex(b, v2_along(p->points[i], way, -outwards), ink);
        batch_vertex(b, v2_along(p->points[i], way, outwards), ink_fade(ink, 0));
        int here = centre + 1 + 2 * i;
        int next = centre + 1 + 2 * ((i + 1) % p->count);
        batch_triangle(b, centre, here, next);
        batch_quad(b, here, next);
    }
}

/* Enough points that no side strays more than a sixth of a pixel from the circle. */
static int points_round(float radius)
{
    return 4 * (int)glm_clamp(ceilf(1.4F * sqrtf(radius)), 2, MAX_ROUND_POINTS / 4.0F);
}

static void trace_circle(path *p, vec2s centre, float radius)
{
    int count = points_round(radius);
    for (int i = 0; i < count; i++)
        extend(p, v2_polar(centre, 2 * GLM_PIf * (float)i / (float)count, radius));
}

static void trace_box(path *p, rect box, float radius)
{
    radius = glm_clamp(radius, 0, fminf(box.w, box.h) / 2);
    int steps = points_round(radius) / 4;
    for (int corner = 0; corner < 4; corner++) {
        vec2s centre = v2(corner == 0 || corner == 3 ? box.x + box.w - radius : box.x + radius,
                          corner < 2 ? box.y + box.h - radius : box.y + radius);
        for (int i = 0; i <= steps; i++)
            extend(p,
                   v2_polar(centre, GLM_PI_2f * ((float)corner + (float)i / (float)steps), radius));
    }
}

static void shade(batch *b, vec2s centre, float radius)
{
    int count = points_round(radius);
    int base = batch_begin(b, NULL, SHADE_STOPS * count, 2 * (SHADE_STOPS - 1) * count);
    for (int i = 0; i < count; i++)
        for (int stop = 0; stop < SHADE_STOPS; stop++) {
            float offset = shade_stops[stop].offset;
            vec2s middle = v2_along(centre, v2(-1, -1), SHADE_FOCUS * radius * (1 - offset));
            batch_vertex(b,
                         v2_polar(middle, 2 * GLM_PIf * (float)i / (float)count, offset * radius),
                         shade_stops[stop].ink);
            if (stop > 0)
                batch_quad(b, base + SHADE_STOPS * i + stop - 1,
                           base + SHADE_STOPS * ((i + 1) % count) + stop - 1);
        }
}

rect pixel_box(rect box, float scale)
{
    float x = roundf(box.x * scale);
    float y = roundf(box.y * scale);
    return (rect){x, y, fmaxf(1, roundf((box.x + box.w) * scale) - x),
                  fmaxf(1, roundf((box.y + box.h) * scale) - y)};
}

void batch_shape(batch *b, const draw_list *list, const shape *item, float scale)
{
    path p;
    p.count = 0;
    p.closed = item->kind != SHAPE_LINE;
    float width = item->width * scale;
    vec2s at = glms_vec2_scale(item->at, scale);
    if (item->kind == SHAPE_SHADE) {
        shade(b, at, item->radius * scale);
    } else if (item->kind == SHAPE_CIRCLE) {
        trace_circle(&p, at, item->radius * scale);
    } else if (item->kind == SHAPE_BOX) {
        width = ceilf(width - 0.3F);
        trace_box(&p, rect_inset(pixel_box(item->box, scale), width / 2, width / 2),
                  item->radius * scale - width / 2);
    }
    for (int i = 0; i < item->count; i++)
        extend(&p, glms_vec2_scale(list->points[item->first + i], scale));
    if (p.closed && p.count > 1 && glms_vec2_distance2(p.points[0], p.points[p.count - 1]) < 1e-3F)
        p.count--;
    if (item->width > 0 && p.count >= 2)
        stroke(b, &p, width, item->ink);
    else if (p.count >= 3)
        fill(b, &p, item->ink);
}
