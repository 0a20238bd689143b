/* A graph neural network, which gives a prior for each move and a value for the position.
 *
 * Each node holds a row of numbers, which starts as the sum of its features' rows. In every layer
 * a node adds a learned mix of what is positive in its own row, in its neighbours' and across its
 * bridges, and in the whole graph. No weight belongs to a place, so they can serve every board. */
#ifndef TRI_NET_H
#define TRI_NET_H

#include "net_features.h"

enum {
    TRI_WIDTH = 32,
    TRI_HALF = TRI_WIDTH / 2,
    TRI_LAYERS = 8,
    /* A layer's input at a node: its own row; the sum of its neighbours'; the greatest of their
     * first halves; the greatest of the second halves across its bridges. */
    TRI_INPUT = 3 * TRI_WIDTH,
    TRI_ROW_BLOCK = 4, /* rows are worked on in multiples of this */
    TRI_MAX_ROWS = (TRI_MAX_MOVES + TRI_ROW_BLOCK - 1) / TRI_ROW_BLOCK * TRI_ROW_BLOCK,
    TRI_WEIGHT_UNIT = 128 /* the stored weights are whole multiples of one over this */
};

typedef float tri_row[TRI_WIDTH];

/* Weights on the global pool: the mean of all rows' first halves, and the maximum of the second. */
typedef struct tri_pool_weights {
    tri_row mix[TRI_WIDTH];
    tri_row bias;
} tri_pool_weights;

/* Nothing but rows, so that it can be stored and trained as one array of floats. */
typedef struct tri_weights {
    tri_row features[TRI_FEATURES];
    tri_row layers[TRI_LAYERS][TRI_INPUT];
    tri_pool_weights pools[TRI_LAYERS + 1]; /* the last one feeds the value head */
    tri_row value_head;
} tri_weights;

enum { TRI_WEIGHT_COUNT = sizeof(tri_weights) / sizeof(float) };

/* A matrix product with TRI_WIDTH columns, which is added to `out`. The steps are in floats. */
typedef struct tri_product {
    float *out;
    int out_step;
    const float *left;
    int left_row_step, left_column_step;
    const float *right;
    int right_step;
    int rows, depth;
} tri_product;

/* The inner loops, made once for each width of vector. */
typedef struct tri_kernels {
    const char *name;
    void (*embed)(const tri_weights *weights, const tri_features *features, tri_row *state);
    void (*pool)(const tri_graph *graph, tri_row *state, float (*inputs)[TRI_INPUT], float *pool);
    void (*gather)(const tri_graph *graph, const float *shift, tri_row *state,
                   float (*inputs)[TRI_INPUT]);
    void (*multiply)(const tri_product *product);
} tri_kernels;

/* Those that this processor can run, fastest first, by index from 0; NULL past the last. */
const tri_kernels *tri_kernels_nth(int index);

typedef struct tri_net {
    _Alignas(64) tri_weights weights;
    const tri_kernels *kernels;
} tri_net;

/* A layer's inputs. The trainer keeps every layer's, for backpropagation. */
typedef struct tri_layer_trace {
    _Alignas(64) float inputs[TRI_MAX_ROWS][TRI_INPUT];
    tri_row pool;
} tri_layer_trace;

typedef struct tri_net_output {
    /* At the end, the first number of an empty node's row is the logit of its move. */
    _Alignas(64) tri_row state[TRI_MAX_ROWS];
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

/* `traces` has one entry for all layers to share, or with `keep` TRI_LAYERS + 1. It must start
 * out as zeros. */
void tri_net_run(const tri_net *net, const tri_features *features, tri_layer_trace *traces,
                 bool keep, tri_net_output *output);

/* Stores for each empty node how likely its move is to be best. A sharpness above 1 favours the
 * likeliest more than the network does. */
void tri_net_priors(const tri_net_output *output, int empty_count, float sharpness, float *priors);

/* Scales the sum of a node's neighbours, so that it stays bounded for a large group. */
static inline float tri_net_damping(int neighbours)
{
    return neighbours <= 6 ? 0.25F : 3.0F / (float)(neighbours + 6);
}

#endif
