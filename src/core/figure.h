/* The stones that win on a flat board, and what they form. */
#ifndef TRI_FIGURE_H
#define TRI_FIGURE_H

#include "position_internal.h"

/* A stone, and the one before it. In a ring the first follows the last; in any other figure the
 * first is the centre, follows itself, and the arms go out from it one after the other. */
typedef struct tri_limb {
    int16_t move, before;
} tri_limb;

typedef struct tri_figure {
    tri_form form;
    unsigned borders; /* those that it joins */
    int count;
    tri_limb limbs[TRI_MAX_MOVES];
} tri_figure;

/* The figure of the player who has joined on a flat board; else one with no form and no limbs. */
void tri_find_figure(const tri_position *position, tri_figure *figure);

/* What a game builds its rules from. `figure` may be NULL, and is left alone if they give false. */

/* Whether one group touches `wanted` of those borders, which is 2 or 3. */
bool tri_joins_borders(const tri_position *position, tri_colour colour, unsigned borders,
                       int wanted, tri_form form, tri_figure *figure);

/* Whether stones of that colour go round a cell, whatever that holds. */
bool tri_has_ring(const tri_position *position, tri_colour colour, tri_figure *figure);

#endif
