/* All that the engine knows of a board: each point's neighbours. They are kept for the even point
 * of each move, since the odd point's neighbours are their antipodes.
 *
 * A flat board's border is a mirror: there a ring goes on through the images of its neighbours.
 * That makes Y a game of Tri, so its rings tell what Tri's do. */
#ifndef TRI_ADJACENCY_H
#define TRI_ADJACENCY_H

#include "board_internal.h"
#include "method.h"
#include "rings.h"

typedef struct tri_slot {
    int16_t point;
    int16_t across; /* the point beyond the edge from this neighbour to the next: a bridge away */
    int16_t back;   /* the slot that leads back, in the ring of the neighbour's move */
    int16_t weight; /* of that slot in the neighbour's ring code */
} tri_slot;

typedef struct tri_adjacency {
    int move_count;
    uint8_t degree[TRI_MAX_MOVES];
    uint8_t ring_length[TRI_MAX_MOVES]; /* the degree, and any mirror images */
    /* The first slot stands again after the last. */
    tri_slot ring[TRI_MAX_MOVES][TRI_MAX_RING + 1];
    /* Zobrist keys. They differ from board to board, and in misère. */
    uint64_t board_key;
    uint64_t stone_keys[TRI_MAX_MOVES][2];
    const tri_rings *rings;
    const tri_method *method;
    /* Only on a flat board: each move's borders, and whether it or a neighbour has any. */
    uint16_t borders[TRI_MAX_MOVES];
    bool is_near_border[TRI_MAX_MOVES];
} tri_adjacency;

/* The adjacency does not need the board afterwards, but the rings must outlive it. */
void tri_adjacency_build(tri_adjacency *adjacency, const tri_board *board, tri_kind kind,
                         const tri_rings *rings);

#endif
