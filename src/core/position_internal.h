/* The inside of a position, so that the project can keep one by value and copy it. */
#ifndef TRI_POSITION_INTERNAL_H
#define TRI_POSITION_INTERNAL_H

#include "groups.h"

#include <tri/position.h>

struct tri_position {
    const tri_board *board;
    uint8_t colours[TRI_MAX_MOVES];
    tri_colour winner;
    tri_groups groups;
};

/* Puts the stones on a board and judges them afresh. `colours` has one entry a move, and may be
 * the position's own, or NULL for none. */
void tri_position_load(tri_position *position, const tri_board *board, const uint8_t *colours);

/* Whether the point has a stone whose group holds its antipode too. */
bool tri_position_joins_antipode(const tri_position *position, int point);

/* Whether the board is full, and nobody has joined. */
bool tri_position_is_drawn(const tri_position *position);

#endif
