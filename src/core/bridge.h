/* A bridge: two stones of one colour, in different groups, with two empty common neighbours. These
 * are its carrier: if the opponent takes one, the other still joins the stones. */
#ifndef TRI_BRIDGE_H
#define TRI_BRIDGE_H

#include "position_internal.h"

typedef struct tri_bridge {
    int ends[2];
    int carrier[2];
} tri_bridge;

/* An empty point next to both points, or -1. It is not in the move `except`, which may be
 * TRI_NO_MOVE. */
int tri_common_empty_neighbour(const tri_position *position, int a, int b, int except);

#endif
