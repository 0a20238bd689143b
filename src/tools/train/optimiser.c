/* Muon for the matrices, and Adam for the other rows. */
#include "optimiser.h"
#include "network/kernels/kernels.h"

#include <math.h>
#include <string.h>

#define MOMENTUM 0.9F
#define SQUARES_MOMENTUM 0.99F /* of the squared gradients */
#define WEIGHT_DECAY 0.03F
#define EXTRAS_HASTE 3 /* a game's extra features start at zero, among trained weights */
#define AVERAGING 0.01F
#define MATRIX_STEP 0.2F /* a typical weight's step at rate 1, which is about Adam's */

static void randomise(tri_row *rows, int count, float size, tri_random *random)
{
    for (int row = 0; row < count; row++)
        for (int i = 0; i < TRI_WIDTH; i++)
            rows[row][i] = size * (2 * tri_random_unit(random) - 1);
}

void optimiser_start(optimiser *state, tri_random *random)
{
    tri_weights *weights = &state->net.weights;
    randomise(weights->features, TRI_FEATURE_PARITY, 0.2F, random);
    weights->layer_count = TRI_MIN_LAYERS;
    for (int layer = 0; layer < TRI_MIN_LAYERS; layer++) {
        randomise(weights->layers[layer], TRI_INPUT, 0.06F, random);
        randomise(weights->pools[layer].mix, TRI_WIDTH, 0.03F, random);
    }
    randomise(weights->pools[TRI_MIN_LAYERS].mix, TRI_WIDTH, 0.2F, random);
    randomise(&weights->value_head, 1, 0.1F, random);
    optimiser_grow(state, TRI_MIN_LAYERS);
}

void optimiser_grow(optimiser *state, int layer_count)
{
    tri_weights *weights = &state->net.weights;
    const tri_weights *old = memcpy(&state->average.weights, weights, sizeof *weights);
    memset(weights->layers, 0, sizeof weights->layers);
    memset(weights->pools, 0, sizeof weights->pools);
    weights->layer_count = layer_count;
    for (int layer = 0; layer < old->layer_count; layer++) {
        int place = (2 * layer + 1) * layer_count / (2 * old->layer_count);
        memcpy(weights->layers[place], old->layers[layer], sizeof *old->layers);
        weights->pools[place] = old->pools[layer];
    }
    weights->pools[layer_count] = old->pools[old->layer_count];
    tri_net_round(&state->net);
    state->average = state->net;
}

/* out = a * b, where b has `depth` rows; or the same with a transposed. */
static void product(const tri_kernels *kernels, tri_row *out, int rows, tri_row *a, bool transposed,
                    tri_row *b, int depth)
{
    memset(out, 0, rows * sizeof *out);
    kernels->multiply(&(tri_product){(float *)out, TRI_WIDTH, (float *)a,
                                     transposed ? 1 : TRI_WIDTH, transposed ? TRI_WIDTH : 1,
                                     (float *)b, TRI_WIDTH, rows, depth});
}

/* Five Newton-Schulz iterations, which take every singular value near to 1. */
static void orthogonalise(const tri_kernels *kernels, tri_row *matrix, int rows)
{
    float *values = (float *)matrix;
    float norm = 1e-12F;
    for (int i = 0; i < rows * TRI_WIDTH; i++)
        norm += values[i] * values[i];
    for (int i = 0; i < rows * TRI_WIDTH; i++)
        values[i] /= sqrtf(norm);
    for (int round = 0; round < 5; round++) {
        tri_row gram[TRI_WIDTH];
        tri_row factor[TRI_WIDTH];
        tri_row next[TRI_INPUT];
        product(kernels, gram, TRI_WIDTH, matrix, true, matrix, rows);
        product(kernels, factor, TRI_WIDTH, gram, false, gram, TRI_WIDTH);
        for (int row = 0; row < TRI_WIDTH; row++) {
            for (int i = 0; i < TRI_WIDTH; i++)
                factor[row][i] = 2.0315F * factor[row][i] - 4.775F * gram[row][i];
            factor[row][row] += 3.4445F;
        }
        product(kernels, next, rows, matrix, false, factor, TRI_WIDTH);
        memcpy(matrix, next, rows * sizeof *matrix);
    }
}

