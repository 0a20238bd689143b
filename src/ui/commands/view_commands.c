#include "view_commands.h"

#include "game_rules.h"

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

static void frame_flat_view(framing *f, action act, double now, double seconds)
{
    float way = (float)act.value;
    if (act.kind == VIEW_TURN) {
        tween_go(&f->steps, f->steps.to + way, now, 0, seconds);
    } else if (act.kind == GLOBE_ZOOM) {
        framing_zoom(f, powf(1.3F, way), v2(0, 0), now, seconds / 2);
    } else if (act.kind == GLOBE_RESET) {
        /* In 24 steps every board has come full circle, so it need not unwind those. */
        tween_set(&f->steps, remainderf(tween_value(&f->steps, now), 24));
        tween_go(&f->steps, 0, now, 0, 2 * seconds);
        framing_show_all(f, now, 2 * seconds);
    } else {
        vec2s step = act.kind == GLOBE_SPIN ? v2(way, 0) : v2(0, -way);
        framing_look_at(f, v2_along(framing_middle(f, INFINITY), step, 0.15F / f->zoom.to), now,
                        seconds / 2);
    }
}

void view_command(view *v, const tri_game *game, action act, double now, change *c)
{
    double seconds = view_duration(v, SHORT_MOTION);
    if (act.kind == VIEW_SHOW && v->stays_flat) {
        change_say(c, _("This board is only shown flat"));
    } else if (act.kind == VIEW_FLIP && v->mode == TRI_VIEW_GLOBE) {
        camera_face_far_side(&v->camera, now, 2 * seconds);
    } else if (act.kind == VIEW_FLIP || act.kind == VIEW_SHOW) {
        c->view = act.kind == VIEW_SHOW ? act.value : (int)flipped_view(v);
        int last = tri_game_last_move(game);
        tri_zone side = view_kinds[v->mode]->side;
        /* The globe opens on the hemisphere that was in sight. */
        if (c->view == TRI_VIEW_GLOBE && v->mode != TRI_VIEW_GLOBE && side != TRI_EQUATOR &&
            last >= 0 && tri_board_zone(tri_game_board(game), tri_point_of(last)) != TRI_EQUATOR)
            c->reveal_point = tri_point_of(last) + (side == TRI_SOUTH);
        else
            c->reveal_move = last;
    } else if (act.kind == VIEW_REVEAL) {
        c->reveal_point = act.value;
    } else if (v->mode != TRI_VIEW_GLOBE) {
        frame_flat_view(&v->framing, act, now, seconds);
    } else if (act.kind == GLOBE_ZOOM) {
        camera_zoom(&v->camera, act.value > 0 ? 1.2F : 1 / 1.2F, now, seconds / 2);
    } else if (act.kind == GLOBE_RESET) {
        camera_reset(&v->camera, now, 2 * seconds);
    } else {
        turn_globe(&v->camera, act.kind == GLOBE_TILT ? 0 : (float)act.value,
                   act.kind == GLOBE_TILT ? (float)act.value : 0, now, seconds / 2);
    }
}

const char *view_refusal(const view *v, action act)
{
    bool moves = act.kind == GLOBE_SPIN || act.kind == GLOBE_TILT;
    return moves && v->mode != TRI_VIEW_GLOBE && !framing_is_zoomed(&v->framing)
               ? _("That is for the Globe view")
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

void begin_intro(view *v, const tri_game *game, const start_options *play, double now)
{
    if (!play->file && !play->host && !play->join && tri_game_rules(game)->has_twins)
        view_introduce(v, now);
}

bool interrupt_intro(view *v, event_kind kind, double now)
{
    if (now >= v->intro_end || kind == EVENT_LEAVE || kind == EVENT_FULL_SCREEN)
        return false;
    /* A window that opens under a resting mouse is told of one move. */
    if (kind == EVENT_MOVE && !v->has_met_mouse) {
        v->has_met_mouse = true;
        return false;
    }
    view_settle(v, now);
    return true;
}
