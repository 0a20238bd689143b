/* Fitting the sheets of a view into their area. */
#include "view.h"

static const float caption_height = 24;

typedef struct fit {
    float unit;
    float label_size;
    vec2s centre; /* between the sheets, if there are two */
    vec2s apart;  /* from there to the south's centre */
} fit;

static float label_size_for(const view *v, float unit)
{
    float spacing = unit * glms_vec2_distance(v->mesh.points[0].flat, v->mesh.points[2].flat);
    float wanted = v->tiled ? 0.44F * fminf(spacing, 1.4F * unit) : 0.5F * spacing;
    return glm_clamp(wanted, LEAST_LETTERS, fmaxf(22, unit * 0.28F));
}

/* Two letters, or in Hex two digits. */
static bool has_wide_labels(const view *v)
{
    return v->mesh.board->equator_count > 20;
}

/* The room that labels take beside and above the plate. Tiles carry their own. */
static vec2s label_room(const view *v, float size)
{
    return v->tiled ? v2(2, 2) : v2(size * (has_wide_labels(v) ? 1.9F : 1.4F), size * 1.45F);
}

/* How far the flat board reaches from its centre along one axis. Two rhombi side by side can
 * stand much closer than their bounding boxes would let them. */
static float reach(const mesh *m, int axis)
{
    float farthest = m->board->round ? m->extent.x : 0;
    for (int i = 0; i < 2 * m->board->equator_count; i++) {
        vec2s a = m->points[tri_board_rim_point(m->board, i)].flat;
        vec2s b = m->points[tri_board_rim_point(m->board, i + 1)].flat;
        float from = a.raw[!axis];
        float to = b.raw[!axis];
        if (from * to <= 0 && from != to)
            farthest = fmaxf(farthest, glm_lerp(a.raw[axis], b.raw[axis], from / (from - to)));
    }
    return farthest;
}

/* `axis` is the one along which a second sheet lies, or -1 for a single sheet. */
static fit fit_sheets(const view *v, rect area, int axis)
{
    float margin = plate_margin(v->tiled);
    fit f = {.label_size = 14, .centre = rect_centre(area)};
    float pitch = axis < 0 ? 0 : 2 * (reach(&v->mesh, axis) + margin * (axis ? 1 : 1.2F));
    /* The labels' size depends on the unit, and the unit on the room they leave. */
    for (int round = 0; round < 3; round++) {
        vec2s labels = label_room(v, f.label_size);
        float gap =
            axis < 0 ? 0 : 2 * labels.raw[axis] + (axis ? caption_height : 8 + f.label_size);
        f.unit = INFINITY;
        for (int i = 0; i < 2; i++) {
            float room = (i ? area.h : area.w) - 2 * labels.raw[i] - (i == axis ? gap : 0);
            float units = 2 * (v->mesh.extent.raw[i] + margin) + (i == axis ? pitch : 0);
            f.unit = fmaxf(1, fminf(f.unit, room / units));
        }
        if (axis >= 0)
            f.apart.raw[axis] = (pitch * f.unit + gap) / 2;
        f.label_size = label_size_for(v, f.unit);
    }
    return f;
}

static vec2s half_size(const view *v, fit f)
{
    vec2s plate = glms_vec2_adds(v->mesh.extent, plate_margin(v->tiled));
    return v2_along(label_room(v, f.label_size), plate, f.unit);
}

static fit fit_single(const view *v, rect area)
{
    fit f = fit_sheets(v, area, -1);
    vec2s half = half_size(v, f);
    /* The caption stands in the top right corner, which only a squarish board reaches. */
    bool reaches = reach(&v->mesh, 0) > 0.9F * v->mesh.extent.x && area.w / 2 - half.x < 80;
    if (reaches && area.h / 2 - half.y < caption_height) {
        cut_top(&area, caption_height);
        f = fit_sheets(v, area, -1);
    }
    return f;
}

static fit fit_pair(const view *v, rect area)
{
    cut_top(&area, caption_height);
    fit beside = fit_sheets(v, area, 0);
    fit stacked = fit_sheets(v, area, 1);
    return stacked.unit > beside.unit ? stacked : beside;
}

