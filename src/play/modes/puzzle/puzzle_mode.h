/* Solving puzzles. The computer judges each move, defends to the end after a right one, and refutes
 * a wrong one. ACT_ENTER's value is a theme. */
#ifndef PUZZLE_MODE_H
#define PUZZLE_MODE_H

#include "advice/diagram.h"
#include "mix.h"
#include "modes/mode.h"

enum {
    PUZZLE_TURN = ACT_OF_MODE, /* to another, the way `value` */
    PUZZLE_PICK,               /* only the `value` puzzles at `indices` are to be played */
    PUZZLE_RETRY,              /* takes a wrong move back, or starts again */
    PUZZLE_SHOW                /* the right move; the puzzle then does not count as solved */
};

typedef enum puzzle_stage { PUZZLE_ASKS, PUZZLE_JUDGES, PUZZLE_MISSED, PUZZLE_SOLVED } puzzle_stage;

/* What the puzzle last said. It is kept as data, so that it follows a change of language. */
typedef struct puzzle_remark {
    enum {
        REMARK_TASK,
        REMARK_MISTAKE,
        REMARK_WAITING,
        REMARK_ANSWERED,
        REMARK_LOST,
        REMARK_JOINED, /* in misère */
        REMARK_DRAWN,
        REMARK_REFUTED,
        REMARK_WORSE,
        REMARK_UNPROVED, /* a miss in a problem, where the computer can only estimate */
        REMARK_RETRY,
        REMARK_SHOWN,
        REMARK_HELPED,
        REMARK_SOLVED,
        REMARK_WINS_TOO,  /* though the record has another answer */
        REMARK_LOOKS_GOOD /* in a problem that has none */
    } kind;
    int move;
    int chance;    /* in percent */
    sequence line; /* whose reasons are told */
} puzzle_remark;

typedef struct puzzle_run {
    mode mode;
    int theme;
    puzzle_set set;
    int *order; /* the indices in the set that are to be played */
    int count, at;
    mix_entry *mix; /* in the mixed run, whose order grows as it goes */
    bool *is_noted; /* by the place in that order: the puzzle has moved the level */
    int level_before;

    puzzle puzzle;             /* it keeps to the stored line while the player does */
    bool on_line, was_on_line; /* now, and before the player's last move */
    const char *comment;       /* the record's, on the task or the last move; or "" */
    tri_game *task;            /* stays at the position that was posed */
    sequence solution;         /* from there, with the player's first move */
    tri_colour solver;
    puzzle_stage stage;
    bool helped;
    bool showing; /* the engine is looking for the move to show */
    tri_node *before_move;
    tri_engine *engine;

    diagram diagram;
    puzzle_remark remark; /* what the player is told */
} puzzle_run;

#endif
