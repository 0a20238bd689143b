/* What an analysis says of a move, or of a position. */
#ifndef ADVICE_H
#define ADVICE_H

#include <math.h>
#include <tri/engine.h>

typedef struct advice {
    float weight;    /* from 0, unknown or not worth showing, to 1, the best move */
    float chance;    /* of the player to move */
    tri_proof proof; /* never TRI_PROVED_DRAW */
    bool best;       /* the move that the computer would play */
    float share;     /* of the search; 0 where that is not known */
    bool is_drawn;   /* with best play, as is proved */
} advice;

/* A draw is shown as an even chance, and only the words tell that it is proved. */
static inline advice with_proof(advice told, tri_proof proof)
{
    told.is_drawn = proof == TRI_PROVED_DRAW;
    told.proof = told.is_drawn ? TRI_UNPROVED : proof;
    return told;
}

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