static void shear_mesh(view *v, double now)
{
    float t = tween_value(&v->shear, now);
    if (t == v->sheared)
        return;
    spot points[TRI_MAX_POINTS];
    for (int point = 0; point < tri_board_point_count(v->mesh.board); point++)
        points[point] = t == 1 ? v->to[point] : spot_between(v->from[point], v->to[point], t);
    mesh_build(&v->mesh, v->mesh.board, points);
    v->sheared = t;
}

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

static void wrap_sheet(const view *v, double now, stage *out)
{
    sheet *s = &out->sheets[0];
    s->side = TRI_EQUATOR;
    s->wrap = tween_value(&v->wrap, now);
    s->centre = glms_vec2_lerp(s->centre, rect_centre(out->area), s->wrap);
    s->radius = globe_radius(v, out->area) * tween_value(&v->camera.zoom, now);
    s->rotation = camera_rotation(&v->camera, now, s->wrap);
    out->label_size = globe_label_size(v, s->radius);
}

/* The middle of the board's top side. */
static float top_middle(const mesh *m)
{
    float sum = 0;
    float count = 0;
    for (int point = 0; point < 2 * m->board->equator_count; point++)
        if (m->points[point].flat.y < 0.01F - m->extent.y) {
            sum += m->points[point].flat.x;
            count++;
        }
    return count > 0 && !m->board->round ? sum / count : 0;
}

static void split_sheet(const view *v, fit pair, float split, stage *out)
{
    sheet single = out->sheets[0];
    vec2s corner = out->captions[0];
    vec2s above = v2(top_middle(&v->mesh) * pair.unit, -half_size(v, pair).y - caption_height / 2);
    out->sheet_count = 2;
    out->label_size = glm_lerp(out->label_size, pair.label_size, split);
    /* The sheet that was showing stays on top, and the other slides out from under it. */
    for (int i = 0; i < 2; i++) {
        sheet *s = &out->sheets[i];
        *s = single;
        s->side = (tri_zone)(single.side ^ (i == 0));
        s->south = s->side == TRI_SOUTH;
        s->inward = 0;
        vec2s centre = v2_along(pair.centre, pair.apart, 2 * s->south - 1);
        s->centre = glms_vec2_lerp(single.centre, centre, split);
        s->unit = glm_lerp(single.unit, pair.unit, split);
        out->captions[i] = glms_vec2_lerp(corner, glms_vec2_add(centre, above), split);
    }
}

void view_stage(view *v, rect area, double now, stage *out)
{
    shear_mesh(v, now);
    rect inner = rect_inset(area, 10, 6);
    fit single = fit_single(v, inner);
    float south = tween_value(&v->south, now);
    float split = tween_value(&v->split, now);
    *out = (stage){.area = area,
                   .sheet_count = 1,
                   .captions = {v2(area.x + area.w - 50, area.y + 20)},
                   .label_size = single.label_size,
                   .landing = tween_value(&v->landing, now),
                   .trace = tween_value(&v->trace, now)};
    out->sheets[0] = (sheet){.mesh = &v->mesh,
                             .side = south > 0.5F ? TRI_SOUTH : TRI_NORTH,
                             .tiled = v->tiled,
                             .centre = single.centre,
                             .unit = single.unit,
                             .south = south,
                             .inward = 1 - fabsf(1 - 2 * south),
                             .radius = 1};
    if (tween_value(&v->wrap, now) > 0)
        wrap_sheet(v, now, out);
    else if (split > 0)
        split_sheet(v, fit_pair(v, inner), split, out);
}

int stage_pick(const stage *st, vec2s click, int *sheet_index)
{
    for (int i = st->sheet_count - 1; i >= 0 && rect_holds(st->area, click); i--) {
        int point = sheet_pick(&st->sheets[i], click);
        if (point < 0)
            continue;
        if (sheet_index)
            *sheet_index = i;
        return point;
    }
    return -1;
}
