/* How the two players stand: in their series, or over all their games. */
#ifndef SCORE_H
#define SCORE_H

#include "model.h"

/* The wins on that player's card, or -1 if the two have no score. */
int score_of(const session *s, tri_colour colour);

/* Whether the game on the board has decided its series. */
bool ends_series(const session *s);

/* The line under the cards, which becomes a plaque when a series is won. */
void add_standing(widgets *w, const model *m);

/* "" for a streak of less than two. */
const char *describe_streak(widgets *w, const tri_rivalry *r, const char *name);

#endif
