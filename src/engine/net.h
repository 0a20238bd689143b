/* A small network on a position's graph, which says how good each move looks and who is winning.
 *
 * Each node holds a row of numbers, which starts as the sum of its features' rows. In every layer
 * a node adds a learned mix of what is positive in its own row, in its neighbours' and across its
 * bridges, and in the whole graph. No weight belongs to a place, so they can serve every board. */
#ifndef TRI_NET_H
#define TRI_NET_H

#include "survey.h"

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

/* From the pool, which is the mean of all first halves and the greatest of all second halves. */
typedef struct tri_pool_weights {
    tri_row mix[TRI_WIDTH];
    tri_row bias;
} tri_pool_weights;

/* Nothing but rows, so that it can be stored and trained as one array of floats. */
typedef struct tri_weights {
    tri_row features[TRI_FEATURES];
    tri_row layers[TRI_LAYERS][TRI_INPUT];
    tri_pool_weights pools[TRI_LAYERS + 1]; /* the last one feeds the verdict */
    tri_row verdict;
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
    void (*embed)(const tri_weights *weights, const tri_survey *survey, tri_row *state);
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

/* What one layer read. A trainer keeps them all. */
typedef struct tri_layer_trace {
    _Alignas(64) float inputs[TRI_MAX_ROWS][TRI_INPUT];
    tri_row pool;
} tri_layer_trace;

typedef struct tri_opinion {
    /* At the end, the first number of an empty node's row is the logit of its move. */
    _Alignas(64) tri_row state[TRI_MAX_ROWS];
    tri_row hidden;
    float chance; /* that the player to move wins */
} tri_opinion;

/* The program comes with two sets of weights. Each can play any board, but plays its own better. */
typedef enum tri_schooling { TRI_SMALL_BOARDS, TRI_LARGE_BOARDS } tri_schooling;

static inline tri_schooling tri_schooling_for(int move_count)
{
    return move_count > 200 ? TRI_LARGE_BOARDS : TRI_SMALL_BOARDS;
}

void tri_net_load(tri_net *net, tri_schooling schooling);

/* `traces` has one entry for all layers to share, or with `keep` TRI_LAYERS + 1. It must start
 * out as zeros. */
void tri_net_run(const tri_net *net, const tri_survey *survey, tri_layer_trace *traces, bool keep,
                 tri_opinion *opinion);

/* Stores for each empty node how likely its move is to be best. A sharpness above 1 favours the
 * likeliest more than the network does. */
void tri_opinion_priors(const tri_opinion *opinion, int empty_count, float sharpness,
                        float *priors);

/* What the sum of a node's neighbours is multiplied by, so that a large group does not shout. */
static inline float tri_net_damping(int neighbours)
{
    return neighbours <= 6 ? 0.25F : 3.0F / (float)(neighbours + 6);
}

#endif
