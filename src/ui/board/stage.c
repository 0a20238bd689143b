/* Laying out a view at one moment. */
#include "fit.h"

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

void view_stage(view *v, rect area, double now, stage *out)
{
    shear_mesh(v, now);
    fit single = fit_single(v, rect_inset(area, 10, 6));
    float south = tween_value(&v->south, now);
    *out = (stage){.area = area,
                   .now = now,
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
    for (int mode = 0; mode < TRI_VIEW_COUNT; mode++) {
        float opened = tween_value(&v->opened[mode], now);
        if (opened > 0 && view_kinds[mode]->lay_out) {
            view_kinds[mode]->lay_out(v, opened, out);
            break;
        }
    }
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
