/* Virtual connections: ways to join a group to something that hold whatever the opponent does
 * (full), or that hold after one more move, the key (semi). The moves that one needs are its
 * carrier. A connection from a group to its own mirror group wins the game. */
#ifndef TRI_CONNECTIONS_H
#define TRI_CONNECTIONS_H

#include "survey.h"
#include "weave.h"

#include <tri/engine.h>

typedef struct tri_connections {
    tri_weave weave;
    int empty_count;
    int16_t node_of[TRI_WEAVE_EMPTIES]; /* in the graph, for each of the weave's empty nodes */
    int16_t place_of[TRI_MAX_MOVES];    /* the other way round, or -1 */
    int16_t groups[TRI_MAX_MOVES];      /* the node in the graph for each of the weave's groups */
} tri_connections;

typedef struct tri_verdict {
    tri_proof proof; /* for the player to move */
    int move;        /* that wins, in a proved win */
    /* With a proof, the winner wins even if the loser is given every empty move outside this.
     * Without, the opponent needs no more than this against each move outside `must_play`. */
    tri_set carrier;
    tri_set must_play; /* without a proof: the moves that are not known to lose */
} tri_verdict;

/* NULL without memory. The caller frees it. */
tri_connections *tri_connections_new(void);
void tri_connections_free(tri_connections *connections);

/* Leaves in the weave the connections of the player to move, or of the other. */
void tri_connections_find(tri_connections *connections, const tri_survey *survey, tri_colour turn,
                          bool to_move);

/* Nobody may have connected yet. Where there is no threat, the verdict is left as it is. */
void tri_connections_judge(tri_connections *connections, const tri_survey *survey, tri_colour turn,
                           tri_verdict *verdict);

#endif
