/* What can be done to a session. An action is plain data, and owns nothing that it points to. Its
 * row in actions.c says what it needs; the order here means nothing. */
#ifndef ACTION_H
#define ACTION_H

#include "match.h"

#include <stdint.h>
#include <tri/sgf.h>

/* The modes. The row `lesson` is modes/lesson/lesson_mode.c. */
#define MODES(ROW)                                                                                 \
    ROW(GAME, game)                                                                                \
    ROW(LESSON, lesson)                                                                            \
    ROW(EXPLORE, explore)                                                                          \
    ROW(PUZZLE, puzzle) ROW(THEOREM, theorem) ROW(PLAYOUT, playout) ROW(STORY, story)

#define MODE_ID(ID, name) MODE_##ID,
typedef enum mode_id { MODES(MODE_ID) MODE_COUNT } mode_id;

/* A `value` that is a direction is -1 for back and 1 for on. */
typedef enum action_kind {
    ACT_NONE,
    ACT_POLL,  /* takes in what the other players and the adviser have done */
    ACT_STOP,  /* hurries or pauses the computer, or ends the adviser's task */
    ACT_ENTER, /* `mode`, which gets `value`; MODE_GAME leaves any other */
    ACT_TOGGLE_MODE,
    ACT_COVER, /* `value` says whether a dialog hides the board, which holds the clock */

    /* --- The list of other engines, whose numbers are the `value` */
    ACT_PUT_PROGRAM, /* `program` is added or replaced, and checked */
    ACT_REMOVE_PROGRAM,
    ACT_CHECK_PROGRAM,
    ACT_ANALYST, /* on or off */

    /* --- Playing */
    ACT_CHOOSE,      /* the point `value` */
    ACT_CHOOSE_NAME, /* the point, swap or resignation that `text` names */
    ACT_PLAY,        /* the move `value` */
    ACT_STYLE,
    ACT_REMATCH,   /* with the colours exchanged if `value`, from `setup`; without one, as before */
    ACT_SWAP_RULE, /* `value` is the players' lasting answer; then the rematch begins */
    ACT_PAUSE,     /* or resume */
    ACT_DROP_CLOCK,
    ACT_SEAT_PLAYERS, /* the names and seats of `setup` */
    ACT_MOVE_NOW,

    /* --- The history */
    ACT_STEP,        /* in the direction `value` */
    ACT_STEP_TO_END, /* likewise */
    ACT_UNDO,        /* likewise, up to a human's turn */
    ACT_GO_TO,       /* `node` */
    ACT_GO_TO_ROW,   /* `value` of the line */
    ACT_VARIATION,   /* in the direction `value` */
    ACT_PROMOTE,
    ACT_DELETE,

    /* --- Notes */
    ACT_COMMENT,     /* `text` becomes the comment of `node`; it was typed over `was`, if given */
    ACT_INFORMATION, /* `texts` by tri_info */
    ACT_TOOL,        /* `value` is the tri_markup_type that clicks add, or NO_TOOL */
    ACT_MARK,        /* the point `value`, with the tool */
    ACT_BORDERS,     /* on or off */

    /* --- Advice */
    ACT_ANALYSE, /* on or off */
    ACT_HINT,
    ACT_FAIRNESS, /* of each first move, on or off */
    ACT_REVIEW,
    ACT_CLOSE_REVIEW,
    ACT_MISTAKE, /* goes to just before the review's step `value` */
    ACT_NEXT_MISTAKE,
    ACT_STORY,     /* of the finished game */
    ACT_TRY_AGAIN, /* the player's mistakes, as puzzles */

    /* --- Other games */
    ACT_NEW_GAME,     /* from `setup`; with `value`, its swap rule is a lasting answer */
    ACT_RESIGN_RATED, /* the game `id`, for a new rated one of the kind `value` */
    ACT_PLAY_ON,      /* from the position that is shown, with the colour `value` to move */
    ACT_OPEN_FILE,    /* at the path `text` */
    ACT_OPEN_TEXT,    /* `text`, which came from the text_origin `value` */
    ACT_OPEN_ONE,     /* of `games`, at the index `value` */
    ACT_OPEN_OFFER,   /* the game that the last opening offered */
    ACT_OPEN_AGAIN,   /* the last file's game, with the encoding `text` */
    ACT_OPEN_GAME,    /* `id` of My games */
    ACT_TAKE_LINK,    /* the one in doubt continues the game `id`, or with 0 is a new game */
    ACT_REPLACE,      /* by the waiting game, now that the player has agreed */
    ACT_DELETE_GAME,  /* `id` of My games */

    /* --- People */
    ACT_BE_PERSON, /* the one named `text` learns and is rated from now on */
    ACT_ADOPT,     /* the two on the board are the Player 1 and Player 2 of earlier games */
    ACT_RENAME,    /* the person `id`, whose name `was`, to `text` */

    /* --- Files */
    ACT_SAVE,         /* in the file that the game belongs to */
    ACT_SAVE_AS,      /* at the path `text` */
    ACT_ASK_NAME,     /* for a copy, because that file cannot take it */
    ACT_EXPORT_GAMES, /* all of My games, at the path `text` */

    /* --- Live games */
    ACT_HOST, /* from `live` */
    ACT_JOIN, /* from `live` */
    ACT_RECONNECT,
    ACT_LEAVE,
    ACT_INVITE, /* does nothing: it is refused unless there is an invitation to pass on */
    ACT_ANSWER, /* the other player's offer, with yes if `value` */
    ACT_CLAIM,  /* the win, when the other player has gone */
    ACT_CALL_OFF,
    ACT_CHAT, /* `text` */

    /* A mode numbers its own actions from here. */
    ACT_OF_MODE
} action_kind;

typedef enum text_origin { FROM_CLIPBOARD, FROM_ELSEWHERE } text_origin;

typedef struct live_setup {
    const char *place; /* a host's [ADDRESS:]PORT or relay, or a guest's invitation */
    const char *name;  /* NULL for the one that was given last */
    /* A host's. */
    tri_colour colour;
    bool plays_on;         /* from the position on the board */
    bool may_be_forwarded; /* the address need not be this computer's */
    bool is_relayed;
    const char *page; /* for a web link: "" for none, NULL for the one that was given last */
} live_setup;

typedef struct action {
    int kind;
    int value;
    mode_id mode;
    bool confirmed; /* the player has said yes to the question that it raises */
    const char *text, *was;
    const char *const *texts;
    const int *indices;
    tri_node *node;
    const terms *setup;
    const live_setup *live;
    tri_collection *games;
    uint64_t id;
    float place[3]; /* in a picture that is moved by hand */
    const struct tri_program *program;
} action;

#endif
