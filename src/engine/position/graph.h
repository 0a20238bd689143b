/* A position with each group shrunk to one node.
 *
 * A node is an empty move, or a group together with its mirror group. Node n has the two vertices
 * 2n and 2n + 1 on the sphere, as a move has two points. The empty moves come first. */
#ifndef TRI_GRAPH_H
#define TRI_GRAPH_H

#include "search_position.h"

enum { TRI_NEAR = 6 };

/* For each node, vertices that its even vertex reaches: from start[n] up to start[n + 1]. */
typedef struct tri_lists {
    int16_t start[TRI_MAX_MOVES + 1];
    int16_t vertices[TRI_MAX_EDGES + 8];
} tri_lists;

typedef struct tri_graph {
    tri_colour winner; /* who has joined; then the rest is not set */
    int empty_count;
    int node_count;
    int16_t
        move[TRI_MAX_MOVES]; /* one of the node's moves, with its even point at the even vertex */
    uint8_t colour[TRI_MAX_MOVES];
    int16_t vertex[TRI_MAX_POINTS]; /* of each point */
    tri_lists links;                /* neighbours; groups of opposite colours are not linked */
    tri_lists bridges; /* what lies across two empty neighbours, and is no neighbour itself */
    /* A node's first TRI_NEAR links and then bridges, for loops of a fixed length. Those that it
     * lacks are the vertex 2 * node_count. */
    int16_t near[TRI_MAX_MOVES * 2 * TRI_NEAR + 2];
} tri_graph;

void tri_graph_build(tri_graph *graph, const tri_search_position *position);

static inline int tri_graph_node_of(const tri_graph *graph, int move)
{
    return graph->vertex[tri_point_of(move)] >> 1;
}

static inline int tri_lists_count(const tri_lists *lists, int node)
{
    return lists->start[node + 1] - lists->start[node];
}

#endif
