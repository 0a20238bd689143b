/* One thread's means of judging a position without playing on. */
#ifndef TRI_JUDGE_H
#define TRI_JUDGE_H

#include "connections.h"
#include "net.h"
#include "table.h"

/* Of the priors in an entry. The network is taught by short searches, which leaves it unsure. */
#define TRI_SHARPNESS 1.3F

typedef enum tri_care {
    TRI_GLANCE,     /* the network, wins and blocks in one move, and a few branches */
    TRI_EVERY_MOVE, /* the same with every branch */
    TRI_STUDY       /* and virtual connections */
} tri_care;

typedef struct tri_judge {
    tri_layer_trace trace;
    tri_opinion opinion;
    tri_survey survey;
    tri_verdict verdict;
    const tri_net *net;
    tri_connections *connections;
    tri_entry *entry; /* with room for every move */
} tri_judge;

/* NULL without memory. The caller frees the judge; the network must outlive it. */
tri_judge *tri_judge_new(const tri_net *net);
void tri_judge_free(tri_judge *judge);

/* What virtual connections say. This and the next also set the judge's survey and verdict. */
const tri_verdict *tri_judge_prove(tri_judge *judge, const tri_field *field);

/* A new entry for the position, which holds until the next call. A proved win has one branch,
 * which wins, unless the game is over; a proved loss has none. */
tri_entry *tri_judge_position(tri_judge *judge, const tri_field *field, tri_care care);

static inline tri_proof tri_proof_reversed(tri_proof proof)
{
    return proof == TRI_UNPROVED     ? TRI_UNPROVED
           : proof == TRI_PROVED_WIN ? TRI_PROVED_LOSS
                                     : TRI_PROVED_WIN;
}

#endif
