/* A breadth-first search from 128 empty points at once, one bit for each. It need only go half the
 * way: a path from x to its antipode is a path from x to some v and the mirror image of one from
 * x to v's antipode. */
#include "distance.h"

#include <string.h>

enum { BATCH = 128 };

typedef uint64_t sources __attribute__((vector_size(BATCH / 8)));

typedef struct player_graph {
    const tri_graph *graph;
    bool bridging;
    int group_count;
    int16_t groups[TRI_MAX_MOVES]; /* the player's own; the opponent's are never entered */
    bool groups_bridge;            /* whether any two of them are a bridge apart */
} player_graph;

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

static inline void reach(const player_graph *player, int node, const sources *from, sources *to)
{
    sources pair[2] = {from[2 * node], from[2 * node + 1]};
    collect(&player->graph->links, node, from, pair);
    if (player->bridging)
        collect(&player->graph->bridges, node, from, pair);
    to[2 * node] = pair[0];
    to[2 * node + 1] = pair[1];
}

/* Stones cost nothing, so a search that reaches a group's neighbour enters it in the same step. */
static void enter_groups(const player_graph *player, sources *reached)
{
    sources changed;
    do {
        changed = (sources){0};
        for (int i = 0; i < player->group_count; i++) {
            const sources *pair = reached + 2 * player->groups[i];
            sources before[2] = {pair[0], pair[1]};
            reach(player, player->groups[i], reached, reached);
            changed |= (pair[0] ^ before[0]) | (pair[1] ^ before[1]);
        }
    } while (player->groups_bridge && any(changed));
}

static void record(tri_distances *distances, int first, sources found, int length)
{
    for (int word = 0; word < 2; word++)
        for (uint64_t bits = found[word]; bits; bits &= bits - 1)
            distances->through[first + 64 * word + __builtin_ctzll(bits)] = (uint8_t)length;
    if (any(found) && length < distances->least)
        distances->least = length;
}

static void measure_batch(tri_distances *distances, const player_graph *player, int first)
{
    const tri_graph *graph = player->graph;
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
        enter_groups(player, old);
        sources odd = {0};
        sources even = {0};
        for (int node = 0; node < graph->empty_count; node++) {
            reach(player, node, old, new);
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
    player_graph player;
    player.graph = graph;
    player.bridging = bridging;
    player.group_count = 0;
    player.groups_bridge = false;
    for (int node = graph->empty_count; node < graph->node_count; node++)
        if (graph->colour[node] == colour) {
            player.groups[player.group_count++] = (int16_t)node;
            player.groups_bridge |= bridging && bridges_to_group(graph, node);
        }
    distances->least = TRI_FAR;
    memset(distances->through, TRI_FAR, graph->empty_count);
    for (int first = 0; first < graph->empty_count; first += BATCH)
        measure_batch(distances, &player, first);
}
