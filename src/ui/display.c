#include "display.h"

#include "count.h"

static const float turn_step = GLM_PIf / 12;
static const float scales[] = {0.5F, 0.67F, 0.8F, 0.9F, 1, 1.1F, 1.25F, 1.5F, 1.75F, 2, 2.5F, 3, 4};

static double short_motion(const app *a)
{
    return view_duration(&a->view, SHORT_MOTION);
}

void set_view(app *a, int mode)
{
    view_set_mode(&a->view, (tri_view)mode, a->now);
    if (tri_game_last_move(shown_game(a)) >= 0)
        view_reveal_move(&a->view, tri_game_last_move(shown_game(a)), a->now);
    if (!a->lesson.game) {
        a->settings.view = (tri_view)mode;
        a->settings_unsaved = true;
    }
}

bool has_view(const app *a, int mode)
{
    return (int)a->view.mode == mode;
}

void flip_view(app *a, int unused)
{
    (void)unused;
    if (a->view.mode == TRI_VIEW_GLOBE)
        camera_face_far_side(&a->view.camera, a->now, 2 * short_motion(a));
    else
        set_view(a, a->view.mode == TRI_VIEW_NORTH ? TRI_VIEW_SOUTH : TRI_VIEW_NORTH);
}

/* A held key sends the next step before this one has gathered speed, so it is a quick one. */
static void turn_globe(app *a, float spin, float tilt)
{
    pose goal = camera_goal(&a->view.camera);
    bool turning = camera_moving(&a->view.camera, a->now);
    if (turning)
        camera_turn(&a->view.camera, goal, a->now, 0);
    float step = turning ? turn_step / 2 : turn_step;
    camera_turn(&a->view.camera, (pose){goal.spin + spin * step, goal.tilt + tilt * step}, a->now,
                short_motion(a) / 2);
}

void spin_globe(app *a, int way)
{
    turn_globe(a, (float)way, 0);
}

void tilt_globe(app *a, int way)
{
    turn_globe(a, 0, (float)way);
}

void zoom_globe(app *a, int way)
{
    camera_zoom(&a->view.camera, way > 0 ? 1.2F : 1 / 1.2F, a->now, short_motion(a) / 2);
}

void reset_globe(app *a, int unused)
{
    (void)unused;
    camera_reset(&a->view.camera, a->now, 2 * short_motion(a));
}

const char *globe_refusal(const app *a, int unused)
{
    (void)unused;
    return a->view.mode == TRI_VIEW_GLOBE ? NULL : "That is for the Globe view";
}

void toggle_setting(app *a, int offset)
{
    bool *setting = (bool *)((char *)&a->settings + offset);
    *setting = !*setting;
    a->settings_unsaved = true;
    a->view.motion = a->settings.motion;
}

bool setting_is_on(const app *a, int offset)
{
    return *(const bool *)((const char *)&a->settings + offset);
}

void toggle_borders(app *a, int unused)
{
    (void)unused;
    if (a->explore.game)
        a->explore.borders = !a->explore.borders;
    else
        toggle_setting(a, offsetof(tri_settings, borders));
}

bool shows_borders(const app *a, int unused)
{
    (void)unused;
    return a->explore.game ? a->explore.borders : a->settings.borders;
}

/* The next scale from the one in force, or 0 if there is none that fits the window. */
static float next_scale(const app *a, int way)
{
    float now = app_scale(a) / a->density;
    for (int i = 0; i < TRI_COUNT(scales); i++) {
        float scale = scales[way > 0 ? i : TRI_COUNT(scales) - 1 - i];
        if ((scale - now) * (float)way > 0.01F)
            return way < 0 || scale <= app_largest_scale(a) ? scale : 0;
    }
    return 0;
}

void change_scale(app *a, int way)
{
    a->settings.scale = way ? round(next_scale(a, way) * 100.0) / 100 : 1;
    a->settings_unsaved = true;
    notify(a, "Interface at %.0f%%", a->settings.scale * 100);
}

const char *scale_refusal(const app *a, int way)
{
    if (next_scale(a, way) > 0)
        return NULL;
    return way > 0 ? "The interface is as large as this window has room for"
                   : "The interface is as small as it goes";
}

void toggle_full_screen(app *a, int unused)
{
    (void)unused;
    a->full_screen = !a->full_screen;
}

bool is_full_screen(const app *a, int unused)
{
    (void)unused;
    return a->full_screen;
}
