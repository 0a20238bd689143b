/* What can be done to a session. An action is plain data, and owns nothing that it points to. */
#ifndef ACTION_H
#define ACTION_H

#include "seat.h"
#include "time_control.h"

#include <stdint.h>
#include <tri/sgf.h>

/* The modes. The row `lesson` is modes/lesson_mode.c. */
#define MODES(ROW)                                                                                 \
    ROW(GAME, game)                                                                                \
    ROW(LESSON, lesson) ROW(EXPLORE, explore) ROW(PUZZLE, puzzle) ROW(THEOREM, theorem)

#define MODE_ID(ID, name) MODE_##ID,
typedef enum mode_id { MODES(MODE_ID) MODE_COUNT } mode_id;

/* A "way" is -1 for back and 1 for on. */
typedef enum action_kind {
    ACT_NONE,
    ACT_POLL,  /* takes in what the computer has found */
    ACT_STOP,  /* hurries or pauses the computer, or ends the adviser's task */
    ACT_ENTER, /* `mode`, which gets `value`; MODE_GAME leaves any other */
    ACT_TOGGLE_MODE,
    ACT_COVER, /* `value` says whether a dialog hides the board, which holds the clock */

    /* --- On the list of other engines, whose numbers are the `value` */
    ACT_PUT_PROGRAM, /* `program` is added or replaced, and checked */
    ACT_REMOVE_PROGRAM,
    ACT_CHECK_PROGRAM,
    ACT_ANALYST, /* on or off */

    /* --- On the board that is shown */
    ACT_CHOOSE,      /* the point `value` */
    ACT_CHOOSE_NAME, /* the point, swap or resignation that `text` names */
    ACT_STYLE,
    ACT_STEP,        /* one step, the way `value` */
    ACT_STEP_TO_END, /* the way `value` */
    ACT_UNDO,        /* the way `value`, up to a human's turn */
    ACT_ANALYSE,     /* on or off */
    ACT_BORDERS,     /* on or off */
    ACT_SAVE_AS,     /* at the path `text` */

    /* --- These replace the game in progress */
    ACT_NEW_GAME,    /* from `setup` */
    ACT_OPEN_FILE,   /* at the path `text` */
    ACT_OPEN_TEXT,   /* `text`, which came from the text_origin `value` */
    ACT_OPEN_ONE,    /* of `games`, at the index `value` */
    ACT_OPEN_OFFER,  /* the game that the last opening offered */
    ACT_OPEN_AGAIN,  /* the last file's game, with the encoding `text` */
    ACT_OPEN_RECENT, /* the one with that `id` */
    ACT_PLAY_ON,     /* from the position that is shown, with the colour `value` to move */
    ACT_REPLACE,     /* by the waiting game, although the old one cannot be kept */

    /* --- Live games */
    ACT_HOST, /* from `live` */
    ACT_JOIN, /* from `live` */
    ACT_RECONNECT,
    ACT_LEAVE,
    ACT_INVITE, /* does nothing: it is refused unless there is an invitation to pass on */
    ACT_ANSWER, /* the other player's offer, with yes if `value` */
    ACT_CHAT,   /* `text` */

    /* --- These need the game in progress to be on the board */
    ACT_FIRST_IN_GAME,
    ACT_PLAY = ACT_FIRST_IN_GAME, /* the move `value` */
    ACT_REMATCH, /* with the colours exchanged if `value`, from `setup`; without one, as before */
    ACT_PAUSE,   /* or resume */
    ACT_DROP_CLOCK,
    ACT_LIFT,         /* takes back the handicap stone that was placed last */
    ACT_SEAT_PLAYERS, /* the names and seats of `setup` */
    ACT_COMMENT,      /* `text` becomes the comment of `node` */
    ACT_INFORMATION,  /* `texts` by tri_info */
    ACT_TOOL,         /* `value` is the tri_markup_type that clicks add, or NO_TOOL */
    ACT_MARK,         /* the point `value`, with the tool */
    ACT_SAVE,         /* in the file that it belongs to */
    ACT_ASK_NAME,     /* for a copy, because that file cannot take it */
    ACT_GO_TO,        /* `node` */
    ACT_GO_TO_ROW,    /* `value` of the line */
    ACT_VARIATION,    /* the way `value` */
    ACT_PROMOTE,
    ACT_DELETE,
    ACT_MOVE_NOW,
    ACT_HINT,
    ACT_REVIEW,
    ACT_CLOSE_REVIEW,
    ACT_MISTAKE, /* goes to just before the review's step `value` */
    ACT_NEXT_MISTAKE,
    ACT_TRY_AGAIN, /* the player's mistakes, as puzzles */

    /* A mode numbers its own actions from here. */
    ACT_OF_MODE
} action_kind;

typedef enum text_origin { FROM_CLIPBOARD, FROM_ELSEWHERE } text_origin;

typedef struct game_setup {
    tri_kind kind;
    int size;
    tri_style style;
    bool swap;
    const char *names[2]; /* Black's and White's */
    tri_seat seats[2];
    bool rated;
    tri_time_control clock;
    int handicap; /* Black's stones, which must fit the board; they switch the swap rule off */
    bool places_freely; /* Black places them, unless that is the computer */
} game_setup;

typedef struct live_setup {
    const char *place; /* a host's [ADDRESS:]PORT, or a guest's invitation */
    const char *name;  /* NULL for the one that was given last */
    /* A host's. */
    tri_colour colour;
    bool plays_on;         /* from the position on the board */
    bool may_be_forwarded; /* the address need not be this computer's */
} live_setup;

typedef struct action {
    int kind;
    int value;
    mode_id mode;
    bool confirmed; /* the player has said yes to the question that it raises */
    const char *text;
    const char *const *texts;
    const int *indices;
    tri_node *node;
    const game_setup *setup;
    const live_setup *live;
    tri_collection *games;
    int64_t id;
    const struct tri_program *program;
} action;

#endif
