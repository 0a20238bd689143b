#include "graph.h"

#include <string.h>

typedef struct graph_draft {
    const tri_search_position *position;
    tri_graph *graph;
    /* The points of each node's even vertex, from first[n] up to first[n + 1]. */
    int16_t first[TRI_MAX_MOVES + 1];
    int16_t points[TRI_MAX_MOVES + 1];
    int16_t listed_for[TRI_MAX_POINTS]; /* the last node that listed each vertex */
} graph_draft;

static void set_vertex(graph_draft *draft, int point, int vertex)
{
    draft->graph->vertex[point] = (int16_t)vertex;
    draft->graph->vertex[point ^ 1] = (int16_t)(vertex ^ 1);
}

static void add_empties(graph_draft *draft)
{
    int count = 0;
    for (int move = 0; move < draft->position->adjacency->move_count; move++) {
        bool empty = draft->position->colours[move] == TRI_EMPTY;
        set_vertex(draft, tri_point_of(move), empty ? 2 * count : -2);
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
    set_vertex(draft, tri_point_of(seed), 2 * node);
    for (int next = draft->first[node]; next < end; next++) {
        int move = tri_move_of(draft->points[next]);
        for (int i = 0; i < position->adjacency->degree[move]; i++) {
            int point = position->adjacency->ring[move][i].point ^ (draft->points[next] & 1);
            if (position->colours[tri_move_of(point)] != colour)
                continue;
            if (draft->graph->vertex[point] < 0) {
                set_vertex(draft, point, 2 * node);
                draft->points[end++] = (int16_t)point;
            } else if (draft->graph->vertex[point] & 1) {
                draft->graph->winner = (tri_colour)colour;
            }
        }
    }
    draft->first[node + 1] = (int16_t)end;
}

/* Adds a vertex once. It is branchless, because a repeat is unpredictable. */
static inline int append(graph_draft *draft, tri_lists *lists, int end, int node, int vertex)
{
    int before = draft->listed_for[vertex];
    lists->vertices[end] = (int16_t)vertex;
    draft->listed_for[vertex] = (int16_t)node;
    return end + (before != node);
}

static const tri_ring *ring_of(const graph_draft *draft, int point)
{
    return tri_search_position_ring(draft->position, tri_move_of(point));
}

static void list_links(graph_draft *draft, int node)
{
    const tri_adjacency *adjacency = draft->position->adjacency;
    tri_lists *links = &draft->graph->links;
    int end = links->start[node];
    if (node < draft->graph->empty_count) {
        const tri_slot *ring = adjacency->ring[draft->graph->move[node]];
        for (int i = 0, degree = adjacency->degree[draft->graph->move[node]]; i < degree; i++)
            end = append(draft, links, end, node, draft->graph->vertex[ring[i].point]);
    } else {
        for (int k = draft->first[node], last = draft->first[node + 1]; k < last; k++) {
            int point = draft->points[k];
            const tri_slot *ring = adjacency->ring[tri_move_of(point)];
            for (unsigned slots = ring_of(draft, point)->empties; slots; slots &= slots - 1)
                end = append(draft, links, end, node,
                             draft->graph->vertex[ring[__builtin_ctz(slots)].point ^ (point & 1)]);
        }
    }
    links->start[node + 1] = (int16_t)end;
}

static void list_bridges(graph_draft *draft, int node)
{
    const uint8_t *colours = draft->position->colours;
    tri_lists *bridges = &draft->graph->bridges;
    int opponent = 3 - draft->graph->colour[node]; /* for an empty node 3, which is no colour */
    int end = bridges->start[node];
    for (int k = draft->first[node], last = draft->first[node + 1]; k < last; k++) {
        int point = draft->points[k];
        const tri_slot *ring = draft->position->adjacency->ring[tri_move_of(point)];
        for (unsigned slots = ring_of(draft, point)->gaps; slots; slots &= slots - 1) {
            int across = ring[__builtin_ctz(slots)].across ^ (point & 1);
            /* The node's own vertex counts as listed, and so stands in for an opponent's. */
            int vertex =
                colours[tri_move_of(across)] == opponent ? 2 * node : draft->graph->vertex[across];
            end = append(draft, bridges, end, node, vertex);
        }
    }
    bridges->start[node + 1] = (int16_t)end;
}

/* It copies eight vertices, of which the next call overwrites two. */
static void copy_near(int16_t *near, const tri_lists *lists, int node, int none)
{
    typedef int16_t eight __attribute__((vector_size(16)));
    eight vertices;
    memcpy(&vertices, lists->vertices + lists->start[node], sizeof vertices);
    eight listed = (eight){0, 1, 2, 3, 4, 5, 6, 7} < (int16_t)tri_lists_count(lists, node);
    vertices = (vertices & listed) | (~listed & (int16_t)none);
    memcpy(near, &vertices, sizeof vertices);
}

void tri_graph_build(tri_graph *graph, const tri_search_position *position)
{
    graph_draft draft;
    draft.position = position;
    draft.graph = graph;
    graph->winner = TRI_EMPTY;
    add_empties(&draft);
    for (int move = 0; move < position->adjacency->move_count; move++)
        if (graph->vertex[tri_point_of(move)] < 0)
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
    int16_t *near = graph->near;
    for (int node = 0; node < graph->node_count; node++, near += 2 * TRI_NEAR) {
        copy_near(near, &graph->links, node, 2 * graph->node_count);
        copy_near(near + TRI_NEAR, &graph->bridges, node, 2 * graph->node_count);
    }
}
