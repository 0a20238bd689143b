/* A player's shortest way: a path from a point to its antipode that has the fewest empty moves. */
#ifndef TRI_WAY_H
#define TRI_WAY_H

#include "board_internal.h"
#include "position_internal.h"

#include <tri/position.h>

typedef struct tri_way {
    int needed; /* empty moves: 0 if the player has won, -1 if the other has or the board is flat */
    int length; /* 0 if there is no way */
    /* Stones and empty points, from an equator point to its antipode. The two ends are one move;
     * no other move comes twice. */
    int points[TRI_MAX_POINTS];
} tri_way;

/* Of equally short ways it takes one that crosses the most bridges, and then one with few points
 * and few crossings of the equator. Of that and its mirror image, it gives the more northern. */
void tri_find_way(const tri_position *position, tri_colour colour, tri_way *way);

/* A bridge: two stones of one colour, in different groups, with two empty common neighbours. These
 * are its carrier: if the opponent takes one, the other still joins the stones. */

typedef struct tri_bridge {
    int ends[2];
    int carrier[2];
} tri_bridge;

/* An empty point next to both points, or -1. It is not in the move `except`, which may be
 * TRI_NO_MOVE. */
int tri_common_empty_neighbour(const tri_position *position, int a, int b, int except);

#endif
