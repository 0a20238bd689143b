/* Brouwer's fixed point from "Hex has no draws", on a square that the player stirs. */
#ifndef BROUWER_H
#define BROUWER_H

#include "modes/theorem/fine_walk.h"

enum {
    SQUARE_STIR,
    SQUARE_MOVES,
    SQUARE_COLOUR,
    SQUARE_WALK,
    SQUARE_CORNER,
    SQUARE_CHAIN,
    SQUARE_POINT,
    SQUARE_FINER,
    SQUARE_STILL,
    SQUARE_STEPS
};

typedef struct brouwer {
    chapter chapter;
    stirring stirring;
    float spoon[2];
    refinement refinement;
    gales_walk walks[FINENESSES];
    fine_walk finest;
} brouwer;

#endif
