#include "fit.h"

#include "outline.h"

static float label_size_for(const view *v, float unit)
{
    float spacing = unit * glms_vec2_distance(v->mesh.points[0].flat, v->mesh.points[2].flat);
    float wanted = v->tiled ? 0.4F * fminf(spacing, 1.4F * unit) : 0.38F * spacing;
    return glm_clamp(wanted, LEAST_TEXT, fmaxf(19, unit * 0.25F));
}

bool has_wide_labels(const view *v)
{
    return v->mesh.board->equator_count > 20;
}

/* The room that labels take beside and above the plate. Tiles carry their own. */
static vec2s label_room(const view *v, float size)
{
    return v->tiled || tri_board_is_flat(v->mesh.board)
               ? v2(2, 2)
               : v2(size * (has_wide_labels(v) ? 1.9F : 1.4F), size * 1.55F);
}

static bool is_square(const view *v, const spot *points)
{
    const tri_board *board = v->mesh.board;
    /* The two corners on the right are one above the other. */
    return board->columns > 0 &&
           fabsf(points[tri_point_of(board->columns)].flat.x -
                 points[tri_point_of(board->equator_count - 1)].flat.x) < 0.1F;
}

/* Each step leaves some of the board's lines level or upright. */
static float turn_step(const view *v, const spot *points)
{
    return GLM_PIf / (is_square(v, points) ? 4.0F : 6.0F);
}

float chosen_angle(const view *v, double now)
{
    return tween_value(&v->framing.steps, now) *
           glm_lerp(turn_step(v, v->from), turn_step(v, v->to), v->sheared);
}

float angle_on_point(const view *v, const spot *points)
{
    return v->stays_level || tri_board_is_flat(v->mesh.board) || v->mesh.board->round ||
                   is_square(v, points)
               ? 0
               : GLM_PIf / 3;
}

/* About the unit at which the board would fill the area, at that angle. */
static float rough_unit(const view *v, const spot *points, rect area, float angle)
{
    vec2s half = glms_vec2_adds(turned_extent(v->mesh.board, points, angle), 1);
    return fminf(area.w / half.x, area.h / half.y) / 2;
}

/* A rhombus stands on its point where that makes it about as large, or larger. Where its points
 * would then be crowded, it stands with two sides upright if that gives them more room. */
static float standing_angle(const view *v, const spot *points, rect area)
{
    const float crowded = 30;
    float on_point = angle_on_point(v, points);
    if (on_point == 0)
        return 0;
    float lying = rough_unit(v, points, area, 0);
    float standing = rough_unit(v, points, area, on_point);
    float upright = rough_unit(v, points, area, on_point / 2);
    /* An oblong board is hard to read at a slant, so it must gain more. */
    if (v->stays_flat && fmaxf(standing, upright) < 1.25F * lying)
        return 0;
    if (standing < crowded && upright > 1.05F * standing && upright > lying)
        return on_point / 2;
    return standing > 0.95F * lying ? on_point : 0;
}

float fitted_angle(const view *v, rect area, double now)
{
    return chosen_angle(v, now) +
           glm_lerp(standing_angle(v, v->from, area), standing_angle(v, v->to, area), v->sheared);
}

/* How far the flat board reaches from its centre along one axis. Two rhombi side by side can
 * stand much closer than their bounding boxes would let them. */
static float reach(const mesh *m, int axis, float angle)
{
    float farthest = m->board->round ? m->extent.x : 0;
    for (int i = 0; i < 2 * m->board->equator_count; i++) {
        vec2s a = glms_vec2_rotate(m->points[tri_board_rim_point(m->board, i)].flat, angle);
        vec2s b = glms_vec2_rotate(m->points[tri_board_rim_point(m->board, i + 1)].flat, angle);
        float from = a.raw[!axis];
        float to = b.raw[!axis];
        if (from * to <= 0 && from != to)
            farthest = fmaxf(farthest, glm_lerp(a.raw[axis], b.raw[axis], from / (from - to)));
    }
    return farthest;
}

