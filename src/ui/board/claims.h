/* The places that text on the board has taken. Where a board is too small for all of its text, the
 * first to ask gets the room, and the rest is left out rather than made too small to read. */
#ifndef CLAIMS_H
#define CLAIMS_H

#include "board_internal.h"
#include "draw/plane.h"

/* A stone and a text on each point of both sheets, with their labels, captions and tags. */
enum { MAX_CLAIMS = 2 * TRI_MAX_POINTS + 8 * TRI_MAX_EQUATOR + 8 };

typedef struct claims {
    rect boxes[MAX_CLAIMS];
    bool vital[MAX_CLAIMS]; /* not even the pointer's tag should cover it */
    int count;
} claims;

/* Takes the box if it is free; `claim_anyway` does not ask. */
bool claim(claims *all, rect box, bool vital);
void claim_anyway(claims *all, rect box, bool vital);

/* How much of what is vital the box would cover. */
float vital_overlap(const claims *all, rect box);

#endif
