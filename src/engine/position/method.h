/* What a game gives the engine. The search, the network and the trainer are the same for all. */
#ifndef TRI_METHOD_H
#define TRI_METHOD_H

#include <tri/types.h>

struct tri_evaluator;
struct tri_features;
struct tri_search_position;
struct tri_tactics;

typedef enum tri_weight_set {
    TRI_WEIGHTS_TRI,
    TRI_WEIGHTS_Y,
    TRI_WEIGHTS_HAVANNAH,
    TRI_WEIGHTS_MISERE,
    TRI_WEIGHT_SETS
} tri_weight_set;

typedef enum tri_filling {
    TRI_FILL_ALL,
    TRI_FILL_PAIRS, /* where it matters who moves last */
    TRI_FILL_NOTHING
} tri_filling;

typedef struct tri_method {
    tri_weight_set weights;
    tri_filling filling;
    bool misere;
    /* Whether a win holds though the loser is given every move outside its carrier. That needs a
     * game in which a stone never harms its owner, and a player who can still join cannot lose. */
    bool has_carriers;
    bool has_draws;
    /* Given the graph, sets the distances and adds any extra features. False if the game is over,
     * and then the graph's winner is who has joined. */
    bool (*measure)(struct tri_features *features, const struct tri_search_position *position);
    /* What is cheap enough to prove of every position. */
    void (*find_tactics)(const struct tri_features *features, tri_colour turn,
                         struct tri_tactics *tactics);
    /* Adds the dearer proofs of one player to the evaluator's tactics; or NULL. */
    void (*find_connections)(struct tri_evaluator *evaluator, tri_colour turn, bool to_move);
} tri_method;

const tri_method *tri_method_of(tri_kind kind);

#endif
