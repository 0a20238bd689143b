#include "net_targets.h"

#include <math.h>
#include <string.h>

static const int16_t small_weights[TRI_WEIGHT_COUNT] = {
#include "weights.inc"
};

static const int16_t large_weights[TRI_WEIGHT_COUNT] = {
#include "weights_large.inc"
};

const tri_kernels *tri_kernels_nth(int index)
{
#if TRI_WIDE_VECTORS
    bool fused = __builtin_cpu_supports("fma");
    if (fused && __builtin_cpu_supports("avx512f") && index-- == 0)
        return &tri_kernels_avx512;
    if (fused && __builtin_cpu_supports("avx2") && index-- == 0)
        return &tri_kernels_avx2;
#endif
    return index == 0 ? &tri_kernels_base : NULL;
}

void tri_net_load(tri_net *net, tri_weight_set weight_set)
{
    const int16_t *stored = weight_set == TRI_LARGE_BOARDS ? large_weights : small_weights;
    float *weights = (float *)&net->weights;
    for (int i = 0; i < TRI_WEIGHT_COUNT; i++)
        weights[i] = (float)stored[i] / TRI_WEIGHT_UNIT;
    net->kernels = tri_kernels_nth(0);
}

static void mix_pool(const tri_net *net, int layer, const float *pool, float *out)
{
    const tri_pool_weights *weights = &net->weights.pools[layer];
    memcpy(out, weights->bias, sizeof weights->bias);
    net->kernels->multiply(&(tri_product){out, TRI_WIDTH, pool, TRI_WIDTH, 1,
                                          (const float *)weights->mix, TRI_WIDTH, 1, TRI_WIDTH});
}

void tri_net_run(const tri_net *net, const tri_features *features, tri_layer_trace *traces,
                 bool keep, tri_net_output *output)
{
    const tri_graph *graph = &features->graph;
    const tri_kernels *kernels = net->kernels;
    int rows = (graph->node_count + TRI_ROW_BLOCK - 1) / TRI_ROW_BLOCK * TRI_ROW_BLOCK;
    memset(output->state + graph->node_count, 0, (rows - graph->node_count) * sizeof(tri_row));
    kernels->embed(&net->weights, features, output->state);
    tri_layer_trace *trace = traces;
    for (int layer = 0; layer < TRI_LAYERS; layer++, trace += keep) {
        kernels->pool(graph, output->state, trace->inputs, trace->pool);
        mix_pool(net, layer, trace->pool, output->hidden);
        kernels->gather(graph, output->hidden, output->state, trace->inputs);
        kernels->multiply(&(tri_product){
            (float *)output->state, TRI_WIDTH, (const float *)trace->inputs, TRI_INPUT, 1,
            (const float *)net->weights.layers[layer], TRI_WIDTH, rows, TRI_INPUT});
    }
    kernels->pool(graph, output->state, trace->inputs, trace->pool);
    mix_pool(net, TRI_LAYERS, trace->pool, output->hidden);
    float logit = 0;
    for (int i = 0; i < TRI_WIDTH; i++)
        logit += output->hidden[i] > 0 ? output->hidden[i] * net->weights.value_head[i] : 0;
    output->chance = 1 / (1 + expf(-logit));
}

void tri_net_priors(const tri_net_output *output, int empty_count, float sharpness, float *priors)
{
    float most = output->state[0][0];
    for (int node = 1; node < empty_count; node++)
        most = output->state[node][0] > most ? output->state[node][0] : most;
    float sum = 0;
    for (int node = 0; node < empty_count; node++) {
        /* The floor keeps every move within reach of a long search. */
        float logit = sharpness * (output->state[node][0] - most);
        sum += priors[node] = expf(logit < -14 ? -14 : logit);
    }
    for (int node = 0; node < empty_count; node++)
        priors[node] /= sum;
}
