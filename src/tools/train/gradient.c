/* Backpropagation through tri_net_run. Besides the move and the winner, the network is asked which
 * points will lie on each player's winning loop: play does not use this, but it speeds up the
 * learning. The gradient passes through rounding and saturated sums as if there were none. */
#include "gradient.h"
#include "network/kernels/kernels.h"

#include <math.h>
#include <string.h>

/* WIDE, from the build, lets a function pick its instructions when it is loaded. */

/* Kept as a loop, which compilers vectorise better than its unrolled form. */
#define ROLLED _Pragma("GCC unroll 1")

void gradient_start(gradient *grad, const tri_net *net)
{
    grad->net = net;
    grad->losses = (losses){0};
    memset(&grad->sum, 0, sizeof grad->sum);
    grad->sum.layer_count = net->weights.layer_count;
    for (int layer = 0; layer <= net->weights.layer_count; layer++)
        for (int row = 0; row < TRI_WIDTH; row++)
            for (int i = 0; i < TRI_WIDTH; i++)
                grad->transposed_pools[layer][i][row] = net->weights.pools[layer].mix[row][i];
    for (int layer = 0; layer < net->weights.layer_count; layer++)
        for (int row = 0; row < TRI_INPUT; row++)
            for (int i = 0; i < TRI_WIDTH; i++)
                grad->transposed[layer][row - row % TRI_WIDTH + i][row % TRI_WIDTH] =
                    net->weights.layers[layer][row][i];
}

void gradient_merge(gradient *grad, gradient *other)
{
    for (int index = 0; index < tri_weights_row_count(grad->sum.layer_count); index++) {
        float *to = tri_weights_row(&grad->sum, index);
        const float *from = tri_weights_row(&other->sum, index);
        for (int i = 0; i < TRI_WIDTH; i++)
            to[i] += from[i];
    }
    losses_add(&grad->losses, other->losses);
}

double gradient_error(const gradient *grad)
{
    return grad->losses.policy + VALUE_SHARE * grad->losses.value + LOOP_SHARE * grad->losses.loop;
}

static float cross_entropy(float chance, float truth)
{
    return -truth * logf(chance + 1e-7F) - (1 - truth) * logf(1 - chance + 1e-7F);
}

static inline void add_scaled(float *restrict to, const float *restrict from, float scale)
{
    ROLLED
    for (int i = 0; i < TRI_WIDTH; i++)
        to[i] += scale * from[i];
}

/* The gradient of a maximum goes to the first row that has that value, and is then cleared. */
static inline void backward_max(float *restrict to, float *restrict pending, const float *values,
                                const float *greatest)
{
    ROLLED
    for (int i = 0; i < TRI_HALF; i++) {
        float whole = pending[i];
        float taken = values[i] == greatest[i] ? whole : 0;
        to[i] += taken;
        pending[i] = whole - taken;
    }
}

static void policy_loss(gradient *grad, const training_sample *sample)
{
    const tri_graph *graph = &grad->features.graph;
    float priors[TRI_MAX_MOVES];
    tri_net_priors(&grad->output, graph->empty_count, 1, priors);
    float total = 0; /* 0 where no move was any good */
    for (int node = 0; node < graph->empty_count; node++)
        total += (float)sample->policy[graph->move[node]] / UINT16_MAX;
    float sign = grad->features.is_misere ? -1 : 1;
    float share = 1 / (float)graph->empty_count;
    for (int node = 0; node < graph->empty_count; node++) {
        float wanted = (float)sample->policy[graph->move[node]] / UINT16_MAX;
        grad->d_state[node][0] = sign * (total * priors[node] - wanted);
        grad->losses.policy -= wanted > 0 ? wanted * logf(priors[node]) : 0;
        for (int side = 0; side < 2; side++) {
            float chance =
                1 / (1 + expf(2 - (float)grad->output.state[node][1 + side] / TRI_STATE_UNIT));
            bool used = sample->loop[graph->move[node]] == (side ? 3 - sample->turn : sample->turn);
            grad->d_state[node][1 + side] = LOOP_SHARE * share * (chance - (float)used);
            grad->losses.loop -= share * logf((used ? chance : 1 - chance) + 1e-7F);
        }
    }
}

static void value_loss(gradient *grad, const training_sample *sample, float *d_hidden)
{
    const tri_net_output *output = &grad->output;
    float d_logit = VALUE_SHARE * (output->chance - sample->value);
    grad->losses.value += cross_entropy(output->chance, sample->value);
    for (int i = 0; i < TRI_WIDTH; i++) {
        bool active = output->hidden[i] > 0;
        grad->sum.value_head[i] += active ? d_logit * output->hidden[i] : 0;
        d_hidden[i] = active ? d_logit * grad->net->weights.value_head[i] : 0;
    }
}

WIDE static void load_trace(gradient *grad, int layer)
{
    const tri_layer_trace *trace = &grad->traces[layer];
    for (int node = 0; node < grad->features.graph.node_count; node++)
        for (int i = 0; i < TRI_INPUT; i++)
            grad->inputs[node][i] = (float)(int)trace->inputs[node][i] / TRI_STATE_UNIT;
    for (int i = 0; i < TRI_WIDTH; i++)
        grad->pool[i] = (float)trace->pool[i] / TRI_STATE_UNIT;
}

