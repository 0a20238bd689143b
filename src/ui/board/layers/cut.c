/* Cutting shapes to a disc. The draw list clips only to boxes, and this way the lens needs nothing
 * of the renderers. */
#include "board/geometry/outline.h"
#include "layers.h"

enum { DISC_SIDES = 64 };

typedef struct disc {
    vec2s centre;
    float radius;
} disc;

static bool disc_holds(disc d, vec2s at)
{
    return glms_vec2_distance(d.centre, at) <= d.radius;
}

static void cut_polygon(outline *o, disc d)
{
    outline other;
    for (int i = 0; i < DISC_SIDES && o->count > 0; i += 2) {
        vec2s way = v2_polar(v2(0, 0), 2 * GLM_PIf * (float)i / DISC_SIDES, 1);
        outline_cut(o, d.centre, way, d.radius, &other);
        outline_cut(&other, d.centre, glms_vec2_rotate(way, 2 * GLM_PIf / DISC_SIDES), d.radius, o);
    }
}

/* Keeps the first stretch that runs inside. A closed line is entered from outside. */
static void cut_line(outline *o, bool closed, disc d)
{
    int start = 0;
    while (closed && start < o->count - 1 && disc_holds(d, o->points[start]))
        start++;
    outline kept;
    kept.count = 0;
    for (int i = 0; i < o->count - !closed && kept.count + 2 <= MAX_SAMPLES; i++) {
        vec2s a = o->points[(start + i) % o->count];
        vec2s b = o->points[(start + i + 1) % o->count];
        vec2s way = v2_direction(a, b);
        float along = glms_vec2_dot(glms_vec2_sub(d.centre, a), way);
        float aside = glms_vec2_cross(glms_vec2_sub(d.centre, a), way);
        float chord = sqrtf(fmaxf(0, d.radius * d.radius - aside * aside));
        float from = fmaxf(0, along - chord);
        float to = fminf(glms_vec2_distance(a, b), along + chord);
        if (from >= to)
            continue;
        if (kept.count == 0)
            kept.points[kept.count++] = v2_along(a, way, from);
        kept.points[kept.count++] = v2_along(a, way, to);
        if (!disc_holds(d, b))
            break;
    }
    o->count = kept.count;
    memcpy(o->points, kept.points, (size_t)kept.count * sizeof *kept.points);
}

/* Returns whether the shape lies wholly inside. */
static bool trace(const draw_list *list, const shape *item, disc d, outline *out)
{
    bool round = item->kind == SHAPE_CIRCLE;
    bool inside = true;
    out->count = round ? DISC_SIDES / 2 : (int)fminf((float)item->count, MAX_SAMPLES);
    for (int i = 0; i < out->count; i++) {
        out->points[i] = round
                             ? v2_polar(item->at, 4 * GLM_PIf * (float)i / DISC_SIDES, item->radius)
                             : list->points[item->first + i];
        inside &= disc_holds(d, out->points[i]);
    }
    return inside;
}

/* False if nothing is left of it. A text or a box is kept whole, or not at all. */
static bool cut_shape(draw_list *list, shape *item, disc d)
{
    if (item->kind == SHAPE_TEXT || item->kind == SHAPE_BOX)
        return disc_holds((disc){d.centre, d.radius - LEAST_TEXT / 2},
                          item->kind == SHAPE_BOX ? rect_centre(item->box) : item->at);
    outline o;
    if (trace(list, item, d, &o))
        return true;
    if (item->width > 0)
        cut_line(&o, item->kind != SHAPE_LINE, d);
    else
        cut_polygon(&o, d);
    if (o.count < (item->width > 0 ? 2 : 3))
        return false;
    /* A line is added only to have the list store its points. */
    draw_line(list, o.points, o.count, 1, 0);
    *item = (shape){.kind = item->width > 0 ? SHAPE_LINE : SHAPE_POLYGON,
                    .relief = item->relief,
                    .ink = item->ink,
                    .width = item->width,
                    .first = list->shapes[--list->shape_count].first,
                    .count = o.count};
    return true;
}

void cut_to_disc(draw_list *list, int first, vec2s centre, float radius)
{
    int kept = first;
    for (int i = first; i < list->shape_count && radius > 0; i++) {
        shape item = list->shapes[i];
        if (cut_shape(list, &item, (disc){centre, radius}))
            list->shapes[kept++] = item;
    }
    list->shape_count = kept;
}
