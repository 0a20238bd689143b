/* The network's input: a position's graph and each node's features, which are indices of learned
 * rows. All is from the side of the player to move. */
#ifndef TRI_NET_FEATURES_H
#define TRI_NET_FEATURES_H

#include "position/graph.h"

enum {
    TRI_FAR = 60,     /* stands for any length that was not measured */
    TRI_MAX_SLACK = 4 /* lengths are exact if they exceed the least by less than this */
};

/* How many stones a player needs to join by a way through each empty point. */
typedef struct tri_distances {
    int least;
    uint8_t through[TRI_MAX_MOVES]; /* for each empty node; 1 is a win in one move */
} tri_distances;

/* The four ways in which loops are measured. */
enum { TRI_OWN, TRI_OPPONENT, TRI_OWN_BRIDGING, TRI_OPPONENT_BRIDGING, TRI_MEASURES };

/* Where each kind of feature starts among the learned rows, and its number of buckets. */
enum {
    TRI_STEPS = 12,
    TRI_SLACKS = TRI_MAX_SLACK + 1,
    TRI_FEATURE_PATTERN = 0,
    TRI_FEATURE_SLACK = TRI_FEATURE_PATTERN + TRI_PATTERNS,
    TRI_FEATURE_GROUP = TRI_FEATURE_SLACK + TRI_MEASURES * TRI_SLACKS,
    TRI_FEATURE_LEAST = TRI_FEATURE_GROUP + 2 * TRI_STEPS,
    TRI_FEATURE_LEAD = TRI_FEATURE_LEAST + TRI_MEASURES * TRI_STEPS,
    TRI_FEATURE_ROOM = TRI_FEATURE_LEAD + 2 * TRI_STEPS,
    /* The extras, which only some games have. */
    TRI_FEATURE_PARITY = TRI_FEATURE_ROOM + TRI_STEPS,
    TRI_FEATURE_PLACE = TRI_FEATURE_PARITY + 2,
    TRI_FEATURE_TOUCHED = TRI_FEATURE_PLACE + 4,
    TRI_FEATURE_GOAL = TRI_FEATURE_TOUCHED + 2 * 6,
    TRI_FEATURE_THREAT = TRI_FEATURE_GOAL + 4 * TRI_STEPS,
    TRI_FEATURE_RING = TRI_FEATURE_THREAT + 2 * 9,
    TRI_FEATURES = TRI_FEATURE_RING + 2 * 7,
    TRI_MAX_EXTRAS = 9,

    TRI_POINT_FEATURES = 1 + TRI_MEASURES,
    TRI_SHARED_FEATURES = TRI_MEASURES + 3
};

/* The wins in one move that a stone would make, up to three. */
typedef struct tri_threat {
    int16_t count, wins[3];
} tri_threat;

typedef struct tri_features {
    tri_graph graph;
    tri_distances distances[TRI_MEASURES];
    int16_t of_node[TRI_MAX_MOVES][TRI_POINT_FEATURES]; /* a group has only the first */
    int16_t shared[TRI_SHARED_FEATURES];                /* every node has these too */
    int extra_count;
    int16_t extras[TRI_MAX_EXTRAS][TRI_MAX_MOVES]; /* by node */
    bool is_flat, is_misere;
    uint16_t borders[TRI_MAX_MOVES];      /* on a flat board, of each node */
    tri_threat threats[2][TRI_MAX_MOVES]; /* where rings win: TRI_OWN's and TRI_OPPONENT's */
} tri_features;

/* A method's `measure`, for the boards on a sphere. */
bool tri_measure_loops(tri_features *features, const tri_search_position *position);

/* False, with only graph.winner set, if a player has joined or the board is full. */
bool tri_features_extract(tri_features *features, const tri_search_position *position);

/* Stores the moves with which TRI_OWN or TRI_OPPONENT wins at once, up to two: in misère there are
 * none. Returns how many. */
int tri_features_wins(const tri_features *features, int measure, int moves[2]);

static inline int tri_features_count(const tri_features *features, int node)
{
    return node < features->graph.empty_count ? TRI_POINT_FEATURES : 1;
}

#endif
