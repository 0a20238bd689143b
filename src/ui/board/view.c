#include "view.h"

static const double wrap_seconds = 0.45;

void view_start(view *v, tri_view mode, bool motion)
{
    v->motion = false;
    camera_reset(&v->camera, 0, 0);
    view_set_mode(v, mode, 0);
    tween_set(&v->landing, 1);
    tween_set(&v->trace, 1);
    v->motion = motion;
}

double view_duration(const view *v, double seconds)
{
    return v->motion ? seconds : 0;
}

void view_set_board(view *v, const tri_board *board, bool shear, double now)
{
    mesh_home(board, v->to);
    for (int point = 0; point < tri_board_point_count(board); point++)
        v->from[point] = shear ? v->mesh.points[point] : v->to[point];
    mesh_build(&v->mesh, board, v->from);
    v->sheared = 0;
    tween_set(&v->shear, 0);
    tween_go(&v->shear, 1, now, 0, shear ? view_duration(v, SHORT_MOTION) : 0);
}

/* The globe grows out of the north view, so the other flat views pass through that. */
void view_set_mode(view *v, tri_view mode, double now)
{
    double slide = view_duration(v, SHORT_MOTION);
    double wrap = view_duration(v, wrap_seconds);
    bool gathered = tween_value(&v->south, now) == 0 && tween_value(&v->split, now) == 0;
    double unwrap = mode == TRI_VIEW_GLOBE ? 0 : wrap * tween_value(&v->wrap, now);
    if (mode == TRI_VIEW_GLOBE)
        tween_go(&v->wrap, 1, now, gathered ? 0 : slide, wrap);
    else
        tween_go(&v->wrap, 0, now, 0, unwrap);
    tween_go(&v->split, mode == TRI_VIEW_BOTH, now, unwrap, slide);
    /* South and Both share a sheet, which needs no flip. */
    if (mode != TRI_VIEW_BOTH && tween_value(&v->split, now) == 1)
        tween_set(&v->south, mode == TRI_VIEW_SOUTH);
    else if (mode != TRI_VIEW_BOTH)
        tween_go(&v->south, mode == TRI_VIEW_SOUTH, now, unwrap, slide * 1.25);
    camera_end_tour(&v->camera, now);
    v->mode = mode;
}

static float facing_at_rest(const view *v, int point)
{
    return glms_mat3_mulv(camera_rotation(&v->camera, INFINITY, 1), v->to[point].sphere).z;
}

void view_reveal_point(view *v, int point, double now)
{
    /* Zooming in pushes the rim out of the window. */
    float in_sight = 0.85F / fmaxf(1, v->camera.zoom.to);
    if (v->mode == TRI_VIEW_GLOBE && facing_at_rest(v, point) < sqrtf(1 - in_sight * in_sight))
        camera_face(&v->camera, v->to[point].sphere, now, view_duration(v, 2 * SHORT_MOTION));
}

void view_reveal_move(view *v, int move, double now)
{
    int point = tri_point_of(move);
    view_reveal_point(v, facing_at_rest(v, point) >= 0 ? point : tri_antipode(point), now);
}

void view_follow_loop(view *v, const int *loop, int length, double now)
{
    vec3s places[TRI_MAX_POINTS];
    for (int i = 0; i < length; i++)
        places[i] = v->to[loop[i]].sphere;
    if (v->mode == TRI_VIEW_GLOBE && v->motion && length > 0)
        camera_tour(&v->camera, places, length, now);
}

void view_settle(view *v, double now)
{
    tween *changes[] = {&v->shear, &v->south, &v->split, &v->wrap};
    for (int i = 0; i < 4; i++)
        tween_set(changes[i], changes[i]->to);
    camera_end_tour(&v->camera, now);
}

bool view_moving(const view *v, double now)
{
    return tween_running(&v->shear, now) || tween_running(&v->south, now) ||
           tween_running(&v->split, now) || tween_running(&v->wrap, now) ||
           tween_running(&v->landing, now) || tween_running(&v->trace, now) ||
           (v->mode == TRI_VIEW_GLOBE && camera_moving(&v->camera, now));
}