/* From the pool's output back to the rows that the layer started with. */
WIDE static void backward_pool(gradient *grad, int layer, const float *d_output)
{
    int count = grad->features.graph.node_count;
    tri_row d_pool = {0};
    add_scaled(grad->sum.pools[layer].bias, d_output, 1);
    for (int row = 0; row < TRI_WIDTH; row++)
        add_scaled(grad->sum.pools[layer].mix[row], d_output, grad->pool[row]);
    for (int i = 0; i < TRI_WIDTH; i++)
        add_scaled(d_pool, grad->transposed_pools[layer][i], d_output[i]);
    for (int i = 0; i < TRI_HALF; i++)
        d_pool[i] /= (float)count;
    for (int node = 0; node < count; node++) {
        float *restrict d_own = grad->d_input[node];
        float *restrict d_state = grad->d_state[node];
        const float *own = grad->inputs[node];
        ROLLED
        for (int i = 0; i < TRI_HALF; i++)
            d_own[i] += d_pool[i];
        backward_max(d_own + TRI_HALF, d_pool + TRI_HALF, own + TRI_HALF, grad->pool + TRI_HALF);
        ROLLED
        for (int i = 0; i < TRI_WIDTH; i++) {
            float passed = d_own[i];
            d_state[i] +=
                ((own[i] > 0) & (own[i] < (float)TRI_CEILING / TRI_STATE_UNIT)) ? passed : 0;
        }
    }
}

WIDE static void backward_gather(gradient *grad, float *d_shift)
{
    const tri_graph *graph = &grad->features.graph;
    for (int node = 0; node < graph->node_count; node++) {
        float *d_input = grad->d_input[node];
        const float *greatest = grad->inputs[node] + 2 * TRI_WIDTH;
        const float *damped = grad->inputs[node] + TRI_WIDTH;
        ROLLED
        for (int i = 0; i < TRI_WIDTH; i++) {
            float passed = d_input[TRI_WIDTH + i];
            d_input[TRI_WIDTH + i] = damped[i] < (float)TRI_CEILING / TRI_STATE_UNIT ? passed : 0;
        }
        float damping =
            (float)tri_net_damping(tri_lists_count(&graph->links, node)) / TRI_SCALE_UNIT;
        for (int k = graph->links.start[node]; k < graph->links.start[node + 1]; k++) {
            int other = graph->links.vertices[k] >> 1;
            add_scaled(grad->d_input[other], d_input + TRI_WIDTH, damping);
            backward_max(grad->d_input[other], d_input + 2 * TRI_WIDTH, grad->inputs[other],
                         greatest);
        }
        for (int k = graph->bridges.start[node]; k < graph->bridges.start[node + 1]; k++) {
            int other = graph->bridges.vertices[k] >> 1;
            backward_max(grad->d_input[other] + TRI_HALF, d_input + 2 * TRI_WIDTH + TRI_HALF,
                         grad->inputs[other] + TRI_HALF, greatest + TRI_HALF);
        }
        add_scaled(d_shift, grad->d_state[node], 1);
    }
}

static void backward_layer(gradient *grad, int layer)
{
    const tri_kernels *kernels = grad->net->kernels;
    int count = grad->features.graph.node_count;
    const float *d_state = (const float *)grad->d_state;
    load_trace(grad, layer);
    kernels->multiply(&(tri_product){(float *)grad->sum.layers[layer], TRI_WIDTH,
                                     (const float *)grad->inputs, 1, TRI_INPUT, d_state, TRI_WIDTH,
                                     TRI_INPUT, count});
    memset(grad->d_input, 0, count * sizeof *grad->d_input);
    for (int part = 0; part < TRI_INPUT; part += TRI_WIDTH)
        kernels->multiply(&(tri_product){
            (float *)grad->d_input + part, TRI_INPUT, d_state, TRI_WIDTH, 1,
            (const float *)&grad->transposed[layer][part], TRI_WIDTH, count, TRI_WIDTH});
    tri_row d_shift = {0};
    backward_gather(grad, d_shift);
    backward_pool(grad, layer, d_shift);
}

WIDE static void backward_embed(gradient *grad)
{
    const tri_features *features = &grad->features;
    tri_row d_shared = {0};
    for (int node = 0; node < features->graph.node_count; node++) {
        add_scaled(d_shared, grad->d_state[node], 1);
        for (int i = 0; i < tri_features_count(features, node); i++)
            add_scaled(grad->sum.features[features->of_node[node][i]], grad->d_state[node], 1);
        for (int i = 0; i < features->extra_count; i++)
            add_scaled(grad->sum.features[features->extras[i][node]], grad->d_state[node], 1);
    }
    for (int i = 0; i < TRI_SHARED_FEATURES; i++)
        add_scaled(grad->sum.features[features->shared[i]], d_shared, 1);
}

void gradient_add(gradient *grad, const tri_adjacency *adjacency, const training_sample *sample)
{
    tri_search_position position;
    tri_search_position_load(&position, adjacency, sample->colours, (tri_colour)sample->turn);
    tri_features_extract(&grad->features, &position);
    tri_net_run(grad->net, &grad->features, grad->traces, true, &grad->output);
    int count = grad->features.graph.node_count;
    memset(grad->d_state, 0, count * sizeof *grad->d_state);
    memset(grad->d_input, 0, count * sizeof *grad->d_input);
    tri_row d_hidden;
    policy_loss(grad, sample);
    value_loss(grad, sample, d_hidden);
    int layer_count = grad->net->weights.layer_count;
    load_trace(grad, layer_count);
    backward_pool(grad, layer_count, d_hidden);
    for (int layer = layer_count - 1; layer >= 0; layer--)
        backward_layer(grad, layer);
    backward_embed(grad);
}
