/* What an analysis says of a move, or of a position. */
#ifndef ADVICE_H
#define ADVICE_H

#include <math.h>
#include <tri/engine.h>

typedef struct advice {
    float weight; /* from 0, unknown or not worth showing, to 1, the best move */
    float chance; /* of the player to move */
    tri_proof proof;
    bool best;   /* the move that the computer would play */
    float share; /* of the search; 0 where that is not known */
} advice;

static inline bool is_marked(advice told)
{
    return told.weight > 0 || told.proof != TRI_UNPROVED;
}

/* An unproved chance is never shown as certain. */
static inline float shown_percent(advice told)
{
    return fminf(fmaxf(told.chance * 100, 1), 99);
}

#endif
