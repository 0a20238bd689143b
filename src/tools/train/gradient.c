/* tri_net_run, backwards. Besides the move and the winner, the network is asked which points will
 * lie on each player's winning loop: play has no use for that, but it teaches much in each game. */
#include "gradient.h"

#include <math.h>
#include <string.h>

#define VALUE_SHARE 1.5F
#define LOOP_SHARE 2.0F

/* The trainer may pick its instructions when it is loaded, where the system can do that. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) &&                            \
    !defined(__SANITIZE_THREAD__)
#define WIDE __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define WIDE
#endif

/* Kept as a loop, which compilers vectorise better than its unrolled form. */
#define ROLLED _Pragma("GCC unroll 1")

void gradient_start(gradient *slope, const tri_net *net)
{
    slope->net = net;
    slope->losses = (losses){0};
    memset(&slope->sum, 0, sizeof slope->sum);
    for (int layer = 0; layer < TRI_LAYERS; layer++)
        for (int row = 0; row < TRI_INPUT; row++)
            for (int i = 0; i < TRI_WIDTH; i++)
                slope->turned[layer][row - row % TRI_WIDTH + i][row % TRI_WIDTH] =
                    net->weights.layers[layer][row][i];
}

double gradient_error(const gradient *slope)
{
    return slope->losses.policy + VALUE_SHARE * slope->losses.value +
           LOOP_SHARE * slope->losses.loop;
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

/* Hands what is `owed` for a greatest value to the first row that has that value. */
static inline void pay_greatest(float *restrict to, float *restrict owed, const float *values,
                                const float *greatest)
{
    ROLLED
    for (int i = 0; i < TRI_HALF; i++) {
        float debt = owed[i];
        float paid = values[i] == greatest[i] ? debt : 0;
        to[i] += paid;
        owed[i] = debt - paid;
    }
}

static void blame_points(gradient *slope, const sample *lesson)
{
    const tri_graph *graph = &slope->survey.graph;
    float priors[TRI_MAX_MOVES];
    tri_opinion_priors(&slope->opinion, graph->empty_count, 1, priors);
    float total = 0; /* 0 where no move was any good */
    for (int node = 0; node < graph->empty_count; node++)
        total += (float)lesson->policy[graph->move[node]] / UINT16_MAX;
    float share = 1 / (float)graph->empty_count;
    for (int node = 0; node < graph->empty_count; node++) {
        float wanted = (float)lesson->policy[graph->move[node]] / UINT16_MAX;
        slope->by_state[node][0] = total * priors[node] - wanted;
        slope->losses.policy -= wanted > 0 ? wanted * logf(priors[node]) : 0;
        for (int side = 0; side < 2; side++) {
            float chance = 1 / (1 + expf(2 - slope->opinion.state[node][1 + side]));
            bool used = lesson->loop[graph->move[node]] == (side ? 3 - lesson->turn : lesson->turn);
            slope->by_state[node][1 + side] = LOOP_SHARE * share * (chance - (float)used);
            slope->losses.loop -= share * logf((used ? chance : 1 - chance) + 1e-7F);
        }
    }
}

static void blame_verdict(gradient *slope, const sample *lesson, float *by_hidden)
{
    const tri_opinion *opinion = &slope->opinion;
    float by_logit = VALUE_SHARE * (opinion->chance - lesson->value);
    slope->losses.value += cross_entropy(opinion->chance, lesson->value);
    for (int i = 0; i < TRI_WIDTH; i++) {
        bool active = opinion->hidden[i] > 0;
        slope->sum.verdict[i] += active ? by_logit * opinion->hidden[i] : 0;
        by_hidden[i] = active ? by_logit * slope->net->weights.verdict[i] : 0;
    }
}

/* From the pool's output back to the rows that the layer started with. */
WIDE static void undo_pool(gradient *slope, int layer, const float *by_output)
{
    const tri_layer_trace *trace = &slope->traces[layer];
    int count = slope->survey.graph.node_count;
    tri_row by_pool = {0};
    add_scaled(slope->sum.pools[layer].bias, by_output, 1);
    for (int row = 0; row < TRI_WIDTH; row++)
        add_scaled(slope->sum.pools[layer].mix[row], by_output, trace->pool[row]);
    for (int i = 0; i < TRI_WIDTH; i++)
        for (int row = 0; row < TRI_WIDTH; row++)
            by_pool[row] += slope->net->weights.pools[layer].mix[row][i] * by_output[i];
    for (int i = 0; i < TRI_HALF; i++)
        by_pool[i] /= (float)count;
    for (int node = 0; node < count; node++) {
        float *restrict by_own = slope->by_input[node];
        float *restrict by_state = slope->by_state[node];
        const float *own = trace->inputs[node];
        ROLLED
        for (int i = 0; i < TRI_HALF; i++)
            by_own[i] += by_pool[i];
        pay_greatest(by_own + TRI_HALF, by_pool + TRI_HALF, own + TRI_HALF, trace->pool + TRI_HALF);
        ROLLED
        for (int i = 0; i < TRI_WIDTH; i++) {
            float passed = by_own[i];
            by_state[i] += own[i] > 0 ? passed : 0;
        }
    }
}

WIDE static void undo_gather(gradient *slope, int layer, float *by_shift)
{
    const tri_graph *graph = &slope->survey.graph;
    const tri_layer_trace *trace = &slope->traces[layer];
    for (int node = 0; node < graph->node_count; node++) {
        float *by = slope->by_input[node];
        const float *greatest = trace->inputs[node] + 2 * TRI_WIDTH;
        float damping = tri_net_damping(tri_lists_count(&graph->links, node));
        for (int k = graph->links.start[node]; k < graph->links.start[node + 1]; k++) {
            int other = graph->links.vertices[k] >> 1;
            add_scaled(slope->by_input[other], by + TRI_WIDTH, damping);
            pay_greatest(slope->by_input[other], by + 2 * TRI_WIDTH, trace->inputs[other],
                         greatest);
        }
        for (int k = graph->bridges.start[node]; k < graph->bridges.start[node + 1]; k++) {
            int other = graph->bridges.vertices[k] >> 1;
            pay_greatest(slope->by_input[other] + TRI_HALF, by + 2 * TRI_WIDTH + TRI_HALF,
                         trace->inputs[other] + TRI_HALF, greatest + TRI_HALF);
        }
        add_scaled(by_shift, slope->by_state[node], 1);
    }
}

static void undo_layer(gradient *slope, int layer)
{
    const tri_kernels *kernels = slope->net->kernels;
    int count = slope->survey.graph.node_count;
    const float *by_state = (const float *)slope->by_state;
    kernels->multiply(&(tri_product){(float *)slope->sum.layers[layer], TRI_WIDTH,
                                     (const float *)slope->traces[layer].inputs, 1, TRI_INPUT,
                                     by_state, TRI_WIDTH, TRI_INPUT, count});
    memset(slope->by_input, 0, count * sizeof *slope->by_input);
    for (int part = 0; part < TRI_INPUT; part += TRI_WIDTH)
        kernels->multiply(&(tri_product){(float *)slope->by_input + part, TRI_INPUT, by_state,
                                         TRI_WIDTH, 1, (const float *)&slope->turned[layer][part],
                                         TRI_WIDTH, count, TRI_WIDTH});
    tri_row by_shift = {0};
    undo_gather(slope, layer, by_shift);
    undo_pool(slope, layer, by_shift);
}

WIDE static void undo_embed(gradient *slope)
{
    const tri_survey *survey = &slope->survey;
    tri_row by_shared = {0};
    for (int node = 0; node < survey->graph.node_count; node++) {
        add_scaled(by_shared, slope->by_state[node], 1);
        for (int i = 0; i < tri_survey_feature_count(survey, node); i++)
            add_scaled(slope->sum.features[survey->features[node][i]], slope->by_state[node], 1);
    }
    for (int i = 0; i < TRI_SHARED_FEATURES; i++)
        add_scaled(slope->sum.features[survey->shared[i]], by_shared, 1);
}

void gradient_add(gradient *slope, const tri_adjacency *adjacency, const sample *lesson)
{
    tri_field field;
    tri_field_load(&field, adjacency, lesson->colours, (tri_colour)lesson->turn);
    tri_survey_take(&slope->survey, &field);
    tri_net_run(slope->net, &slope->survey, slope->traces, true, &slope->opinion);
    int count = slope->survey.graph.node_count;
    memset(slope->by_state, 0, count * sizeof *slope->by_state);
    memset(slope->by_input, 0, count * sizeof *slope->by_input);
    tri_row by_hidden;
    blame_points(slope, lesson);
    blame_verdict(slope, lesson, by_hidden);
    undo_pool(slope, TRI_LAYERS, by_hidden);
    for (int layer = TRI_LAYERS - 1; layer >= 0; layer--)
        undo_layer(slope, layer);
    undo_embed(slope);
}
