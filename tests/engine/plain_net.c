#include "plain_net.h"

#include <math.h>
#include <string.h>

typedef double row[TRI_WIDTH];

static double weight(float number, int unit, bool rounded)
{
    return rounded ? round((double)number * unit) / unit : number;
}

static double nearest(double number, int unit, bool rounded)
{
    return rounded ? floor(number * unit + 0.5) / unit : number;
}

static double result(double number, bool rounded)
{
    return nearest(number, TRI_STATE_UNIT, rounded);
}

static double saturated(double sum)
{
    const double unit = TRI_INPUT_UNIT * TRI_WEIGHT_UNIT;
    return sum < INT16_MIN / unit   ? INT16_MIN / unit
           : sum > INT16_MAX / unit ? INT16_MAX / unit
                                    : sum;
}

static double relu(double number)
{
    return number < 0 ? 0 : fmin(number, (double)TRI_CEILING / TRI_STATE_UNIT);
}

/* Adds one of each column's two sums, which starts at row `first` of the matrix. It starts with
 * half a step of a row, so that it ends rounded to the nearest. */
static void add_half_product(double *out, const double *in, row *matrix, int first, bool rounded)
{
    row sums;
    for (int i = 0; i < TRI_WIDTH; i++)
        sums[i] = rounded ? 0.5 / TRI_STATE_UNIT : 0;
    for (int k = first; k < TRI_INPUT; k += 4)
        for (int i = 0; i < TRI_WIDTH; i++)
            sums[i] =
                saturated(sums[i] + saturated(in[k] * matrix[k][i] + in[k + 1] * matrix[k + 1][i]));
    for (int i = 0; i < TRI_WIDTH; i++)
        out[i] += rounded ? floor(sums[i] * TRI_STATE_UNIT) / TRI_STATE_UNIT : sums[i];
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
    for (int k = 0; k < TRI_WIDTH; k++)
        for (int i = 0; i < TRI_WIDTH; i++)
            out[i] += pool[k] * weight(weights->mix[k][i], TRI_POOL_UNIT, rounded);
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
        input[TRI_WIDTH + i] = relu(result(damping * sum, rounded));
        input[2 * TRI_WIDTH + i] = most;
    }
    for (int i = 0; i < TRI_INPUT; i++)
        input[i] = nearest(input[i], TRI_INPUT_UNIT, rounded);
}

static void run_layer(const tri_weights *weights, int layer, const tri_graph *graph, bool rounded,
                      row *state)
{
    static double inputs[TRI_MAX_MOVES][TRI_INPUT];
    row shift;
    mix_pool(&weights->pools[layer], state, graph->node_count, rounded, shift);
    for (int node = 0; node < graph->node_count; node++)
        gather(graph, state, node, rounded, inputs[node]);
    row matrix[TRI_INPUT];
    for (int k = 0; k < TRI_INPUT; k++)
        for (int i = 0; i < TRI_WIDTH; i++)
            matrix[k][i] =
                weight(tri_net_limit(weights->layers[layer][k][i]), TRI_WEIGHT_UNIT, rounded);
    for (int node = 0; node < graph->node_count; node++) {
        add_half_product(state[node], inputs[node], matrix, 0, rounded);
        add_half_product(state[node], inputs[node], matrix, 2, rounded);
        for (int i = 0; i < TRI_WIDTH; i++)
            state[node][i] += result(shift[i], rounded);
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
            for (int k = 0; k < features->extra_count; k++)
                state[node][i] += weight(weights->features[features->extras[k][node]][i],
                                         TRI_STATE_UNIT, rounded);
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
