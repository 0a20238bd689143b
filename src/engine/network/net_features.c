#include "net_features.h"
#include "network/kernels/kernels.h"

static int clamp_step(int step)
{
    return step < 0 ? 0 : step >= TRI_STEPS ? TRI_STEPS - 1 : step;
}

/* How many of the rising `bounds` the number has reached. */
static int step_of(int number, const int bounds[TRI_STEPS - 1])
{
    int step = 0;
    for (int i = 0; i < TRI_STEPS - 1; i++)
        step += number >= bounds[i];
    return step;
}

static void describe_point(tri_features *features, const tri_search_position *position, int node)
{
    int16_t *own = features->of_node[node];
    const tri_ring *ring = tri_search_position_ring(position, features->graph.move[node]);
    own[0] = (int16_t)(TRI_FEATURE_PATTERN + ring->pattern[position->turn - 1]);
    for (int measure = 0; measure < TRI_MEASURES; measure++) {
        const tri_distances *distances = &features->distances[measure];
        int slack = distances->through[node] - distances->least;
        slack = slack > TRI_MAX_SLACK ? TRI_MAX_SLACK : slack;
        own[1 + measure] = (int16_t)(TRI_FEATURE_SLACK + measure * TRI_SLACKS + slack);
    }
}

static void describe_group(tri_features *features, tri_colour turn, int node)
{
    static const int liberties[TRI_STEPS - 1] = {2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 19};
    int step = step_of(tri_lists_count(&features->graph.links, node), liberties);
    int side = features->graph.colour[node] != turn;
    features->of_node[node][0] = (int16_t)(TRI_FEATURE_GROUP + side * TRI_STEPS + step);
}

static void describe_whole(tri_features *features)
{
    static const int empties[TRI_STEPS - 1] = {8, 14, 20, 27, 35, 44, 54, 65, 77, 92, 110};
    const tri_distances *distances = features->distances;
    int16_t *feature = features->shared;
    for (int measure = 0; measure < TRI_MEASURES; measure++)
        *feature++ = (int16_t)(TRI_FEATURE_LEAST + measure * TRI_STEPS +
                               clamp_step(distances[measure].least - 1));
    for (int pair = 0; pair < 2; pair++) {
        int lead = distances[2 * pair + 1].least - distances[2 * pair].least;
        *feature++ =
            (int16_t)(TRI_FEATURE_LEAD + pair * TRI_STEPS + clamp_step(lead + TRI_STEPS / 2));
    }
    *feature = (int16_t)(TRI_FEATURE_ROOM + step_of(features->graph.empty_count, empties));
}

static void describe_parity(tri_features *features)
{
    int16_t *parity = features->extras[features->extra_count++];
    for (int node = 0; node < features->graph.node_count; node++)
        parity[node] = (int16_t)(TRI_FEATURE_PARITY + features->graph.empty_count % 2);
}

bool tri_measure_loops(tri_features *features, const tri_search_position *position)
{
    const tri_kernels *kernels = tri_kernels_nth(0);
    features->is_flat = false;
    kernels->measure(&features->distances[TRI_OWN], &features->graph, position->turn, false);
    kernels->measure(&features->distances[TRI_OWN_BRIDGING], &features->graph, position->turn,
                     true);
    return true;
}

bool tri_features_extract(tri_features *features, const tri_search_position *position)
{
    const tri_method *method = position->adjacency->method;
    const tri_graph *graph = &features->graph;
    tri_graph_build(&features->graph, position);
    features->extra_count = 0;
    features->is_misere = method->misere;
    if (graph->winner || !method->measure(features, position))
        return false;
    if (method->misere)
        describe_parity(features);
    for (int node = 0; node < graph->empty_count; node++)
        describe_point(features, position, node);
    for (int node = graph->empty_count; node < graph->node_count; node++)
        describe_group(features, position->turn, node);
    describe_whole(features);
    return true;
}

int tri_features_wins(const tri_features *features, int measure, int moves[2])
{
    const tri_distances *distances = &features->distances[measure];
    int count = 0;
    bool has_wins = distances->least == 1 && !features->is_misere;
    for (int node = 0; has_wins && node < features->graph.empty_count; node++)
        if (distances->through[node] == 1 && count < 2)
            moves[count++] = features->graph.move[node];
    return count;
}
