/* How the network's error on a sample changes with each weight. */
#ifndef TRI_GRADIENT_H
#define TRI_GRADIENT_H

#include "net.h"
#include "samples.h"

typedef struct losses {
    double policy, value, loop; /* cross-entropies */
} losses;

/* Comes from tri_block_new. */
typedef struct gradient {
    _Alignas(64) tri_weights sum;
    tri_row turned[TRI_LAYERS][TRI_INPUT]; /* each square of each layer's weights, transposed */
    tri_row by_state[TRI_MAX_ROWS];
    float by_input[TRI_MAX_ROWS][TRI_INPUT];
    tri_layer_trace traces[TRI_LAYERS + 1];
    tri_opinion opinion;
    tri_survey survey;
    const tri_net *net;
    losses losses;
} gradient;

/* Empties the sums. The network must not change until the last sample has been added. */
void gradient_start(gradient *slope, const tri_net *net);
void gradient_add(gradient *slope, const tri_adjacency *adjacency, const sample *lesson);

/* The error that `sum` is the gradient of. */
double gradient_error(const gradient *slope);

#endif
