/* The computer as an adviser: hints, analysis and review. It has an engine of its own, which does
 * one task at a time, and a hint goes before the other two. */
#ifndef ADVISER_H
#define ADVISER_H

#include "advice.h"
#include "environment.h"
#include "review.h"
#include "text_buffer.h"

typedef enum adviser_task { TASK_NONE, TASK_HINT, TASK_ANALYSIS, TASK_REVIEW } adviser_task;

typedef struct adviser {
    const environment *env;
    tri_engine *engine;
    adviser_task task;

    bool hint_wanted;
    int hint; /* a move, or TRI_NO_MOVE */

    bool analysing;
    bool analysed; /* this position is done */
    advice position, moves[TRI_MAX_MOVES];

    review review;
} adviser;

void adviser_init(adviser *adv, environment *env);
void adviser_free(adviser *adv);

/* Drops the hint and the analysis, which were of another position. */
void adviser_forget(adviser *adv);

void adviser_ask_hint(adviser *adv, change *c);
void adviser_toggle_analysis(adviser *adv);
void adviser_close_review(adviser *adv);

/* Starts the next task, if the engine is free. */
void adviser_continue(adviser *adv, const tri_game *game, bool may_analyse, change *c);

/* Takes in what the engine has found. */
void adviser_poll(adviser *adv, const tri_game *game, change *c);

/* Adds a line that sums up the analysis so far. */
void describe_analysis(const adviser *adv, const tri_game *game, tri_buffer *line);

#endif
