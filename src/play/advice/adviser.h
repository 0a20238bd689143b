/* The computer as an adviser: hints, analysis and review. It has an engine of its own, which does
 * one task at a time, and they go in that order: hint, review, analysis. Hints and analysis come
 * from another engine instead, if the player has chosen one. */
#ifndef ADVISER_H
#define ADVISER_H

#include "advice.h"
#include "environment.h"
#include "review.h"

typedef enum adviser_task { TASK_NONE, TASK_HINT, TASK_ANALYSIS, TASK_REVIEW } adviser_task;

typedef struct adviser {
    const environment *env;
    tri_engine *engine;
    adviser_task task;
    bool is_consulting; /* the other engine has the task */

    bool hint_wanted;
    int hint; /* a move, or TRI_NO_MOVE */
    diagram hint_diagram;

    bool analysing;
    bool analysed; /* this position is done */
    advice position, moves[TRI_MAX_MOVES];
    advice marks[TRI_MAX_MOVES]; /* those of the moves that are worth showing */
    sequence lines[TRI_MAX_MOVES];
    int suggestion;         /* the move of an analyst that gives no chances, or TRI_NO_MOVE */
    bool is_solved_opening; /* see solved_openings.h */
    bool has_proof;
    diagram proof_diagram;

    review review;
    int mistake; /* the review's step whose move comes next on the board, or -1 */
    diagram mistake_diagram;
} adviser;

void adviser_init(adviser *adv, environment *env);
void adviser_free(adviser *adv);

/* Drops the hint and the analysis, which were of another position. */
void adviser_forget(adviser *adv);

void adviser_ask_hint(adviser *adv, change *c);
void adviser_toggle_analysis(adviser *adv);
void adviser_close_review(adviser *adv);

/* Drops the task, for a mode that needs the engine and takes no advice. */
tri_engine *adviser_lend_engine(adviser *adv);

/* Takes the hint off the board, or else makes the task end soon, with what it has found. */
void adviser_stop(adviser *adv);
bool adviser_can_stop(const adviser *adv);

/* Starts the next task, if the engine is free. */
void adviser_continue(adviser *adv, const tri_game *game, bool may_analyse, change *c);

/* Takes in what the engine has found. */
void adviser_poll(adviser *adv, const tri_game *game, change *c);

/* What it has to show on the board, or NULL. */
const diagram *adviser_diagram(const adviser *adv);

/* The expected line after a marked move, or NULL. `move` may be TRI_NO_MOVE. */
const sequence *adviser_line(const adviser *adv, int move);

/* The same for any empty move, with at least that move. */
sequence adviser_claim(const adviser *adv, const tri_game *game, int move);

/* Stores the moves for a table of candidates, the best first, and returns how many. */
int list_candidates(const adviser *adv, int *moves, int most);

/* How many moves the analysis has proved so. */
int count_proved(const adviser *adv, tri_proof proof);

#endif