/* These two take their part of the weights by where it starts in `grad`. */
static void step_matrix(optimiser *state, const tri_weights *grad, const void *part, int rows,
                        float rate)
{
    ptrdiff_t start = (const float *)part - (const float *)grad;
    float *weights = (float *)&state->net.weights + start;
    const float *momentum = (float *)&state->momentum + start;
    tri_row matrix[TRI_INPUT];
    float *step = (float *)matrix;
    for (int i = 0; i < rows * TRI_WIDTH; i++)
        step[i] = MOMENTUM * momentum[i] + (1 - MOMENTUM) * ((const float *)part)[i];
    orthogonalise(state->net.kernels, matrix, rows);
    float length = MATRIX_STEP * sqrtf((float)rows);
    for (int i = 0; i < rows * TRI_WIDTH; i++)
        weights[i] -= rate * (length * step[i] + WEIGHT_DECAY * weights[i]);
}

static void step_rows(optimiser *state, const tri_weights *grad, const void *part, int rows,
                      float rate)
{
    ptrdiff_t start = (const float *)part - (const float *)grad;
    float *weights = (float *)&state->net.weights + start;
    float *squares = (float *)&state->squares + start;
    const float *momentum = (float *)&state->momentum + start;
    const float *values = part;
    float seen = 1 - powf(SQUARES_MOMENTUM, (float)state->steps);
    for (int i = 0; i < rows * TRI_WIDTH; i++) {
        squares[i] += (1 - SQUARES_MOMENTUM) * (values[i] * values[i] + 1e-6F - squares[i]);
        weights[i] -= rate * (momentum[i] / sqrtf(squares[i] / seen) + WEIGHT_DECAY * weights[i]);
    }
}

static void limit_layer(tri_row *matrix)
{
    for (int row = 0; row < TRI_INPUT; row++)
        for (int i = 0; i < TRI_WIDTH; i++)
            matrix[row][i] = tri_net_limit(matrix[row][i]);
}

/* Moves each row of `mean` towards that of `rows` by a share of the difference. */
static void follow(tri_weights *mean, tri_weights *rows, float share)
{
    mean->layer_count = rows->layer_count;
    for (int index = 0; index < tri_weights_row_count(rows->layer_count); index++) {
        float *to = tri_weights_row(mean, index);
        const float *from = tri_weights_row(rows, index);
        for (int i = 0; i < TRI_WIDTH; i++) /* the tiny term keeps denormal numbers away */
            to[i] += share * (from[i] + 1e-15F - to[i]);
    }
}

void optimiser_step(optimiser *state, tri_weights *grad, float rate)
{
    int layer_count = state->net.weights.layer_count;
    state->steps++;
    follow(&state->momentum, grad, 1 - MOMENTUM);
    step_rows(state, grad, grad->features, TRI_FEATURE_PARITY, rate);
    step_rows(state, grad, grad->features[TRI_FEATURE_PARITY], TRI_FEATURES - TRI_FEATURE_PARITY,
              EXTRAS_HASTE * rate);
    step_rows(state, grad, grad->value_head, 1, rate / 2);
    for (int layer = 0; layer <= layer_count; layer++) {
        if (layer < layer_count) {
            step_matrix(state, grad, grad->layers[layer], TRI_INPUT, rate);
            limit_layer(state->net.weights.layers[layer]);
        }
        step_matrix(state, grad, grad->pools[layer].mix, TRI_WIDTH, rate / 2);
        step_rows(state, grad, grad->pools[layer].bias, 1, rate / 2);
    }
    follow(&state->average.weights, &state->net.weights, AVERAGING);
    tri_net_round(&state->net);
}
