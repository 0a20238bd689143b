#include "board/fit.h"
#include "widgets/input.h"

rect globe_pad(rect area)
{
    float side = area.w < 560 ? 70 : 94;
    return (rect){area.x + 10, area.y + area.h - side - 2, side, side};
}

static float globe_label_size(const view *v, float radius)
{
    float room = radius * v->mesh.least_room;
    return glm_clamp(room * 0.46F, LEAST_LETTERS, fmaxf(20, room * 0.24F));
}

/* Unless it is zoomed, the globe and the labels round its rim keep clear of the area's sides and of
 * the buttons in its corner. */
static float globe_radius(const view *v, rect area)
{
    rect pad = globe_pad(area);
    float half = fminf(area.w, area.h) / 2;
    float to_pad = glms_vec2_distance(rect_centre(area), v2(pad.x + pad.w, pad.y));
    float size = globe_label_size(v, 0.9F * fminf(half, to_pad));
    float letters = has_wide_labels(v) ? 2 : 1;
    return fmaxf(1, fminf(half - size * (0.95F + 0.4F * letters) - 3,
                          to_pad - size * (1.1F + 0.45F * letters) - 4));
}

static void wrap_sheet(const view *v, float wrap, stage *out)
{
    sheet *s = &out->sheets[0];
    s->side = TRI_EQUATOR;
    s->wrap = wrap;
    s->centre = glms_vec2_lerp(s->centre, rect_centre(out->area), s->wrap);
    s->radius = globe_radius(v, out->area) * tween_value(&v->camera.zoom, out->now);
    s->rotation = camera_rotation(&v->camera, out->now, s->wrap);
    out->label_size = globe_label_size(v, s->radius);
}

const view_kind globe_view = {"Globe", "The globe", CTRL | 'g', true, TRI_NORTH, wrap_sheet, 0.45};
