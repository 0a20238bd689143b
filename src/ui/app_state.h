/* The application's state, and the few changes that every part of it makes. */
#ifndef APP_STATE_H
#define APP_STATE_H

#include "app.h"
#include "board/scene.h"
#include "computer.h"
#include "dialogs/dialogs.h"
#include "errors.h"
#include "explore.h"
#include "lesson.h"
#include "panels/panels.h"
#include "review.h"
#include "sitting.h"

/* A press of the mouse, until it is released. */
typedef struct gesture {
    bool down;
    bool on_board;
    bool on_scroll_bar;
    bool dragged; /* it has been too far from its start to be a click */
    bool doubled;
    const dialog *dialog; /* that was on top at the start */
    vec2s start, last;
    int point;   /* under the start, or -1 */
    bool placed; /* it put a stone on that point, and the mouse has not left it since */
    pose pose;   /* of the globe at the start */
} gesture;

struct app {
    host host;
    double now;
    vec2s pixels;
    float density;
    bool full_screen, quit;

    char *folder;
    tri_store *store;
    tri_settings settings;
    bool game_unsaved, settings_unsaved;

    tri_document session; /* the game in progress */
    sitting sitting;
    /* Each of these two, while it has a game, is shown in place of the game in progress. */
    lesson_run lesson;
    exploration explore;
    computer computer;
    review review;

    view view;
    stage stage; /* as of the last frame */
    widgets widgets;
    bool frame_is_stale;
    gesture gesture;
    char typed[16];
    int last_key;
    tri_buffer notice;
    bool notice_is_trouble;
    bool offer_lessons;
    move_list move_list;
    dialogs dialogs;
};

/* The game on the board. */
tri_game *shown_game(const app *a);
bool shows_own_game(const app *a);

/* The largest scale setting at which everything fits the window. */
float app_largest_scale(const app *a);

/* In notice.c. A message under the board, which stays until the player does something else. */
void notify(app *a, const char *format, ...) TRI_PRINTF(2, 3);
void notify_trouble(app *a, const char *message);
void forget_notice(app *a);

typedef enum change {
    CHANGE_MOVE, /* one has been played */
    CHANGE_REDO, /* a step forward in the history */
    CHANGE_JUMP, /* to anywhere else in the same game */
    CHANGE_STYLE,
    CHANGE_GAME /* another game is on the board */
} change;

/* In change.c. To be called after every change to the shown game's position or place. */
void game_changed(app *a, change kind);

/* --- frame.c */

/* The point that the player is asking about, by mouse, by typing or through a word; or -1. */
int pointed_point(const app *a, int *sheet_index);

/* The shown game with the settings, and nothing that follows the pointer. */
scene plain_scene(const app *a);

#endif
