/* Virtual connections: ways to join a group to something that hold whatever the opponent does
 * (full), or that hold after one more move, the key (semi). The moves that one needs are its
 * carrier. A connection from a group to its own mirror group wins the game. */
#ifndef TRI_CONNECTIONS_H
#define TRI_CONNECTIONS_H

#include "hsearch.h"
#include "tactics.h"

typedef struct tri_connections {
    tri_hsearch hsearch;
    int empty_count;
    int16_t node_of[TRI_HSEARCH_EMPTIES]; /* in the graph, for each empty node of H-search */
    int16_t place_of[TRI_MAX_MOVES];      /* the other way round, or -1 */
    int16_t groups[TRI_MAX_MOVES];        /* the node in the graph for each group of H-search */
} tri_connections;

/* Runs H-search for the player to move, or for the other. */
void tri_connections_find(tri_connections *connections, const tri_features *features,
                          tri_colour turn, bool to_move);

/* Adds what that H-search shows to `tactics`, unless they have a proof. Nobody may have connected
 * yet. */
void tri_connections_prove(tri_connections *connections, const tri_features *features,
                           tri_colour turn, bool to_move, tri_tactics *tactics);

#endif
