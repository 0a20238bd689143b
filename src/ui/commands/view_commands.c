#include "view_commands.h"

static const float turn_step = GLM_PIf / 12;

/* A held key sends the next step before this one has gathered speed, so it is a quick one. */
static void turn_globe(camera *cam, float spin, float tilt, double now, double seconds)
{
    pose goal = camera_goal(cam);
    bool turning = camera_moving(cam, now);
    if (turning)
        camera_turn(cam, goal, now, 0);
    float step = turning ? turn_step / 2 : turn_step;
    camera_turn(cam, (pose){goal.spin + spin * step, goal.tilt + tilt * step}, now, seconds);
}

tri_view flipped_view(const view *v)
{
    /* Asking for the unfolded view again folds it back. */
    if (v->mode == TRI_VIEW_UNFOLDED)
        return TRI_VIEW_UNFOLDED;
    return v->mode == TRI_VIEW_NORTH ? TRI_VIEW_SOUTH : TRI_VIEW_NORTH;
}

void view_command(view *v, const tri_game *game, action act, double now, change *c)
{
    double seconds = view_duration(v, SHORT_MOTION);
    if (act.kind == VIEW_FLIP && v->mode == TRI_VIEW_GLOBE) {
        camera_face_far_side(&v->camera, now, 2 * seconds);
    } else if (act.kind == VIEW_FLIP || act.kind == VIEW_SHOW) {
        c->view = act.kind == VIEW_SHOW ? act.value : (int)flipped_view(v);
        c->reveal_move = tri_game_last_move(game);
    } else if (act.kind == VIEW_REVEAL) {
        c->reveal_point = act.value;
    } else if (act.kind == GLOBE_ZOOM) {
        camera_zoom(&v->camera, act.value > 0 ? 1.2F : 1 / 1.2F, now, seconds / 2);
    } else if (act.kind == GLOBE_RESET) {
        camera_reset(&v->camera, now, 2 * seconds);
    } else {
        turn_globe(&v->camera, act.kind == GLOBE_SPIN ? (float)act.value : 0,
                   act.kind == GLOBE_TILT ? (float)act.value : 0, now, seconds / 2);
    }
}

const char *view_refusal(const view *v, action act)
{
    return act.kind >= GLOBE_SPIN && v->mode != TRI_VIEW_GLOBE ? _("That is for the Globe view")
                                                               : NULL;
}

bool view_is_on(const view *v, action act)
{
    return act.kind == VIEW_SHOW && (int)v->mode == act.value;
}

bool shows_finish(const view *v, const mode *m)
{
    return v->mode == TRI_VIEW_UNFOLDED && m->id == MODE_GAME &&
           tri_game_winner(m->game) != TRI_EMPTY;
}
