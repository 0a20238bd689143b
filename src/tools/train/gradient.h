/* The gradient of the network's error on a batch of samples. */
#ifndef TRI_GRADIENT_H
#define TRI_GRADIENT_H

#include "net.h"
#include "samples.h"

typedef struct losses {
    double policy, value, loop; /* cross-entropies */
} losses;

/* Comes from tri_aligned_new. */
typedef struct gradient {
    _Alignas(64) tri_weights sum;
    tri_row transposed[TRI_LAYERS][TRI_INPUT]; /* each square of each layer's weights, transposed */
    tri_row d_state[TRI_MAX_ROWS];
    float d_input[TRI_MAX_ROWS][TRI_INPUT];
    tri_layer_trace traces[TRI_LAYERS + 1];
    tri_net_output output;
    tri_features features;
    const tri_net *net;
    losses losses;
} gradient;

/* Empties the sums. The network must not change until the last sample has been added. */
void gradient_start(gradient *grad, const tri_net *net);
void gradient_add(gradient *grad, const tri_adjacency *adjacency, const training_sample *sample);

/* The error that `sum` is the gradient of. */
double gradient_error(const gradient *grad);

#endif
