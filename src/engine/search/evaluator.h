/* Evaluates a position without searching it. Each thread has an evaluator of its own. */
#ifndef TRI_EVALUATOR_H
#define TRI_EVALUATOR_H

#include "network/net.h"
#include "proofs/connections.h"
#include "table.h"

/* The inverse temperature of an entry's priors. Training on short searches leaves them too flat. */
#define TRI_SHARPNESS 1.3F

/* How much goes into a position's entry. */
typedef enum tri_expansion {
    TRI_EXPAND_FEW,     /* the network, wins and blocks in one move, and a few branches */
    TRI_EXPAND_ALL,     /* the same with every branch */
    TRI_EXPAND_HSEARCH, /* the same, less the moves that virtual connections refute */
    TRI_EXPAND_LIKELY   /* the same, with no H-search for a player who is far behind */
} tri_expansion;

typedef struct tri_evaluator {
    tri_layer_trace trace;
    tri_net_output output;
    tri_features features;
    tri_tactics tactics;
    const tri_net *net;
    tri_connections connections;
    tri_entry *entry; /* with room for every move */
} tri_evaluator;

/* NULL without memory. The caller frees it; the network must outlive it. */
tri_evaluator *tri_evaluator_new(const tri_net *net);
void tri_evaluator_free(tri_evaluator *evaluator);

/* Runs H-search but not the network. This and the next also set `features` and `tactics`. */
const tri_tactics *tri_evaluator_prove(tri_evaluator *evaluator,
                                       const tri_search_position *position);

/* A new entry for the position, which holds until the next call. A proved win has one branch,
 * which wins, unless the game is over; a proved loss or a full board has none. */
tri_entry *tri_evaluate(tri_evaluator *evaluator, const tri_search_position *position,
                        tri_expansion expansion);

/* The same for a position whose proof is known. */
tri_entry *tri_evaluate_proved(tri_evaluator *evaluator, const tri_search_position *position,
                               const tri_tactics *tactics);

#endif
