#include "survey.h"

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

static void describe_point(tri_survey *survey, const tri_field *field, int node)
{
    int16_t *features = survey->features[node];
    const tri_ring *ring = tri_field_ring(field, survey->graph.move[node]);
    features[0] = (int16_t)(TRI_FEATURE_PATTERN + ring->pattern[field->turn - 1]);
    for (int measure = 0; measure < TRI_MEASURES; measure++) {
        const tri_distances *distances = &survey->distances[measure];
        int slack = distances->through[node] - distances->least;
        slack = slack > TRI_MAX_SLACK ? TRI_MAX_SLACK : slack;
        features[1 + measure] = (int16_t)(TRI_FEATURE_SLACK + measure * TRI_SLACKS + slack);
    }
}

static void describe_group(tri_survey *survey, tri_colour turn, int node)
{
    static const int liberties[TRI_STEPS - 1] = {2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 19};
    int step = step_of(tri_lists_count(&survey->graph.links, node), liberties);
    int side = survey->graph.colour[node] != turn;
    survey->features[node][0] = (int16_t)(TRI_FEATURE_GROUP + side * TRI_STEPS + step);
}

static void describe_whole(tri_survey *survey)
{
    static const int empties[TRI_STEPS - 1] = {8, 14, 20, 27, 35, 44, 54, 65, 77, 92, 110};
    const tri_distances *distances = survey->distances;
    int16_t *feature = survey->shared;
    for (int measure = 0; measure < TRI_MEASURES; measure++)
        *feature++ = (int16_t)(TRI_FEATURE_LEAST + measure * TRI_STEPS +
                               clamp_step(distances[measure].least - 1));
    for (int way = 0; way < 2; way++) {
        int lead = distances[2 * way + 1].least - distances[2 * way].least;
        *feature++ =
            (int16_t)(TRI_FEATURE_LEAD + way * TRI_STEPS + clamp_step(lead + TRI_STEPS / 2));
    }
    *feature = (int16_t)(TRI_FEATURE_ROOM + step_of(survey->graph.empty_count, empties));
}

bool tri_survey_take(tri_survey *survey, const tri_field *field)
{
    const tri_graph *graph = &survey->graph;
    tri_graph_build(&survey->graph, field);
    if (graph->winner)
        return false;
    for (int measure = 0; measure < TRI_MEASURES; measure++)
        tri_distances_measure(&survey->distances[measure], graph,
                              measure % 2 ? tri_opponent(field->turn) : field->turn,
                              measure >= TRI_OWN_BRIDGING);
    for (int node = 0; node < graph->empty_count; node++)
        describe_point(survey, field, node);
    for (int node = graph->empty_count; node < graph->node_count; node++)
        describe_group(survey, field->turn, node);
    describe_whole(survey);
    return true;
}

int tri_survey_wins(const tri_survey *survey, int measure, int moves[2])
{
    const tri_distances *distances = &survey->distances[measure];
    int count = 0;
    for (int node = 0; distances->least == 1 && node < survey->graph.empty_count; node++)
        if (distances->through[node] == 1 && count < 2)
            moves[count++] = survey->graph.move[node];
    return count;
}
