/* Taking a lesson, on a game of its own. The learner is always Black. */
#ifndef LESSON_H
#define LESSON_H

#include "board_internal.h"
#include "lesson_script.h"
#include "widgets/widgets.h"

#include <tri/game.h>

typedef struct lesson_run {
    lesson_script script;
    tri_game *game; /* NULL outside a lesson */
    int index, step;
    int misses; /* wrong moves in this step */
    bool targets[TRI_MAX_MOVES];
    scroller scroll;
} lesson_run;

void lesson_load(app *a);
void lesson_free(lesson_run *run);

void lesson_start(app *a, int index);
void lesson_leave(app *a, int unused);

/* The next lesson, or after the last one the game in progress. */
void lesson_next(app *a, int unused);

const lesson_step *lesson_current_step(const lesson_run *run);
bool lesson_is_done(const lesson_run *run);

/* Whether the move does what the step asks. */
bool lesson_accepts(const lesson_run *run, int move);

/* Plays a right move and goes on; a wrong one is explained and not played. */
void lesson_answer(app *a, int move);

#endif
