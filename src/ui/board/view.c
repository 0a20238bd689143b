#include "view.h"

#include "count.h"

#define DECLARE_KIND(NAME, name) extern const view_kind name##_view;
#define LIST_KIND(NAME, name) &name##_view,
TRI_VIEWS(DECLARE_KIND)
const view_kind *const view_kinds[TRI_VIEW_COUNT] = {TRI_VIEWS(LIST_KIND)};

void view_start(view *v, tri_view mode, bool motion)
{
    v->motion = false;
    camera_reset(&v->camera, 0, 0);
    framing_show_all(&v->framing, 0, 0);
    view_set_mode(v, mode, 0);
    tween_set(&v->landing, 1);
    tween_set(&v->trace, 1);
    tween_set(&v->light, 1);
    v->motion = motion;
}

double view_duration(const view *v, double seconds)
{
    return v->motion ? seconds : 0;
}

void view_set_board(view *v, const tri_board *board, bool shear, double now)
{
    v->stays_flat = tri_board_stays_flat(board);
    if (v->stays_flat) {
        view_set_mode(v, TRI_VIEW_NORTH, now);
        view_set_apron(v, TRI_APRON_OFF, now);
        view_settle(v, now);
    }
    mesh_home(board, v->to);
    for (int point = 0; point < tri_board_point_count(board); point++)
        v->from[point] = shear ? v->mesh.points[point] : v->to[point];
    mesh_build(&v->mesh, board, v->from);
    rim_measure(&v->mesh.rim, board);
    apron_build(&v->apron, &v->mesh);
    v->unfolding.length = 0;
    v->sheared = 0;
    v->wanted = -1;
    v->lens = (lens){.is_on = v->lens.is_on, .held = -1};
    if (!shear)
        framing_show_all(&v->framing, now, 0);
    tween_set(&v->shear, 0);
    tween_go(&v->shear, 1, now, 0, shear ? view_duration(v, SHORT_MOTION) : 0);
}

static const double flap_seconds = 0.15;
static const double longest_closing = 0.45;

void view_set_apron(view *v, tri_apron shown, double now)
{
    shown = v->stays_flat ? TRI_APRON_OFF : shown;
    bool on = shown == TRI_APRON_ON;
    v->lens.is_on = shown == TRI_APRON_LENS;
    if (on == (v->apron_room.to > 0))
        return;
    double seconds = view_duration(v, SHORT_MOTION);
    tween_go(&v->apron_room, on, now, 0, seconds);
    tween_go(&v->flaps, on && view_kinds[v->mode]->has_apron, now, 0, seconds);
}

/* The light sets off once the sheets lie open, and sooner if there is only one. */
static void run_light(view *v, double now)
{
    tween_set(&v->light, v->mode != TRI_VIEW_UNFOLDED || v->unfolding.length == 0);
    double opening = v->opened[v->mode].end - now;
    if (v->unfolding.leaf_count == 1)
        opening -= view_duration(v, 0.6 * view_kinds[v->mode]->seconds);
    tween_go(&v->light, 1, now, fmax(0, opening),
             view_duration(v, glm_clamp(0.09F * (float)v->unfolding.length, 0.7F, 2.5F)));
}

void view_set_path(view *v, tri_colour colour, const int *points, int length, double now)
{
    if (v->stays_flat || unfolding_is_of(&v->unfolding, colour, points, length))
        return;
    /* The mesh may be half-way through a shear. */
    mesh_build(&v->mesh, v->mesh.board, v->to);
    v->sheared = 1;
    unfold(&v->unfolding, &v->mesh, colour, points, length);
    run_light(v, now);
}

