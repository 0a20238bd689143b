/* A graph neural network, which gives a prior for each move and a value for the position.
 *
 * Each node holds a row of numbers, which starts as the sum of its features' rows. In every layer
 * a node adds a learned mix of what is positive in its own row, in its neighbours' and across its
 * bridges, and in the whole graph. No weight belongs to a place, so they can serve every board.
 *
 * It is trained in floats and runs in integers, which every processor rounds alike. The rows have
 * 16 bits, and a layer's matrix and inputs have 8. */
#ifndef TRI_NET_H
#define TRI_NET_H

#include "net_features.h"
#include "weights/stored_weights.h"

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
    TRI_WEIGHT_UNIT = 128, /* in a stored weight, and in a layer's matrix */
    TRI_STATE_UNIT = 256,  /* in a node's row */
    TRI_INPUT_UNIT = 32,   /* in a layer's input, as the matrix takes it */
    TRI_POOL_BITS = 10,
    TRI_POOL_UNIT = 1 << TRI_POOL_BITS, /* in a pool's matrix */
    TRI_SCALE_BITS = 17,
    TRI_SCALE_UNIT = 1 << TRI_SCALE_BITS, /* in the factor of a sum of many rows */

    TRI_CEILING = UINT8_MAX * TRI_STATE_UNIT / TRI_INPUT_UNIT /* of the ReLU and of every input */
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

/* Four rows of a matrix, as the kernels multiply by them. Each column has two sums that saturate at
 * 16 bits: one of rows 0 and 1, and one of rows 2 and 3. Even lanes take the former pair of rows
 * and odd lanes the latter. In part 0 a lane has its own column, and in part 1 column lane ^ 1. */
typedef int8_t tri_row_quad[2][TRI_WIDTH][2];
typedef int32_t tri_sums[TRI_WIDTH];

typedef struct tri_fixed_pool {
    tri_fixed_row mix[TRI_WIDTH];
    tri_sums bias;
} tri_fixed_pool;

typedef struct tri_fixed_weights {
    tri_fixed_row features[TRI_FEATURES];
    tri_row_quad layers[TRI_MAX_LAYERS][TRI_INPUT / 4];
    tri_fixed_pool pools[TRI_MAX_LAYERS + 1];
} tri_fixed_weights;

typedef struct tri_net {
    _Alignas(64) tri_fixed_weights fixed;
    _Alignas(64) tri_weights weights;
    const struct tri_kernels *kernels;
} tri_net;

/* A layer's inputs, before they are rounded to 8 bits. The trainer keeps every layer's, for
 * backpropagation; otherwise only each node's own row is set. */
typedef struct tri_layer_trace {
    _Alignas(64) int16_t inputs[TRI_MAX_ROWS][TRI_INPUT];
    tri_fixed_row pool;
} tri_layer_trace;

typedef struct tri_net_output {
    /* At the end, the first number of an empty node's row is the logit of its move. In misère it
     * is negated, so that Tri's weights, which know what matters least, are a good start. */
    _Alignas(64) tri_fixed_row state[TRI_MAX_ROWS];
    tri_row hidden;
    float chance; /* that the player to move wins */
} tri_net_output;

void tri_net_load(tri_net *net, tri_stored_weights weights);

/* Loads the weights that the program has for that game. */
bool tri_net_load_game(tri_net *net, tri_kind kind, tri_error *error);

/* Makes the network ready to run, after any change to its `weights`. */
void tri_net_round(tri_net *net);

/* `traces` has one entry for all layers to share, or with `keep` one more than there are layers. */
void tri_net_run(const tri_net *net, const tri_features *features, tri_layer_trace *traces,
                 bool keep, tri_net_output *output);

/* Stores for each empty node how likely its move is to be best. A sharpness above 1 favours the
 * likeliest more than the network does. */
void tri_net_priors(const tri_net_output *output, int empty_count, float sharpness, float *priors);

/* The nearest weight that a layer's matrix can hold. */
static inline float tri_net_limit(float weight)
{
    const float most = (float)INT8_MAX / TRI_WEIGHT_UNIT;
    return weight < -most ? -most : weight > most ? most : weight;
}

/* Scales the sum of a node's neighbours, so that it stays bounded for a large group. The result
 * is in TRI_SCALE_UNIT. */
static inline int tri_net_damping(int neighbours)
{
    return neighbours <= TRI_NEAR ? TRI_SCALE_UNIT / 4 : 3 * TRI_SCALE_UNIT / (neighbours + 6);
}

#endif
