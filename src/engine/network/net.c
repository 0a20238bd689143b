#include "network/kernels/kernels.h"

#include <math.h>
#include <string.h>

float *tri_weights_row(tri_weights *weights, int index)
{
    if (index < TRI_FEATURES)
        return weights->features[index];
    index -= TRI_FEATURES;
    if (index < weights->layer_count * TRI_INPUT)
        return weights->layers[index / TRI_INPUT][index % TRI_INPUT];
    index -= weights->layer_count * TRI_INPUT;
    int pool = index / (TRI_WIDTH + 1);
    int row = index % (TRI_WIDTH + 1);
    if (pool > weights->layer_count)
        return weights->value_head;
    return row < TRI_WIDTH ? weights->pools[pool].mix[row] : weights->pools[pool].bias;
}

void tri_net_load(tri_net *net, tri_stored_weights weights)
{
    const int16_t *stored = weights.numbers;
    int rows = weights.count / TRI_WIDTH;
    net->weights.layer_count = TRI_MIN_LAYERS;
    while (tri_weights_row_count(net->weights.layer_count) < rows)
        net->weights.layer_count++;
    for (int index = 0; index < rows; index++) {
        float *row = tri_weights_row(&net->weights, index);
        for (int i = 0; i < TRI_WIDTH; i++)
            row[i] = (float)*stored++ / TRI_WEIGHT_UNIT;
    }
    tri_net_round(net);
}

bool tri_net_load_game(tri_net *net, tri_kind kind, tri_error *error)
{
    tri_stored_weights weights;
    if (!tri_stored_weights_find(tri_method_of(kind)->weights, &weights, error))
        return false;
    tri_net_load(net, weights);
    return true;
}

static int16_t fixed(float number, int unit)
{
    number *= (float)unit;
    number = number < -INT16_MAX ? -INT16_MAX : number > INT16_MAX ? INT16_MAX : number;
    return (int16_t)(number + copysignf(0.5F, number));
}

static void round_layer(tri_row_quad *quads, tri_row *matrix)
{
    for (int row = 0; row < TRI_INPUT; row++)
        for (int i = 0; i < TRI_WIDTH; i++) {
            int part = (row / 2 + i) % 2;
            quads[row / 4][part][i ^ part][row % 2] =
                (int8_t)fixed(tri_net_limit(matrix[row][i]), TRI_WEIGHT_UNIT);
        }
}

static void round_pool(tri_fixed_pool *pool, const tri_pool_weights *weights)
{
    for (int row = 0; row < TRI_WIDTH; row++)
        for (int i = 0; i < TRI_WIDTH; i++)
            pool->mix[row][i] = fixed(weights->mix[row][i], TRI_POOL_UNIT);
    for (int i = 0; i < TRI_WIDTH; i++)
        pool->bias[i] = fixed(weights->bias[i], TRI_STATE_UNIT) * TRI_POOL_UNIT;
}

void tri_net_round(tri_net *net)
{
    tri_weights *weights = &net->weights;
    for (int row = 0; row < TRI_FEATURES; row++)
        for (int i = 0; i < TRI_WIDTH; i++)
            net->fixed.features[row][i] = fixed(weights->features[row][i], TRI_STATE_UNIT);
    for (int layer = 0; layer < weights->layer_count; layer++)
        round_layer(net->fixed.layers[layer], weights->layers[layer]);
    for (int layer = 0; layer <= weights->layer_count; layer++)
        round_pool(&net->fixed.pools[layer], &weights->pools[layer]);
    net->kernels = tri_kernels_nth(0);
}

void tri_net_run(const tri_net *net, const tri_features *features, tri_layer_trace *traces,
                 bool keep, tri_net_output *output)
{
    tri_sums hidden;
    net->kernels->run(net, features, traces, keep, output->state, hidden);
    for (int node = 0; features->is_misere && node < features->graph.empty_count; node++)
        output->state[node][0] = (int16_t)-output->state[node][0];
    float logit = 0;
    for (int i = 0; i < TRI_WIDTH; i++) {
        output->hidden[i] = (float)hidden[i] / (TRI_STATE_UNIT * TRI_POOL_UNIT);
        logit += (output->hidden[i] > 0 ? output->hidden[i] : 0) * net->weights.value_head[i];
    }
    output->chance = 1 / (1 + expf(-logit));
}

void tri_net_priors(const tri_net_output *output, int empty_count, float sharpness, float *priors)
{
    int most = output->state[0][0];
    for (int node = 1; node < empty_count; node++)
        most = output->state[node][0] > most ? output->state[node][0] : most;
    float sum = 0;
    for (int node = 0; node < empty_count; node++) {
        /* The floor keeps every move within reach of a long search. */
        float logit = sharpness / TRI_STATE_UNIT * (float)(output->state[node][0] - most);
        sum += priors[node] = expf(logit < -14 ? -14 : logit);
    }
    for (int node = 0; node < empty_count; node++)
        priors[node] /= sum;
}