/* The old view closes to one sheet, that sheet flips if it must, and the new view opens. */
void view_set_mode(view *v, tri_view mode, double now)
{
    mode = v->stays_flat ? TRI_VIEW_NORTH : mode;
    const view_kind *kind = view_kinds[mode];
    bool shows_either =
        view_kinds[v->mode]->side == TRI_EQUATOR && tween_value(&v->opened[v->mode], now) == 1;
    bool flapped = kind->has_apron && v->apron_room.to > 0;
    double delay = flapped ? 0 : view_duration(v, flap_seconds * tween_value(&v->flaps, now));
    for (tri_view other = 0; other < TRI_VIEW_COUNT; other++) {
        double seconds =
            fmin(view_kinds[other]->seconds, longest_closing) * tween_value(&v->opened[other], now);
        if (other == mode)
            continue;
        tween_go(&v->opened[other], 0, now, 0, view_duration(v, seconds));
        delay = fmax(delay, view_duration(v, seconds));
    }
    tween_go(&v->flaps, flapped, now, flapped ? delay : 0,
             flapped ? view_duration(v, flap_seconds) : delay);
    if (kind->side != TRI_EQUATOR && shows_either)
        tween_set(&v->south, kind->side == TRI_SOUTH);
    else if (kind->side != TRI_EQUATOR)
        tween_go(&v->south, kind->side == TRI_SOUTH, now, delay,
                 view_duration(v, 1.25 * SHORT_MOTION));
    tween_go(&v->opened[mode], 1, now, fmax(delay, v->south.end - now),
             view_duration(v, kind->seconds));
    camera_end_tour(&v->camera, now);
    bool changed = mode != v->mode;
    v->mode = mode;
    if (changed)
        run_light(v, now);
}

void view_introduce(view *v, double now)
{
    const double whole = 0.9;
    const double opening = 0.8;
    if (!v->motion || v->mode != TRI_VIEW_NORTH)
        return;
    v->intro_end = now + whole + opening;
    tween_set(&v->opened[TRI_VIEW_GLOBE], 1);
    tween_go(&v->opened[TRI_VIEW_GLOBE], 0, now, whole, opening);
    tween_set(&v->camera.spin, -1);
    tween_go(&v->camera.spin, 0, now, 0, whole + opening / 2);
    float flaps = v->flaps.to;
    tween_set(&v->flaps, 0);
    tween_go(&v->flaps, flaps, now, whole + opening, flap_seconds);
}

static float facing_at_rest(const view *v, int point)
{
    return glms_mat3_mulv(camera_rotation(&v->camera, INFINITY, 1), v->to[point].sphere).z;
}

void view_reveal_point(view *v, int point, double now)
{
    v->wanted = point;
    v->or_twin = false;
    /* Zooming in pushes the rim out of the window. */
    float in_sight = 0.85F / fmaxf(1, v->camera.zoom.to);
    if (v->mode == TRI_VIEW_GLOBE && facing_at_rest(v, point) < sqrtf(1 - in_sight * in_sight))
        camera_face(&v->camera, v->to[point].sphere, now, view_duration(v, 2 * SHORT_MOTION));
}

void view_reveal_move(view *v, int move, double now)
{
    int point = tri_point_of(move);
    view_reveal_point(v, facing_at_rest(v, point) >= 0 ? point : tri_antipode(point), now);
    v->or_twin = true;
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
    tween *changes[] = {&v->shear,     &v->south,         &v->apron_room,   &v->flaps,
                        &v->light,     &v->framing.steps, &v->framing.zoom, &v->framing.x,
                        &v->framing.y, &v->lens.open,     &v->lens.x,       &v->lens.y};
    for (int i = 0; i < TRI_COUNT(changes); i++)
        tween_set(changes[i], changes[i]->to);
    for (int mode = 0; mode < TRI_VIEW_COUNT; mode++)
        tween_set(&v->opened[mode], v->opened[mode].to);
    if (now < v->intro_end)
        camera_reset(&v->camera, now, 0);
    v->intro_end = 0;
    camera_end_tour(&v->camera, now);
}

bool view_moving(const view *v, double now)
{
    for (int mode = 0; mode < TRI_VIEW_COUNT; mode++)
        if (tween_running(&v->opened[mode], now))
            return true;
    return tween_running(&v->apron_room, now) || tween_running(&v->flaps, now) ||
           tween_running(&v->light, now) || tween_running(&v->shear, now) ||
           tween_running(&v->south, now) || tween_running(&v->landing, now) ||
           tween_running(&v->trace, now) || framing_moving(&v->framing, now) ||
           lens_moving(&v->lens, now) ||
           (v->mode == TRI_VIEW_GLOBE && camera_moving(&v->camera, now));
}
