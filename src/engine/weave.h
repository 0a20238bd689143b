/* One player's virtual connections, built up from neighbours by two rules (H-search).
 *
 * AND: two full connections that share an end and nothing else make one, which is full if that end
 * is a group and otherwise semi, with the end as its key. OR: semi connections between the same
 * ends make a full one if no move is in all of their carriers.
 *
 * Ends are vertices on the sphere, but carriers are sets of moves, so two that hold a point and its
 * antipode overlap. One end is always a group; two empty ends are only ever joined as neighbours
 * or by a bridge. Wherever room runs out, connections are lost but none is made up. */
#ifndef TRI_WEAVE_H
#define TRI_WEAVE_H

#include <stdbool.h>
#include <stdint.h>

enum {
    TRI_WEAVE_EMPTIES = 128,
    TRI_WEAVE_GROUPS = 32,
    TRI_WEAVE_VERTICES = 2 * (TRI_WEAVE_EMPTIES + TRI_WEAVE_GROUPS),
    TRI_WEAVE_NEAR = 24,
    TRI_WEAVE_FULLS = 4,
    TRI_WEAVE_SEMIS = 10,
    TRI_WEAVE_PAIRS = 1536,
    TRI_WEAVE_NEWS = 4096
};

/* A bit for each empty node. */
typedef struct tri_carrier {
    uint64_t low, high;
} tri_carrier;

/* What joins two ends. No carrier holds another of its list, and no semi one holds a full one. */
typedef struct tri_pair {
    uint8_t full_count, semi_count;
    uint8_t used_count; /* the first full ones, which the AND rule has already been given */
    tri_carrier fulls[TRI_WEAVE_FULLS];
    tri_carrier semis[TRI_WEAVE_SEMIS];
} tri_pair;

/* A full connection between two empty nodes. */
typedef struct tri_near {
    tri_carrier carrier;
    int vertex;
} tri_near;

/* A connection that the AND rule has yet to be given. */
typedef struct tri_news {
    tri_carrier carrier;
    int16_t group, vertex;
    bool full;
} tri_news;

/* Empty node n has the vertices 2n and 2n + 1, and group g those of node TRI_WEAVE_EMPTIES + g. */
typedef struct tri_weave {
    int group_count;
    uint8_t near_count[TRI_WEAVE_EMPTIES];
    tri_near near[TRI_WEAVE_EMPTIES][TRI_WEAVE_NEAR]; /* from each even vertex */

    /* The outcome. A threat is a semi connection from a group to its mirror group. */
    bool threatens, wins;
    int key;            /* of the first threat, or -1 if `wins` came first */
    tri_carrier common; /* what all threats need */
    tri_carrier needed; /* the carrier of the win, or else of enough threats to give `common` */

    bool to_move; /* so that one threat is enough */
    int pair_count, news_count;
    int16_t pair_of[TRI_WEAVE_GROUPS][TRI_WEAVE_VERTICES]; /* from the even vertex, or 0 */
    int16_t end_count[TRI_WEAVE_GROUPS];
    int16_t ends[TRI_WEAVE_GROUPS][TRI_WEAVE_VERTICES]; /* the vertices that have a pair */
    tri_pair pairs[TRI_WEAVE_PAIRS];
    tri_news news[TRI_WEAVE_NEWS];
} tri_weave;

/* Forgets all but `near`. */
void tri_weave_start(tri_weave *weave, int group_count, bool to_move);

/* The group's even vertex is next to that empty vertex. */
void tri_weave_touch(tri_weave *weave, int group, int vertex);

/* Applies the rules until the player has won or nothing more follows. */
void tri_weave_run(tri_weave *weave);

static inline tri_carrier tri_carrier_of(int node)
{
    uint64_t bit = (uint64_t)1 << (node & 63);
    return (tri_carrier){node < 64 ? bit : 0, node < 64 ? 0 : bit};
}

static inline tri_carrier tri_carrier_or(tri_carrier a, tri_carrier b)
{
    return (tri_carrier){a.low | b.low, a.high | b.high};
}

static inline bool tri_carriers_meet(tri_carrier a, tri_carrier b)
{
    return ((a.low & b.low) | (a.high & b.high)) != 0;
}

#endif
