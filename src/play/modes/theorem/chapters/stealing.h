/* Strategy stealing: the argument as a story, then a game against the thief, and one against the
 * solver. */
#ifndef STEALING_H
#define STEALING_H

#include "board_internal.h"
#include "modes/theorem/chapter.h"

enum {
    STEAL_BOOK,
    STEAL_EXTRA,
    STEAL_FOLLOW,
    STEAL_AGAIN,
    STEAL_NEVER_HURTS,
    STEAL_THIEF,
    STEAL_PERFECT,
    STEAL_STEPS
};

/* Black's turn, and what the game was like after it. */
typedef struct stolen_turn {
    int advised; /* the book's move, or TRI_NO_MOVE in the first turn */
    int extra;   /* TRI_NO_MOVE for the perfect player */
} stolen_turn;

typedef struct stealing {
    chapter chapter;
    tri_game *small, *large; /* the mode's game is one of these */
    tri_game *imagined;      /* the small one without the extra stone */
    tri_engine *solver;
    stolen_turn turns[TRI_MAX_MOVES];
    int turn_count;
} stealing;

static inline stolen_turn last_turn(const stealing *s)
{
    return s->turns[s->turn_count - 1];
}

#endif
