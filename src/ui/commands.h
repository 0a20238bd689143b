/* The one table of commands, which buttons, keys, the menu and the help all read. */
#ifndef COMMANDS_H
#define COMMANDS_H

#include "widgets/widgets.h"

typedef enum command_id {
    DO_NEW,
    DO_REMATCH,
    DO_PLAYERS,
    DO_SWAP,
    DO_RESIGN,
    DO_UNDO,
    DO_REDO,
    DO_FIRST,
    DO_BACK,
    DO_FORWARD,
    DO_LAST,
    DO_PREVIOUS_VARIATION,
    DO_NEXT_VARIATION,
    DO_PROMOTE,
    DO_DELETE,
    DO_COMMENT,
    DO_HINT,
    DO_ANALYSE,
    DO_MOVE_NOW,
    DO_REVIEW,
    DO_DIAMOND,
    DO_HEX,
    DO_TILE,
    DO_NORTH,
    DO_SOUTH,
    DO_FLIP,
    DO_BOTH,
    DO_GLOBE,
    DO_TURN_LEFT,
    DO_TURN_RIGHT,
    DO_TURN_UP,
    DO_TURN_DOWN,
    DO_ZOOM_IN,
    DO_ZOOM_OUT,
    DO_RESET_GLOBE,
    DO_MOVE_LIST,
    DO_NUMBERS,
    DO_COORDINATES,
    DO_BORDERS,
    DO_FAR_SIDE,
    DO_MOTION,
    DO_LARGER,
    DO_SMALLER,
    DO_NORMAL_SIZE,
    DO_FULL_SCREEN,
    DO_OPEN,
    DO_RECENT,
    DO_SAVE,
    DO_SAVE_AS,
    DO_COPY,
    DO_PASTE,
    DO_EXPORT,
    DO_EXPLORE,
    DO_LESSONS,
    DO_HELP,
    DO_MENU,
    DO_QUIT,
    COMMAND_COUNT
} command_id;

typedef struct command {
    const char *label;
    const char *tip; /* what it does, in a few words */
    int key;
    action action;
    /* Both get the action's value, and may be NULL. */
    const char *(*refusal)(const app *a, int value); /* why it cannot be done now, or NULL */
    bool (*checked)(const app *a, int value);
    int other_key;
    bool repeats;    /* while its key is held */
    bool in_dialogs; /* its key works while a dialog is open */
} command;

extern const command commands[COMMAND_COUNT];

/* COMMAND_COUNT if there is none. */
command_id command_for_key(int code);

/* Runs it, or says why not. */
void run_command(app *a, int id);

bool command_is_checked(const app *a, command_id id);
widget command_widget(const app *a, command_id id, rect box);

/* `text` NULL takes the command's label. */
void command_button(app *a, command_id id, rect box, button_look look, const char *text);

#endif
