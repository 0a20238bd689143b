/* The whole application, without a window system: events go in and a draw list comes out.
 * Times are seconds on any clock that does not run backwards. */
#ifndef APP_H
#define APP_H

#include "access/nodes.h"
#include "board/view.h"
#include "preferences.h"
#include "session.h"
#include "widgets/widgets.h"

typedef struct app app;

/* What the command line asked for. */
typedef struct launch {
    const char *folder; /* of My games and the settings */
    start_options play;
    look_options look;
    uint64_t seed;
    int simulations;  /* as in environment.h */
    bool has_network; /* likewise */
} launch;

/* What the window should be like. */
typedef struct window_state {
    char title[256];
    char trouble[1024]; /* with a live game's connection, for the terminal; or "" */
    bool full_screen;
    bool quit;
} window_state;

/* Trouble with a file does not stop the start: it shows in the window, and app_trouble has it. */
app *app_new(const host *system, const launch *start, double now);
void app_free(app *a);
const char *app_trouble(const app *a);

/* The size in pixels, and the pixels to one of the window system's points. */
void app_resize(app *a, int width, int height, float density);

/* The pixels to one of the draw list's units. */
float app_scale(const app *a);

void app_remember_window(app *a, int width, int height, bool maximised);
const tri_settings *app_settings(const app *a);
void app_window_state(const app *a, window_state *state);

/* Positions are in pixels. */
void app_event(app *a, event e, double now);

/* Does what a widget with that request would, for a test that goes through the tables. */
void app_request(app *a, request r);

/* Takes in what the computer has found. Call it after the host's wake, and before each frame. */
void app_wake(app *a, double now);

/* The list holds until the next call of any of these functions. */
const draw_list *app_frame(app *a, double now);

/* The screen for a screen reader, with what is to be said since the last call. It holds until the
 * next. Before the first call nothing is done for one. */
const access_tree *app_access(app *a);

/* The seconds until the next frame is due: 0 during motion, and INFINITY when idle. */
double app_time_to_next_frame(const app *a);

/* Keeps a comment that is being typed, and saves. */
void app_finish(app *a);

/* Writes the autosave and the settings if they have changed. True if that has changed the frame. */
bool app_save(app *a);

/* For reading only. The last two are as of the last frame. */
const struct dialog *app_dialog(const app *a); /* the one on top, or NULL */
const session *app_session(const app *a);
const stage *app_stage(const app *a);
const widgets *app_widgets(const app *a);

#endif
