/* A graph neural network, which gives a prior for each move and a value for the position.
 *
 * Each node holds a row of numbers, which starts as the sum of its features' rows. In every layer
 * a node adds a learned mix of what is positive in its own row, in its neighbours' and across its
 * bridges, and in the whole graph. No weight belongs to a place, so they can serve every board.
 *
 * It is trained in floats and runs in 16-bit integers, which every processor rounds alike. */
#ifndef TRI_NET_H
#define TRI_NET_H

#include "net_features.h"

#include <stddef.h>

enum {
    TRI_WIDTH = 32,
    TRI_HALF = TRI_WIDTH / 2,
    TRI_MIN_LAYERS = 8,
    TRI_MAX_LAYERS = 24,
    /* A layer's input at a node: its own row; the sum of its neighbours'; the greatest of their
     * first halves; the greatest of the second halves across its bridges. */
    TRI_INPUT = 3 * TRI_WIDTH,
    TRI_ROW_BLOCK = 4, /* rows are worked on in multiples of this */
    TRI_MAX_ROWS = (TRI_MAX_MOVES + TRI_ROW_BLOCK) / TRI_ROW_BLOCK * TRI_ROW_BLOCK,

    /* The integers that stand for 1. */
    TRI_WEIGHT_UNIT = 128, /* in a stored weight */
    TRI_STATE_UNIT = 256,  /* in a node's row */
    TRI_MIX_BITS = 10,
    TRI_MIX_UNIT = 1 << TRI_MIX_BITS, /* in a matrix */
    TRI_SCALE_BITS = 17,
    TRI_SCALE_UNIT = 1 << TRI_SCALE_BITS, /* in the factor of a sum of many rows */

    TRI_CEILING = 32 * TRI_STATE_UNIT - 1 /* of the ReLU, so that a few rows add up in 16 bits */
};

typedef float tri_row[TRI_WIDTH];
typedef int16_t tri_fixed_row[TRI_WIDTH];

/* Weights on the global pool: the mean of all rows' first halves, and the maximum of the second. */
typedef struct tri_pool_weights {
    tri_row mix[TRI_WIDTH];
    tri_row bias;
} tri_pool_weights;

typedef struct tri_weights {
    tri_row features[TRI_FEATURES];
    tri_row layers[TRI_MAX_LAYERS][TRI_INPUT];
    tri_pool_weights pools[TRI_MAX_LAYERS + 1]; /* the one after the last layer feeds the value */
    tri_row value_head;
    int layer_count;
} tri_weights;

/* The rows that are in use, in the order in which they are stored. */
static inline int tri_weights_row_count(int layer_count)
{
    return TRI_FEATURES + layer_count * TRI_INPUT + (layer_count + 1) * (TRI_WIDTH + 1) + 1;
}
float *tri_weights_row(tri_weights *weights, int index);

/* Two rows of a matrix, as the kernels multiply by them: the even columns and then the odd ones,
 * each with its two numbers side by side. Sums in 32 bits have their columns in the same order. */
typedef int16_t tri_row_pair[2][TRI_HALF][2];
typedef int32_t tri_sums[2][TRI_HALF];

typedef struct tri_fixed_pool {
    tri_row_pair mix[TRI_WIDTH / 2];
    tri_sums bias;
} tri_fixed_pool;

typedef struct tri_fixed_weights {
    tri_fixed_row features[TRI_FEATURES];
    tri_row_pair layers[TRI_MAX_LAYERS][TRI_INPUT / 2];
    tri_fixed_pool pools[TRI_MAX_LAYERS + 1];
} tri_fixed_weights;

typedef struct tri_net {
    _Alignas(64) tri_fixed_weights fixed;
    _Alignas(64) tri_weights weights;
    const struct tri_kernels *kernels;
} tri_net;

/* A layer's inputs. The trainer keeps every layer's, for backpropagation. */
typedef struct tri_layer_trace {
    _Alignas(64) int16_t inputs[TRI_MAX_ROWS][TRI_INPUT];
    tri_fixed_row pool;
} tri_layer_trace;

typedef struct tri_net_output {
    /* At the end, the first number of an empty node's row is the logit of its move. */
    _Alignas(64) tri_fixed_row state[TRI_MAX_ROWS];
    tri_row hidden;
    float chance; /* that the player to move wins */
} tri_net_output;

/* The program comes with two sets of weights. Each can play any board, but plays its own better. */
typedef enum tri_weight_set { TRI_SMALL_BOARDS, TRI_LARGE_BOARDS } tri_weight_set;

static inline tri_weight_set tri_weight_set_for(int move_count)
{
    return move_count > 200 ? TRI_LARGE_BOARDS : TRI_SMALL_BOARDS;
}

void tri_net_load(tri_net *net, tri_weight_set weight_set);

/* Makes the network ready to run, after any change to its `weights`. */
void tri_net_round(tri_net *net);

/* `traces` has one entry for all layers to share, or with `keep` one more than there are layers. */
void tri_net_run(const tri_net *net, const tri_features *features, tri_layer_trace *traces,
                 bool keep, tri_net_output *output);

/* Stores for each empty node how likely its move is to be best. A sharpness above 1 favours the
 * likeliest more than the network does. */
void tri_net_priors(const tri_net_output *output, int empty_count, float sharpness, float *priors);

/* Scales the sum of a node's neighbours, so that it stays bounded for a large group. The result
 * is in TRI_SCALE_UNIT. */
static inline int tri_net_damping(int neighbours)
{
    return neighbours <= TRI_NEAR ? TRI_SCALE_UNIT / 4 : 3 * TRI_SCALE_UNIT / (neighbours + 6);
}

#endif
