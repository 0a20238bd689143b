/* The one table of commands, which buttons, keys, the menu and the help all read. */
#ifndef COMMANDS_H
#define COMMANDS_H

#include "view_list.h"
#include "widgets/widgets.h"

/* What the digits tell, from 1 on. */
typedef enum reading {
    READ_NEIGHBOURS,
    READ_GROUP,
    READ_LAST_MOVE,
    READ_BLACK,
    READ_WHITE,
    READ_WAYS,
    READ_CLOCKS,
    READ_MARKS,
    READ_AGAIN,
    READING_COUNT
} reading;

typedef enum command_id {
    DO_BOARD,
    DO_NEW,
    DO_COMPUTER,
    DO_REMATCH,
    DO_HANDICAP_REMATCH,
    DO_PAUSE,
    DO_DROP_CLOCK,
    DO_PLAYERS,
    DO_PEOPLE,
    DO_ENGINES,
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
    DO_INFORMATION,
    DO_HINT,
    DO_ANALYSE,
    DO_FAIRNESS,
    DO_MOVE_NOW,
    DO_REVIEW,
    DO_STORY,
    DO_DIAMOND,
    DO_HEX,
    DO_TILE,
    DO_FLIP,
    DO_APRON,
    DO_VIEW, /* plus a tri_view */
    DO_UNFOLD = DO_VIEW + TRI_VIEW_UNFOLDED,
    DO_TURN_BOARD = DO_VIEW + TRI_VIEW_COUNT,
    DO_TURN_LEFT,
    DO_TURN_RIGHT,
    DO_TURN_UP,
    DO_TURN_DOWN,
    DO_ZOOM_IN,
    DO_ZOOM_OUT,
    DO_RESET_GLOBE,
    DO_MOVE_LIST,
    DO_TREE,
    DO_NUMBERS,
    DO_COORDINATES,
    DO_BORDERS,
    DO_FAR_SIDE,
    DO_MOTION,
    DO_SOUND,
    DO_NEEDS,
    DO_COACH,
    DO_UNFOLD_WINS,
    DO_PONDER,
    DO_BOARD_ONLY,
    DO_SETTINGS,
    DO_LARGER,
    DO_SMALLER,
    DO_NORMAL_SIZE,
    DO_FULL_SCREEN,
    DO_OPEN,
    DO_GAMES,
    DO_SAVE,
    DO_SAVE_AS,
    DO_COPY,
    DO_COPY_LINK,
    DO_PASTE,
    DO_EXPORT,
    DO_FRIEND,
    DO_INVITE,
    DO_CHAT,
    DO_CALL_OFF,
    DO_LEAVE,
    DO_READ, /* plus a reading */
    DO_EXPLORE = DO_READ + READING_COUNT,
    DO_THEOREMS,
    DO_LESSONS,
    DO_PUZZLES,
    DO_RATED,
    DO_HELP,
    DO_MENU,
    DO_QUIT,
    COMMAND_COUNT
} command_id;

typedef struct command {
    const char *label;
    const char *tip; /* what it does, in a few words; NULL if the label says it */
    int key;
    request request;
    action_kind leads_to; /* the command is refused when the session would refuse this */
    const char *icon;
    int other_key;
    bool repeats;    /* while its key is held */
    bool in_dialogs; /* its key works while a dialog is open */
    bool is_live;    /* it needs the network */
} command;

/* How a command stands now. */
typedef struct command_state {
    const char *refusal; /* why it cannot be done, or NULL */
    bool on;
    int key; /* that leads to it */
    const char *label, *tip;
    bool hidden; /* it has no button or entry now, though its key works */
} command_state;

/* With its label and tip in the player's language. */
command command_of(int id);

/* Whether the platform can do that command, and lets Tri have that key. */
bool offers_command(host_traits platform, int id);
bool offers_key(host_traits platform, int code);

/* COMMAND_COUNT if there is none. */
command_id command_for_key(int code);

/* `states` are those of all commands. */
widget command_widget(const command_state *states, int id);

#endif