fit fit_sheets(const view *v, rect area, int axis, float angle)
{
    float margin = plate_margin(v->tiled);
    fit f = {.label_size = 14, .centre = rect_centre(area), .angle = angle};
    vec2s extent = turned_extent(v->mesh.board, v->mesh.points, angle);
    float pitch = axis < 0 ? 0 : 2 * (reach(&v->mesh, axis, angle) + margin * (axis ? 1 : 1.2F));
    /* The labels' size depends on the unit, and the unit on the room they leave. */
    for (int round = 0; round < 3; round++) {
        vec2s labels = label_room(v, f.label_size);
        float gap =
            axis < 0 ? 0 : 2 * labels.raw[axis] + (axis ? CAPTION_HEIGHT : 8 + f.label_size);
        f.unit = INFINITY;
        for (int i = 0; i < 2; i++) {
            float room = (i ? area.h : area.w) - 2 * labels.raw[i] - (i == axis ? gap : 0);
            float units = 2 * (extent.raw[i] + margin) + (i == axis ? pitch : 0);
            f.unit = fmaxf(1, fminf(f.unit, room / units));
        }
        if (axis >= 0)
            f.apart.raw[axis] = (pitch * f.unit + gap) / 2;
        f.label_size = label_size_for(v, f.unit);
    }
    return f;
}

vec2s fit_half_size(const view *v, fit f)
{
    vec2s plate = glms_vec2_adds(turned_extent(v->mesh.board, v->mesh.points, f.angle),
                                 plate_margin(v->tiled));
    return v2_along(label_room(v, f.label_size), plate, f.unit);
}

static rect caption_box(rect area)
{
    return (rect){area.x + area.w - CAPTION_WIDTH - 4, area.y, CAPTION_WIDTH, CAPTION_HEIGHT};
}

/* Wherever it opens, the stones of its first row are in the area. Where it is held open a text
 * speaks of what it shows, so there all of it is. */
static void leave_room_for_lens(const view *v, rect area, fit *f)
{
    vec2s high = glms_vec2_adds(apron_extent(&v->apron, &v->mesh, 1, v->angle), 0.42F);
    vec2s low = glms_vec2_negate(high);
    if (v->lens.held >= 0) {
        vec2s held = glms_vec2_rotate(v->mesh.points[v->lens.held].flat, v->angle);
        high = glms_vec2_maxv(high, glms_vec2_adds(held, lens_radius(&v->mesh, v->lens.held)));
        low = glms_vec2_minv(low, glms_vec2_subs(held, lens_radius(&v->mesh, v->lens.held)));
    }
    vec2s size = glms_vec2_sub(high, low);
    vec2s plate = fit_half_size(v, *f);
    float unit = glm_clamp(fminf(area.w / size.x, area.h / size.y), 1, f->unit);
    /* It leaves the middle only as far as that and its labels allow. */
    vec2s spare =
        glms_vec2_maxv(v2(0, 0), v2_along(v2(area.w / 2, area.h / 2), plate, -unit / f->unit));
    vec2s shift = glms_vec2_scale(glms_vec2_add(low, high), -unit / 2);
    f->centre = glms_vec2_add(
        f->centre, glms_vec2_maxv(glms_vec2_negate(spare), glms_vec2_minv(shift, spare)));
    f->unit = unit;
}

fit fit_single(const view *v, rect area)
{
    fit f = fit_sheets(v, area, -1, v->angle);
    sheet alone = {.mesh = &v->mesh, .tiled = v->tiled, .centre = f.centre, .unit = f.unit};
    sheet_turn(&alone, v->angle);
    /* The caption stands in the top right corner, clear of the board and of its labels. */
    vec2s labels = label_room(v, f.label_size);
    if (!v->stays_flat &&
        plates_reach(&alone, 1, rect_inset(caption_box(area), -labels.x / 2, -labels.y / 2))) {
        cut_top(&area, CAPTION_HEIGHT);
        f = fit_sheets(v, area, -1, v->angle);
    }
    if (v->lens.is_on)
        leave_room_for_lens(v, area, &f);
    return f;
}

float inset_label_size(const view *v, float unit)
{
    float room = unit * v->mesh.flat_room[0];
    return glm_clamp(room * 0.4F, LEAST_TEXT, fmaxf(19, room * 0.25F));
}

fit fit_apron(const view *v, rect area, int rows)
{
    float unit = apron_unit(&v->apron, &v->mesh, rows, v->tiled, v->angle, area);
    sheet sheets[1 + MAX_SIDES] = {
        {.mesh = &v->mesh, .tiled = v->tiled, .centre = rect_centre(area), .unit = unit}};
    sheet_turn(&sheets[0], v->angle);
    int flaps = apron_attach(&v->apron, rows, 1, sheets);
    if (plates_reach(sheets + 1, flaps, caption_box(area))) {
        cut_top(&area, CAPTION_HEIGHT);
        unit = apron_unit(&v->apron, &v->mesh, rows, v->tiled, v->angle, area);
    }
    return (fit){unit, inset_label_size(v, unit), rect_centre(area), v->angle};
}
