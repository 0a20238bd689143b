/* Union-find over moves, with one bit that says on which side of its root a point lies.
 * A set of moves is a group together with its mirror group, until an edge closes a loop of odd
 * parity: then the two are one, and that is the win. */
#ifndef TRI_GROUPS_H
#define TRI_GROUPS_H

#include "board_internal.h"

#include <stdint.h>

typedef struct tri_groups {
    int16_t parent[TRI_MAX_MOVES]; /* the point that the move's even point is joined to */
    int16_t size[TRI_MAX_MOVES];   /* at a root */
    bool won[TRI_MAX_MOVES];       /* at a root */
} tri_groups;

void tri_groups_clear(tri_groups *groups, int move_count);

/* One point that stands for the whole group of `point`. */
int tri_groups_find(const tri_groups *groups, int point);

/* Joins two points, and so their antipodes. True if the joined group has won. */
bool tri_groups_join(tri_groups *groups, int a, int b);

#endif
