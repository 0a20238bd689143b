#include "plain_net.h"

#include <math.h>

typedef double row[TRI_WIDTH];

static void add_product(double *out, const double *in, const tri_row *matrix, int count)
{
    for (int k = 0; k < count; k++)
        for (int i = 0; i < TRI_WIDTH; i++)
            out[i] += in[k] * matrix[k][i];
}

static void mix_pool(const tri_pool_weights *weights, row *state, int count, double *out)
{
    row pool = {0};
    for (int i = 0; i < TRI_WIDTH; i++) {
        for (int node = 0; node < count; node++)
            pool[i] = i < TRI_HALF ? pool[i] + fmax(state[node][i], 0) / count
                                   : fmax(pool[i], state[node][i]);
        out[i] = weights->bias[i];
    }
    add_product(out, pool, weights->mix, TRI_WIDTH);
}

static void gather(const tri_graph *graph, row *state, int node, double *input)
{
    double damping = tri_net_damping(tri_lists_count(&graph->links, node));
    for (int i = 0; i < TRI_WIDTH; i++) {
        double sum = 0;
        double most = 0;
        for (int k = graph->links.start[node]; k < graph->links.start[node + 1]; k++)
            sum += fmax(state[graph->links.vertices[k] / 2][i], 0);
        const tri_lists *lists = i < TRI_HALF ? &graph->links : &graph->bridges;
        for (int k = lists->start[node]; k < lists->start[node + 1]; k++)
            most = fmax(most, state[lists->vertices[k] / 2][i]);
        input[i] = fmax(state[node][i], 0);
        input[TRI_WIDTH + i] = damping * sum;
        input[2 * TRI_WIDTH + i] = most;
    }
}

static void run_layer(const tri_weights *weights, int layer, const tri_graph *graph, row *state)
{
    static double inputs[TRI_MAX_MOVES][TRI_INPUT];
    row shift;
    mix_pool(&weights->pools[layer], state, graph->node_count, shift);
    for (int node = 0; node < graph->node_count; node++)
        gather(graph, state, node, inputs[node]);
    for (int node = 0; node < graph->node_count; node++) {
        add_product(state[node], inputs[node], weights->layers[layer], TRI_INPUT);
        for (int i = 0; i < TRI_WIDTH; i++)
            state[node][i] += shift[i];
    }
}

double plain_net_run(const tri_weights *weights, const tri_features *features, double *priors)
{
    const tri_graph *graph = &features->graph;
    row state[TRI_MAX_MOVES] = {{0}};
    for (int node = 0; node < graph->node_count; node++)
        for (int i = 0; i < TRI_WIDTH; i++) {
            for (int k = 0; k < TRI_SHARED_FEATURES; k++)
                state[node][i] += weights->features[features->shared[k]][i];
            for (int k = 0; k < tri_features_count(features, node); k++)
                state[node][i] += weights->features[features->of_node[node][k]][i];
        }
    for (int layer = 0; layer < TRI_LAYERS; layer++)
        run_layer(weights, layer, graph, state);
    for (int node = 0; node < graph->empty_count; node++) {
        double sum = 0;
        for (int other = 0; other < graph->empty_count; other++)
            sum += exp(state[other][0] - state[node][0]);
        priors[node] = 1 / sum;
    }
    row hidden;
    mix_pool(&weights->pools[TRI_LAYERS], state, graph->node_count, hidden);
    double logit = 0;
    for (int i = 0; i < TRI_WIDTH; i++)
        logit += fmax(hidden[i], 0) * weights->value_head[i];
    return 1 / (1 + exp(-logit));
}
