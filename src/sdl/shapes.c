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

/* The same in a third of the triangles. */
static void stroke_by_profile(batch *b, atlas *profiles, const path *p, float width, rgba ink)
{
    ink = ink_fade(ink, fminf(width, 1));
    width = fmaxf(width, 1);
    SDL_Rect row = atlas_profile(profiles, b, width);
    SDL_FPoint left = {(float)row.x / ATLAS_SIZE, ((float)row.y + 0.5F) / ATLAS_SIZE};
    SDL_FPoint right = {(float)(row.x + row.w) / ATLAS_SIZE, left.y};
    int sides = p->closed ? p->count : p->count - 1;
    int base = batch_begin(b, profiles, 2 * p->count, 2 * sides);
    for (int i = 0; i < p->count; i++) {
        vec2s way = glms_vec2_scale(mitre(p, i), (width + 1) / 2);
        batch_vertex(b, glms_vec2_add(p->points[i], way), ink)->tex_coord = left;
        batch_vertex(b, glms_vec2_sub(p->points[i], way), ink)->tex_coord = right;
    }
    for (int i = 0; i < sides; i++)
        batch_quad(b, base + 2 * i, base + 2 * ((i + 1) % p->count));
}

static bool is_convex(const path *p, float area)
{
    for (int i = 0; i < p->count; i++) {
        vec2s in = glms_vec2_sub(p->points[i], p->points[i ? i - 1 : p->count - 1]);
        vec2s out = glms_vec2_sub(p->points[i + 1 < p->count ? i + 1 : 0], p->points[i]);
        /* Rounding may bend a straight side a little. */
        if (glms_vec2_cross(in, out) * copysignf(1, area) < -0.01F)
            return false;
    }
    return true;
}

/* Cuts off every other corner, again and again. So most of the area lies in a few stout triangles,
 * which a renderer fills faster than the slivers of a fan. Corners are two vertices apart. */
static void cover_convex(batch *b, int base, int count)
{
    for (int step = 1; step < count; step *= 2)
        for (int i = 0; i + step < count; i += 2 * step) {
            int last = i + 2 * step < count ? i + 2 * step : 0;
            if (last != i)
                batch_triangle(b, base + 2 * i, base + 2 * (i + step), base + 2 * last);
        }
}

/* `outwards` is half a pixel, with the sign that leads from a mitre to the outside. */
static void fill_convex(batch *b, const path *p, rgba ink, float outwards)
{
    int base = batch_begin(b, NULL, 2 * p->count, 3 * p->count);
    for (int i = 0; i < p->count; i++) {
        vec2s way = glms_vec2_scale(mitre(p, i), outwards);
        batch_vertex(b, glms_vec2_sub(p->points[i], way), ink);
        batch_vertex(b, glms_vec2_add(p->points[i], way), ink_fade(ink, 0));
        batch_quad(b, base + 2 * i, base + 2 * ((i + 1) % p->count));
    }
    cover_convex(b, base, p->count);
}

/* A fan from the middle to the outline, and a fringe round that. In relief the middle is the
 * highlight, and a dome has a ring of plain ink between that and its shaded side. */
