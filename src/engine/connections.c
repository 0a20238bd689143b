#include "connections.h"

#include <stdlib.h>
#include <string.h>

/* A player who needs more stones than this, even with bridges, is not worth a search. */
enum { HOPELESS = 5 };

tri_connections *tri_connections_new(void)
{
    return malloc(sizeof(tri_connections));
}

void tri_connections_free(tri_connections *connections)
{
    free(connections);
}

/* A large board has too many empty points. Those that are furthest from a short loop are left out,
 * which is as if the opponent had them. */
static void choose_empties(tri_connections *all, const tri_graph *graph, const tri_distances *loops)
{
    bool crowded = graph->empty_count > TRI_WEAVE_EMPTIES;
    memset(all->place_of, -1, sizeof *all->place_of * graph->node_count);
    all->empty_count = 0;
    for (int slack = crowded ? 0 : TRI_FAR; slack <= TRI_FAR; slack++)
        for (int node = 0; node < graph->empty_count; node++) {
            if (all->empty_count == TRI_WEAVE_EMPTIES)
                return;
            if (all->place_of[node] < 0 && loops->through[node] - loops->least <= slack) {
                all->node_of[all->empty_count] = (int16_t)node;
                all->place_of[node] = (int16_t)all->empty_count++;
            }
        }
}

/* The weave's vertex for one of the graph, or a negative number if it is not an empty one there. */
static int place_vertex(const tri_connections *all, int vertex)
{
    return 2 * all->place_of[vertex >> 1] + (vertex & 1);
}

static void add_near(tri_weave *weave, int place, int vertex, tri_carrier carrier)
{
    if (weave->near_count[place] < TRI_WEAVE_NEAR)
        weave->near[place][weave->near_count[place]++] = (tri_near){carrier, vertex};
}

/* Two neighbours that both touch a further point make a bridge to it. */
static void find_bridges(tri_weave *weave, int place, const uint8_t *neighbour_count)
{
    enum { UNSEEN = -1, BARRED = -2 };
    int8_t through[2 * TRI_WEAVE_EMPTIES];
    memset(through, UNSEEN, sizeof through);
    const tri_near *neighbours = weave->near[place];
    through[2 * place] = through[2 * place + 1] = BARRED;
    for (int i = 0; i < neighbour_count[place]; i++)
        through[neighbours[i].vertex] = BARRED;
    for (int i = 0; i < neighbour_count[place]; i++) {
        int middle = neighbours[i].vertex >> 1;
        for (int k = 0; k < neighbour_count[middle]; k++) {
            int far = weave->near[middle][k].vertex ^ (neighbours[i].vertex & 1);
            if (through[far] == UNSEEN)
                through[far] = (int8_t)middle;
            else if (through[far] >= 0 && through[far] != middle)
                add_near(weave, place, far,
                         tri_carrier_or(tri_carrier_of(middle), tri_carrier_of(through[far])));
        }
    }
}

static void find_near(tri_connections *all, const tri_lists *links)
{
    tri_weave *weave = &all->weave;
    uint8_t neighbour_count[TRI_WEAVE_EMPTIES] = {0};
    for (int place = 0; place < all->empty_count; place++) {
        int node = all->node_of[place];
        weave->near_count[place] = 0;
        for (int k = links->start[node]; k < links->start[node + 1]; k++)
            if (place_vertex(all, links->vertices[k]) >= 0)
                add_near(weave, place, place_vertex(all, links->vertices[k]), (tri_carrier){0});
        neighbour_count[place] = weave->near_count[place];
    }
    for (int place = 0; place < all->empty_count; place++)
        find_bridges(weave, place, neighbour_count);
}

/* If there are too many, those with the fewest liberties are left out. */
static int choose_groups(const tri_graph *graph, tri_colour colour, int16_t *nodes)
{
    for (int liberties = 2;; liberties++) {
        int count = 0;
        for (int node = graph->empty_count; node < graph->node_count; node++)
            if (graph->colour[node] == colour && tri_lists_count(&graph->links, node) >= liberties)
                nodes[count++] = (int16_t)node;
        if (count <= TRI_WEAVE_GROUPS)
            return count;
    }
}

static const tri_distances *loops_of(const tri_survey *survey, bool to_move)
{
    return &survey->distances[to_move ? TRI_OWN_BRIDGING : TRI_RIVAL_BRIDGING];
}

void tri_connections_find(tri_connections *connections, const tri_survey *survey, tri_colour turn,
                          bool to_move)
{
    const tri_lists *links = &survey->graph.links;
    int16_t *groups = connections->groups;
    choose_empties(connections, &survey->graph, loops_of(survey, to_move));
    find_near(connections, links);
    int count = choose_groups(&survey->graph, to_move ? turn : tri_opponent(turn), groups);
    tri_weave_start(&connections->weave, count, to_move);
    for (int group = 0; group < count; group++)
        for (int k = links->start[groups[group]]; k < links->start[groups[group] + 1]; k++) {
            int vertex = place_vertex(connections, links->vertices[k]);
            if (vertex >= 0)
                tri_weave_touch(&connections->weave, group, vertex);
        }
    tri_weave_run(&connections->weave);
}

static bool finds_threat(tri_connections *all, const tri_survey *survey, tri_colour turn,
                         bool to_move)
{
    if (loops_of(survey, to_move)->least > HOPELESS)
        return false;
    tri_connections_find(all, survey, turn, to_move);
    return all->weave.threatens || all->weave.wins;
}

static tri_set moves_of(const tri_connections *all, const tri_graph *graph, tri_carrier carrier)
{
    tri_set set = {{0}};
    for (int place = 0; place < all->empty_count; place++)
        if (tri_carriers_meet(carrier, tri_carrier_of(place)))
            tri_set_add(&set, graph->move[all->node_of[place]]);
    return set;
}

/* A full connection has no key, and any move of its carrier keeps it. */
static int winning_place(const tri_weave *weave)
{
    int place = 0;
    while (!tri_carriers_meet(weave->needed, tri_carrier_of(place)))
        place++;
    return weave->key >= 0 ? weave->key : place;
}

void tri_connections_judge(tri_connections *connections, const tri_survey *survey, tri_colour turn,
                           tri_verdict *verdict)
{
    const tri_graph *graph = &survey->graph;
    const tri_weave *weave = &connections->weave;
    if (finds_threat(connections, survey, turn, true)) {
        verdict->proof = TRI_PROVED_WIN;
        verdict->move = graph->move[connections->node_of[winning_place(weave)]];
        verdict->carrier = moves_of(connections, graph, weave->needed);
    } else if (finds_threat(connections, survey, turn, false)) {
        verdict->proof = weave->wins ? TRI_PROVED_LOSS : TRI_UNPROVED;
        verdict->carrier = moves_of(connections, graph, weave->needed);
        verdict->must_play = moves_of(connections, graph, weave->common);
    }
}
