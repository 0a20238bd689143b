#include "influence.h"

#include <string.h>

enum { MOST_EMPTIES = 64 };

/* Empty nodes, by the parity of their vertices, and the borders of a flat board. */
typedef struct reach {
    uint64_t nodes[2];
    unsigned borders;
} reach;

static uint64_t bit(int node)
{
    return (uint64_t)1 << node;
}

/* What a node's even vertex touches, at once or through that colour's groups, whose reaches must be
 * known. An empty node touches itself. */
static reach reach_of(const tri_features *features, tri_colour colour, const reach *reaches,
                      int node)
{
    const tri_graph *graph = &features->graph;
    reach found = {{node < graph->empty_count ? bit(node) : 0},
                   features->is_flat ? features->borders[node] : 0};
    for (int k = graph->links.start[node]; k < graph->links.start[node + 1]; k++) {
        int other = graph->links.vertices[k] >> 1;
        int parity = graph->links.vertices[k] & 1;
        if (other < graph->empty_count) {
            found.nodes[parity] |= bit(other);
        } else if (graph->colour[other] == colour) {
            found.nodes[parity] |= reaches[other].nodes[0];
            found.nodes[!parity] |= reaches[other].nodes[1];
            found.borders |= reaches[other].borders;
        }
    }
    return found;
}

/* The groups come last in the graph, and so first here. */
static void find_reaches(const tri_features *features, tri_colour colour, reach *reaches)
{
    const tri_graph *graph = &features->graph;
    for (int node = graph->node_count - 1; node >= 0; node--)
        if (node < graph->empty_count || graph->colour[node] == colour)
            reaches[node] = reach_of(features, colour, reaches, node);
}

/* The other nodes that touch all that this one does. If all that it touches are among them, it is
 * dead, and every other node will do. */
static uint64_t stand_ins(const reach *reaches, int node, uint64_t empties)
{
    const reach *own = &reaches[node];
    uint64_t common[2] = {empties, empties};
    for (int parity = 0; parity < 2; parity++)
        for (uint64_t left = own->nodes[parity] & ~bit(node); left; left &= left - 1) {
            const reach *neighbour = &reaches[__builtin_ctzll(left)];
            common[0] &= neighbour->nodes[parity];
            common[1] &= neighbour->nodes[!parity];
        }
    uint64_t found = common[0] | common[1];
    for (uint64_t left = own->borders ? found : 0; left; left &= left - 1)
        if (own->borders & ~reaches[__builtin_ctzll(left)].borders)
            found &= ~bit(__builtin_ctzll(left));
    bool is_dead =
        !(own->nodes[0] & ~(common[0] & found)) && !(own->nodes[1] & ~(common[1] & found));
    return (is_dead ? empties : found) & ~bit(node);
}

void tri_drop_needless_moves(const tri_features *features, tri_colour turn, tri_set *moves)
{
    const tri_graph *graph = &features->graph;
    if (graph->empty_count > MOST_EMPTIES)
        return;
    const uint64_t empties = UINT64_MAX >> (MOST_EMPTIES - graph->empty_count);
    uint64_t kept = empties;
    reach reaches[TRI_MAX_MOVES];
    memset(reaches, 0, graph->empty_count * sizeof *reaches);
    for (int side = TRI_OWN; side <= TRI_OPPONENT; side++) {
        find_reaches(features, side == TRI_OWN ? turn : tri_opponent(turn), reaches);
        /* Only a kept move drops others, so that two equal moves do not drop each other. */
        for (int node = 0; node < graph->empty_count; node++)
            if ((kept & bit(node)) && features->distances[side].through[node] > 1)
                kept &= ~stand_ins(reaches, node, empties);
    }
    for (uint64_t left = empties & ~kept; left; left &= left - 1)
        tri_set_remove(moves, graph->move[__builtin_ctzll(left)]);
}
