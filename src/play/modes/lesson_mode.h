/* Taking a lesson, on a game of its own. The learner is always Black. ACT_ENTER gives its index. */
#ifndef LESSON_MODE_H
#define LESSON_MODE_H

#include "board_internal.h"
#include "lesson_script.h"
#include "mode.h"

/* Next and Skip go to the next lesson, or after the last to the game in progress. */
enum { LESSON_NEXT = ACT_OF_MODE, LESSON_SKIP };

typedef struct lesson_run {
    mode mode;
    lesson_script script;
    int index, step;
    int misses; /* wrong moves in this step */
    bool targets[TRI_MAX_MOVES];
} lesson_run;

const lesson_step *lesson_current_step(const lesson_run *run);
bool lesson_is_done(const lesson_run *run);

/* Whether the move does what the step asks. */
bool lesson_accepts(const lesson_run *run, int move);

#endif
