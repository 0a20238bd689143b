/* What an analysis says of a move, or of a position. */
#ifndef ADVICE_H
#define ADVICE_H

#include <tri/engine.h>

typedef struct advice {
    float weight; /* from 0, unknown or not worth showing, to 1, the best move */
    float chance; /* of the player to move */
    tri_proof proof;
    bool best; /* the move that the computer would play */
} advice;

#endif
