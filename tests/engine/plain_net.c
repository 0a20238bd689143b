#include "plain_net.h"

#include <math.h>
#include <string.h>

typedef double row[TRI_WIDTH];

static double weight(float number, int unit, bool rounded)
{
    return rounded ? round((double)number * unit) / unit : number;
}

static double result(double number, bool rounded)
{
    return rounded ? floor(number * TRI_STATE_UNIT + 0.5) / TRI_STATE_UNIT : number;
}

static double relu(double number)
{
    return number < 0 ? 0 : fmin(number, (double)TRI_CEILING / TRI_STATE_UNIT);
}

static void add_product(double *out, const double *in, const tri_row *matrix, int count,
                        bool rounded)
{
    for (int k = 0; k < count; k++)
        for (int i = 0; in[k] != 0 && i < TRI_WIDTH; i++)
            out[i] += in[k] * weight(matrix[k][i], TRI_MIX_UNIT, rounded);
}

static void mix_pool(const tri_pool_weights *weights, row *state, int count, bool rounded,
                     double *out)
{
    double share = floor((double)TRI_SCALE_UNIT / count) / TRI_SCALE_UNIT;
    row pool = {0};
    for (int i = 0; i < TRI_WIDTH; i++) {
        for (int node = 0; node < count; node++)
            pool[i] = i < TRI_HALF ? pool[i] + relu(state[node][i]) * share
                                   : fmax(pool[i], relu(state[node][i]));
        pool[i] = result(pool[i], rounded);
        out[i] = weight(weights->bias[i], TRI_STATE_UNIT, rounded);
    }
    add_product(out, pool, weights->mix, TRI_WIDTH, rounded);
}

static void gather(const tri_graph *graph, row *state, int node, bool rounded, double *input)
{
    double damping = (double)tri_net_damping(tri_lists_count(&graph->links, node)) / TRI_SCALE_UNIT;
    for (int i = 0; i < TRI_WIDTH; i++) {
        double sum = 0;
        double most = 0;
        for (int k = graph->links.start[node]; k < graph->links.start[node + 1]; k++)
            sum += relu(state[graph->links.vertices[k] / 2][i]);
        const tri_lists *lists = i < TRI_HALF ? &graph->links : &graph->bridges;
        for (int k = lists->start[node]; k < lists->start[node + 1]; k++)
            most = fmax(most, relu(state[lists->vertices[k] / 2][i]));
        input[i] = relu(state[node][i]);
        input[TRI_WIDTH + i] = result(damping * sum, rounded);
        input[2 * TRI_WIDTH + i] = most;
    }
}

static void run_layer(const tri_weights *weights, int layer, const tri_graph *graph, bool rounded,
                      row *state)
{
    static double inputs[TRI_MAX_MOVES][TRI_INPUT];
    row shift;
    mix_pool(&weights->pools[layer], state, graph->node_count, rounded, shift);
    for (int node = 0; node < graph->node_count; node++)
        gather(graph, state, node, rounded, inputs[node]);
    for (int node = 0; node < graph->node_count; node++) {
        add_product(state[node], inputs[node], weights->layers[layer], TRI_INPUT, rounded);
        for (int i = 0; i < TRI_WIDTH; i++)
            state[node][i] = result(state[node][i] + shift[i], rounded);
    }
}

void plain_net_run(const tri_weights *weights, const tri_features *features, bool rounded,
                   plain_output *output)
{
    const tri_graph *graph = &features->graph;
    row *state = memset(output->state, 0, sizeof output->state);
    for (int node = 0; node < graph->node_count; node++)
        for (int i = 0; i < TRI_WIDTH; i++) {
            for (int k = 0; k < TRI_SHARED_FEATURES; k++)
                state[node][i] +=
                    weight(weights->features[features->shared[k]][i], TRI_STATE_UNIT, rounded);
            for (int k = 0; k < tri_features_count(features, node); k++)
                state[node][i] += weight(weights->features[features->of_node[node][k]][i],
                                         TRI_STATE_UNIT, rounded);
        }
    for (int layer = 0; layer < weights->layer_count; layer++)
        run_layer(weights, layer, graph, rounded, state);
    for (int node = 0; node < graph->empty_count; node++) {
        double sum = 0;
        for (int other = 0; other < graph->empty_count; other++)
            sum += exp(state[other][0] - state[node][0]);
        output->priors[node] = 1 / sum;
    }
    row hidden;
    mix_pool(&weights->pools[weights->layer_count], state, graph->node_count, rounded, hidden);
    double logit = 0;
    for (int i = 0; i < TRI_WIDTH; i++)
        logit += fmax(hidden[i], 0) * weights->value_head[i];
    output->chance = 1 / (1 + exp(-logit));
}
