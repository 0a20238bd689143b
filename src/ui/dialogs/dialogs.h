/* Dialogs. One is open at a time, and a question may lie on top of it. */
#ifndef DIALOGS_H
#define DIALOGS_H

#include "board/view.h"
#include "errors.h"
#include "files.h"
#include "sitting.h"
#include "widgets/widgets.h"

#include <tri/sgf.h>

typedef struct dialog {
    void (*draw)(app *a);
    void (*accept)(app *a); /* what Enter does; NULL just closes */
    int key;                /* the key that opened it, which closes it too; or KEY_NONE */
    bool is_menu;
    bool (*holds_work)(const app *a);       /* whether Esc should ask first; or NULL */
    void (*type)(app *a, const char *text); /* gets what is typed outside any field; or NULL */
} dialog;

typedef struct game_form {
    bool players_only;
    tri_kind kind;
    int size;
    int digit; /* the last that was typed, which may start a size of two */
    tri_style style;
    bool swap;
    field names[2];
    int levels[2];
} game_form;

typedef enum browse_purpose { BROWSE_OPEN, BROWSE_SAVE, BROWSE_EXPORT } browse_purpose;

typedef struct browser {
    browse_purpose purpose;
    char *folder;
    tri_listing listing;
    int *rows; /* the entries that show */
    int row_count;
    bool all_files;
    field name;
    char *chosen; /* the path that is to be overwritten */
} browser;

typedef enum help_page { HELP_RULES, HELP_KEYS, HELP_LESSONS } help_page;

typedef struct reading {
    const char *title;
    pen style;
    tri_buffer text;
} reading;

typedef struct question {
    const char *title, *yes;
    tri_buffer text;
    action action;
    widget focus; /* to go back to */
} question;

typedef struct dialogs {
    const dialog *open, *asking;
    rect box;           /* of the topmost, as of the last frame */
    scroller scroll;    /* of the open one */
    tri_buffer problem; /* why the open one's last attempt failed */

    question question;
    game_form form;
    browser browser;
    tri_collection *games;
    tri_recent recent[TRI_MAX_RECENT];
    int recent_count;
    field comment;
    tri_node *commented;
    reading reading;
    help_page page;
    tri_game *example;
    view *example_view;
    tri_document waiting; /* a game that will replace the one in progress, if the player agrees */
    sitting waiting_score;
} dialogs;

/* --- dialogs.c */

const dialog *top_dialog(const dialogs *d);
void open_dialog(app *a, const dialog *kind);
void accept_dialog(app *a, int unused);
void close_dialog(app *a, int unused);
void escape_dialog(app *a);
void close_all_dialogs(app *a);
void click_beside_dialog(app *a, vec2s at);
void draw_dialogs(app *a);
void dialogs_free(dialogs *d);

/* Draws a dialog's frame, as large as fits, and returns its inside below the title. */
rect dialog_frame(app *a, float width, float height, const char *title);

/* Draws the last row: Cancel and a button that accepts, or Close alone if `accept` is NULL. */
void dialog_buttons(app *a, rect row, const char *accept);

/* Cuts that row off the bottom, and draws above it why the last attempt failed. */
rect dialog_footer(app *a, rect *inside);

/* Asks before doing something that cannot be undone. The safe answer has the focus. */
void ask(app *a, const char *title, const char *yes, action act, const char *format, ...)
    TRI_PRINTF(5, 6);

/* --- The dialogs themselves, each in its own file */

void open_new_game(app *a, int unused);
void open_players(app *a, int unused);
void open_menu(app *a, int unused);
void open_help(app *a, int page);
void open_browser(app *a, int purpose);
void browser_free(browser *b);
void open_recent(app *a, int unused);
void open_game_list(app *a, tri_collection *games); /* takes over the games */
void open_comment(app *a, int unused);
void keep_open_comment(app *a);
void open_text(app *a, const char *title, pen style, const char *text); /* copies only the text */

#endif