static void fill(batch *b, const path *p, rgba ink, relief height)
{
    vec2s mean = v2(0, 0);
    float area = 0;
    for (int i = 0; i < p->count; i++) {
        mean = v2_along(mean, p->points[i], 1 / (float)p->count);
        area += glms_vec2_cross(glms_vec2_sub(p->points[i], p->points[0]),
                                glms_vec2_sub(p->points[(i + 1) % p->count], p->points[0]));
    }
    float outwards = area > 0 ? 0.5F : -0.5F;
    if (height == RELIEF_FLAT && is_convex(p, area)) {
        fill_convex(b, p, ink, outwards);
        return;
    }
    vec2s focus = mean;
    for (int i = 0; i < p->count && height != RELIEF_FLAT; i++) {
        vec2s lit = glms_vec2_lerp(mean, p->points[i], 0.42F);
        if (glms_vec2_dot(glms_vec2_sub(lit, focus), SHADOW_OFFSET) < 0)
            focus = lit;
    }
    int rings = height == RELIEF_DOMED ? 3 : 2;
    int centre = batch_begin(b, NULL, rings * p->count + 1, (2 * rings - 1) * p->count);
    batch_vertex(b, focus, ink_lighten(ink, height == RELIEF_FLAT ? 0 : RELIEF_LIGHT(height)));
    for (int i = 0; i < p->count; i++) {
        vec2s way = glms_vec2_scale(mitre(p, i), outwards);
        rgba rim = ink;
        if (height == RELIEF_DOMED) {
            float away = 2 * glms_vec2_dot(way, glms_vec2_normalize(SHADOW_OFFSET));
            rim = ink_darken(ink, RELIEF_SHADE * glm_clamp_zo(0.36F + 0.64F * away));
            batch_vertex(b, glms_vec2_lerp(focus, p->points[i], 0.5F), ink);
        }
        batch_vertex(b, glms_vec2_sub(p->points[i], way), rim);
        batch_vertex(b, glms_vec2_add(p->points[i], way), ink_fade(rim, 0));
        int here = centre + 1 + rings * i;
        int next = centre + 1 + rings * ((i + 1) % p->count);
        batch_triangle(b, centre, here, next);
        for (int ring = 0; ring < rings - 1; ring++)
            batch_quad(b, here + ring, next + ring);
    }
}

/* Only the crescent that shows beside the circle, fading outwards. */
static void cast_shadow(batch *b, vec2s centre, float radius, rgba ink)
{
    enum { STEPS = 5 };
    vec2s moved = v2_along(centre, SHADOW_OFFSET, radius);
    float middle = atan2f(SHADOW_OFFSET.y, SHADOW_OFFSET.x);
    int base = batch_begin(b, NULL, 2 * (STEPS + 1), 2 * STEPS);
    for (int i = 0; i <= STEPS; i++) {
        float angle = middle + 3.8F * ((float)i / STEPS - 0.5F);
        batch_vertex(b, v2_polar(centre, angle, 0.92F * radius), ink);
        batch_vertex(b, v2_polar(moved, angle, SHADOW_REACH * radius), ink_fade(ink, 0));
        if (i > 0)
            batch_quad(b, base + 2 * i - 2, base + 2 * i);
    }
}

/* Enough points that no side strays more than a sixth of a pixel from the circle. */
static int points_round(float radius)
{
    return 4 * (int)glm_clamp(ceilf(1.4F * sqrtf(radius)), 2, MAX_ROUND_POINTS / 4.0F);
}

/* With its corners as far outside the circle as its sides are inside, a polygon needs fewer. */
static void trace_circle(path *p, vec2s centre, float radius)
{
    int count = 2 * (int)glm_clamp(ceilf(1.93F * sqrtf(radius)), 3, MAX_ROUND_POINTS / 2.0F);
    radius *= 2 / (1 + cosf(GLM_PIf / (float)count));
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

void batch_shape(batch *b, atlas *profiles, const draw_list *list, const shape *item, float scale)
{
    path p;
    p.count = 0;
    p.closed = item->kind != SHAPE_LINE;
    float width = item->width * scale;
    vec2s at = glms_vec2_scale(item->at, scale);
    if (item->kind == SHAPE_SHADE) {
        shade(b, at, item->radius * scale);
    } else if (item->kind == SHAPE_CIRCLE) {
        if (item->shadow & 255)
            cast_shadow(b, at, item->radius * scale, item->shadow);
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
    if (item->width > 0 && p.count >= 2 && profiles && width <= WIDEST_PROFILE)
        stroke_by_profile(b, profiles, &p, width, item->ink);
    else if (item->width > 0 && p.count >= 2)
        stroke(b, &p, width, item->ink);
    else if (p.count >= 3)
        fill(b, &p, item->ink, item->relief);
}
