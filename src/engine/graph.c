#include "graph.h"

#include <string.h>

typedef struct graph_draft {
    const tri_search_position *position;
    tri_graph *graph;
    int16_t vertex[TRI_MAX_MOVES]; /* of each move's even point, or -1 */
    /* The points of each node's even vertex, from first[n] up to first[n + 1]. */
    int16_t first[TRI_MAX_MOVES + 1];
    int16_t points[TRI_MAX_MOVES + 1];
    int16_t listed_for[TRI_MAX_POINTS]; /* the last node that listed each vertex */
} graph_draft;

static int vertex_of(const graph_draft *draft, int point)
{
    return draft->vertex[tri_move_of(point)] ^ (point & 1);
}

static void add_empties(graph_draft *draft)
{
    int count = 0;
    for (int move = 0; move < draft->position->adjacency->move_count; move++) {
        bool empty = draft->position->colours[move] == TRI_EMPTY;
        draft->vertex[move] = (int16_t)(empty ? 2 * count : -1);
        draft->first[count] = (int16_t)count;
        draft->points[count] = (int16_t)tri_point_of(move);
        draft->graph->move[count] = (int16_t)move;
        count += empty;
    }
    draft->first[count] = (int16_t)count;
    memset(draft->graph->colour, TRI_EMPTY, count);
    draft->graph->empty_count = draft->graph->node_count = count;
}

static void add_group(graph_draft *draft, int seed)
{
    const tri_search_position *position = draft->position;
    int node = draft->graph->node_count++;
    uint8_t colour = draft->graph->colour[node] = position->colours[seed];
    draft->graph->move[node] = (int16_t)seed;
    int end = draft->first[node];
    draft->points[end++] = (int16_t)tri_point_of(seed);
    draft->vertex[seed] = (int16_t)(2 * node);
    for (int next = draft->first[node]; next < end; next++) {
        int move = tri_move_of(draft->points[next]);
        for (int i = 0; i < position->adjacency->degree[move]; i++) {
            int point = position->adjacency->ring[move][i].point ^ (draft->points[next] & 1);
            if (position->colours[tri_move_of(point)] != colour)
                continue;
            if (draft->vertex[tri_move_of(point)] < 0) {
                draft->vertex[tri_move_of(point)] = (int16_t)(2 * node + (point & 1));
                draft->points[end++] = (int16_t)point;
            } else if (vertex_of(draft, point) & 1) {
                draft->graph->winner = (tri_colour)colour;
            }
        }
    }
    draft->first[node + 1] = (int16_t)end;
}

/* Adds a wanted vertex once. It is branchless, because `wanted` is unpredictable. */
static int append(graph_draft *draft, tri_lists *lists, int end, int node, int vertex, bool wanted)
{
    int16_t before = draft->listed_for[vertex];
    lists->vertices[end] = (int16_t)vertex;
    draft->listed_for[vertex] = (int16_t)(wanted ? node : before);
    return end + (wanted & (before != node));
}

static void list_links(graph_draft *draft, int node)
{
    const tri_adjacency *adjacency = draft->position->adjacency;
    tri_lists *links = &draft->graph->links;
    int limit = 2 * (draft->graph->colour[node] ? draft->graph->empty_count : TRI_MAX_MOVES);
    int end = links->start[node];
    for (int k = draft->first[node]; k < draft->first[node + 1]; k++) {
        int move = tri_move_of(draft->points[k]);
        for (int i = 0; i < adjacency->degree[move]; i++) {
            int vertex = vertex_of(draft, adjacency->ring[move][i].point) ^ (draft->points[k] & 1);
            end = append(draft, links, end, node, vertex, vertex < limit);
        }
    }
    links->start[node + 1] = (int16_t)end;
}

static void list_bridges(graph_draft *draft, int node)
{
    const tri_adjacency *adjacency = draft->position->adjacency;
    const uint8_t *colours = draft->position->colours;
    tri_lists *bridges = &draft->graph->bridges;
    int opponent =
        3 - draft->graph->colour[node]; /* for an empty node 3, which matches no colour */
    int end = bridges->start[node];
    for (int k = draft->first[node]; k < draft->first[node + 1]; k++) {
        int move = tri_move_of(draft->points[k]);
        const tri_slot *ring = adjacency->ring[move];
        for (int i = 0; i < adjacency->degree[move]; i++) {
            int stones = colours[ring[i].point >> 1] | colours[ring[i + 1].point >> 1];
            bool wanted = (stones == TRI_EMPTY) & (colours[ring[i].across >> 1] != opponent);
            int vertex = vertex_of(draft, ring[i].across) ^ (draft->points[k] & 1);
            end = append(draft, bridges, end, node, vertex, wanted);
        }
    }
    bridges->start[node + 1] = (int16_t)end;
}

void tri_graph_build(tri_graph *graph, const tri_search_position *position)
{
    graph_draft draft;
    draft.position = position;
    draft.graph = graph;
    graph->winner = TRI_EMPTY;
    add_empties(&draft);
    for (int move = 0; move < position->adjacency->move_count; move++)
        if (draft.vertex[move] < 0)
            add_group(&draft, move);
    if (graph->winner)
        return;
    memset(draft.listed_for, -1, sizeof *draft.listed_for * 2 * graph->node_count);
    graph->links.start[0] = graph->bridges.start[0] = 0;
    for (int node = 0; node < graph->node_count; node++) {
        draft.listed_for[2 * node] = (int16_t)node;
        list_links(&draft, node);
        list_bridges(&draft, node);
    }
}
