/* One game giving way to the next, and the score that carries over. */
#ifndef SITTING_H
#define SITTING_H

#include "store.h"
#include "widgets/widgets.h"

/* The games that the same two players have played one after another. */
typedef struct sitting {
    int wins[2];    /* in earlier games, by whoever now has Black and White */
    bool played;    /* a move was made in this game, so its result counts */
    bool is_record; /* the game was opened, so its players need not be those at the window */
} sitting;

/* Takes over the session, and puts the old game among the recent ones. The score is that of the
 * sitting that it belongs to. If the old game cannot be kept, this asks first.
 */
void replace_game(app *a, tri_document session, sitting score);
void rematch(app *a, int unused);
const char *rematch_refusal(const app *a, int unused);

/* The sitting's score with the game on the board counted in. */
sitting current_score(const app *a);

#endif
