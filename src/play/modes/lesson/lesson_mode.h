/* Taking a lesson, on a game of its own. ACT_ENTER gives its index. */
#ifndef LESSON_MODE_H
#define LESSON_MODE_H

#include "board_internal.h"
#include "lesson_script.h"
#include "modes/mode.h"

enum {
    /* Leaves a step that asks for nothing: for the next step, the next lesson or, after the last,
     * the game in progress. */
    LESSON_NEXT = ACT_OF_MODE,
    LESSON_SKIP, /* passes a step that asks for something, and makes its move */
    LESSON_BACK,
    LESSON_MAKE_UP /* goes back to the first step that was skipped */
};

typedef struct lesson_run {
    mode mode;
    lesson_script script;
    int index, step;
    int misses;              /* wrong moves in this step */
    int answers[MAX_STEPS];  /* the move that passed each earlier step, or TRI_NO_MOVE */
    bool solved[MAX_STEPS];  /* by the learner, at any time since the lesson began */
    bool skipped[MAX_STEPS]; /* when it was last passed */
    bool has_tick;           /* known once the lesson is done */
    diagram miss;            /* the last wrong move */
    tri_apron apron;
    int lens;
    bool targets[TRI_MAX_MOVES];
} lesson_run;

const lesson_step *lesson_current_step(const lesson_run *run);
bool lesson_is_done(const lesson_run *run);

/* Whether the step is a whole game against the computer. */
bool lesson_is_game(const lesson_run *run);

/* The colour that the learner has in this step. */
tri_colour lesson_side(const lesson_run *run);

/* The first step whose task the learner has not done, which keeps the tick away; or -1. */
int lesson_first_skipped(const lesson_run *run);

/* Whether the move, which may be TRI_SWAP, does what the step asks. */
bool lesson_accepts(const lesson_run *run, int move);

#endif
