/* A breadth-first search from 128 empty points at once, one bit for each. It need only go half the
 * way: a path from x to its antipode is a path from x to some v and the mirror image of one from
 * x to v's antipode. */
#include "distance.h"

#include <string.h>

enum { BATCH = 128 };

typedef uint64_t sources __attribute__((vector_size(BATCH / 8)));

typedef struct terrain {
    const tri_graph *graph;
    bool bridging;
    int group_count;
    int16_t groups[TRI_MAX_MOVES]; /* the player's own; nothing ever reaches the others */
    bool groups_bridge;            /* whether any two of them are a bridge apart */
} terrain;

static bool any(sources bits)
{
    return (bits[0] | bits[1]) != 0;
}

static inline void collect(const tri_lists *lists, int node, const sources *from, sources pair[2])
{
    for (int k = lists->start[node]; k < lists->start[node + 1]; k++) {
        pair[0] |= from[lists->vertices[k]];
        pair[1] |= from[lists->vertices[k] ^ 1];
    }
}

static inline void reach(const terrain *land, int node, const sources *from, sources *to)
{
    sources pair[2] = {from[2 * node], from[2 * node + 1]};
    collect(&land->graph->links, node, from, pair);
    if (land->bridging)
        collect(&land->graph->bridges, node, from, pair);
    to[2 * node] = pair[0];
    to[2 * node + 1] = pair[1];
}

/* Stones cost nothing, so a group has at once whatever has come next to it. */
static void enter_groups(const terrain *land, sources *reached)
{
    sources news;
    do {
        news = (sources){0};
        for (int i = 0; i < land->group_count; i++) {
            const sources *pair = reached + 2 * land->groups[i];
            sources before[2] = {pair[0], pair[1]};
            reach(land, land->groups[i], reached, reached);
            news |= (pair[0] ^ before[0]) | (pair[1] ^ before[1]);
        }
    } while (land->groups_bridge && any(news));
}

static void record(tri_distances *distances, int first, sources found, int length)
{
    for (int word = 0; word < 2; word++)
        for (uint64_t bits = found[word]; bits; bits &= bits - 1)
            distances->through[first + 64 * word + __builtin_ctzll(bits)] = (uint8_t)length;
    if (any(found) && length < distances->least)
        distances->least = length;
}

static void measure_batch(tri_distances *distances, const terrain *land, int first)
{
    const tri_graph *graph = land->graph;
    sources buffers[2][TRI_MAX_POINTS];
    sources *old = buffers[0];
    sources *new = buffers[1];
    memset(old, 0, sizeof *old * 2 * graph->node_count);
    memset(new, 0, sizeof *new * 2 * graph->node_count);
    for (int i = 0; i < BATCH && first + i < graph->empty_count; i++)
        old[2 * (first + i)][i / 64] = (uint64_t)1 << (i % 64);
    sources done = {0};
    for (int length = 1; length < distances->least + TRI_MAX_SLACK && length + 1 < TRI_FAR;
         length += 2) {
        enter_groups(land, old);
        sources odd = {0};
        sources even = {0};
        for (int node = 0; node < graph->empty_count; node++) {
            reach(land, node, old, new);
            odd |= (new[2 * node] & old[2 * node + 1]) | (new[2 * node + 1] & old[2 * node]);
            even |= new[2 * node] & new[2 * node + 1];
        }
        record(distances, first, odd & ~done, length);
        record(distances, first, even & ~odd & ~done, length + 1);
        done |= odd | even;
        sources *spare = old;
        old = new;
        new = spare;
    }
}

static bool bridges_to_group(const tri_graph *graph, int node)
{
    for (int k = graph->bridges.start[node]; k < graph->bridges.start[node + 1]; k++)
        if (graph->bridges.vertices[k] >= 2 * graph->empty_count)
            return true;
    return false;
}

void tri_distances_measure(tri_distances *distances, const tri_graph *graph, tri_colour colour,
                           bool bridging)
{
    terrain land;
    land.graph = graph;
    land.bridging = bridging;
    land.group_count = 0;
    land.groups_bridge = false;
    for (int node = graph->empty_count; node < graph->node_count; node++)
        if (graph->colour[node] == colour) {
            land.groups[land.group_count++] = (int16_t)node;
            land.groups_bridge |= bridging && bridges_to_group(graph, node);
        }
    distances->least = TRI_FAR;
    memset(distances->through, TRI_FAR, graph->empty_count);
    for (int first = 0; first < graph->empty_count; first += BATCH)
        measure_batch(distances, &land, first);
}
