#include "ring_threats.h"
#include "borders.h"

#include <string.h>

enum { NOBODY = -1, ROUND = 6, NEVER = 2 * ROUND + 1 };

/* One player's stones, to which a trial adds one. */
typedef struct player {
    const tri_adjacency *adjacency;
    const tri_graph *graph;
    int16_t group[TRI_MAX_MOVES];    /* by node: itself or the trial's stone, or NOBODY */
    uint16_t borders[TRI_MAX_MOVES]; /* by node */
    /* By move: the stones that its neighbours lack to be a ring; above ROUND if they cannot. */
    int8_t lacking[TRI_MAX_MOVES];
    int16_t tried_for[TRI_MAX_MOVES]; /* by node: the last trial that looked at it */
} player;

static inline int neighbour(const player *p, int move, int slot)
{
    return tri_move_of(p->adjacency->ring[move][slot].point);
}

static inline int group_at(const player *p, int move)
{
    return p->group[tri_graph_node_of(p->graph, move)];
}

static void add_to_neighbours(player *p, int move, int change)
{
    for (int slot = 0; slot < p->adjacency->degree[move]; slot++) {
        int8_t *lacking = &p->lacking[neighbour(p, move, slot)];
        *lacking = (int8_t)(*lacking + change);
    }
}

static void start(player *p, const tri_search_position *position, const tri_graph *graph,
                  tri_colour colour)
{
    p->adjacency = position->adjacency;
    p->graph = graph;
    for (int node = 0; node < graph->node_count; node++) {
        p->group[node] = (int16_t)(graph->colour[node] == colour ? node : NOBODY);
        p->tried_for[node] = NOBODY;
    }
    for (int move = 0; move < p->adjacency->move_count; move++)
        p->lacking[move] = p->adjacency->degree[move] == ROUND ? ROUND : NEVER;
    for (int move = 0; move < p->adjacency->move_count; move++)
        if (position->colours[move] != TRI_EMPTY)
            add_to_neighbours(p, move, position->colours[move] == colour ? -1 : ROUND);
}

/* By Euler's formula, stones less links plus triangles is groups less holes. A ring that has no
 * hole is full of its own stones. */
static bool has_ring(const player *p)
{
    int sixths = 0;
    for (int node = p->graph->empty_count; node < p->graph->node_count; node++)
        sixths -= 6 * (p->group[node] != NOBODY);
    for (int move = 0; move < p->adjacency->move_count; move++) {
        if (group_at(p, move) == NOBODY)
            continue;
        if (p->lacking[move] == 0)
            return true;
        int degree = p->adjacency->degree[move];
        bool after_own = degree == ROUND && group_at(p, neighbour(p, move, ROUND - 1)) != NOBODY;
        sixths += 6;
        for (int slot = 0; slot < degree; slot++) {
            bool own = group_at(p, neighbour(p, move, slot)) != NOBODY;
            sixths += 2 * (own && after_own) - 3 * own;
            after_own = own;
        }
    }
    return sixths < 0;
}

/* A stone closes a ring if it meets one group from two separate sides, or is the last to surround
 * a stone of its own. */
static bool wins_with(const player *p, int move)
{
    int degree = p->adjacency->degree[move];
    unsigned borders = p->adjacency->borders[move];
    int before = degree == ROUND ? group_at(p, neighbour(p, move, ROUND - 1)) : NOBODY;
    int met[2] = {NOBODY, NOBODY};
    for (int slot = 0; slot < degree; slot++) {
        int next = neighbour(p, move, slot);
        int group = group_at(p, next);
        if (group != NOBODY && p->lacking[next] == 1)
            return true;
        if (group != NOBODY && before == NOBODY) {
            if (group == met[0] || group == met[1])
                return true;
            met[met[0] != NOBODY] = group;
            borders |= p->borders[group];
        }
        before = group;
    }
    return tri_borders_are_joined(borders);
}

static void find_wins_beside(player *p, int trial, int node, tri_threat *threat)
{
    const tri_lists *links = &p->graph->links;
    for (int k = links->start[node]; k < links->start[node + 1]; k++) {
        int other = links->vertices[k] >> 1;
        if (other >= p->graph->empty_count || other == trial || p->tried_for[other] == trial)
            continue;
        p->tried_for[other] = (int16_t)trial;
        if (threat->count < 3 && wins_with(p, p->graph->move[other]))
            threat->wins[threat->count++] = p->graph->move[other];
    }
}

/* A new win lies beside the stone, unless the stone brings its groups something new. */
static tri_threat threat_of(player *p, int node)
{
    int move = p->graph->move[node];
    tri_threat threat = {0};
    int groups[ROUND];
    int count = 0;
    bool reaches_far = false;
    p->borders[node] = p->adjacency->borders[move];
    for (int slot = 0; slot < p->adjacency->degree[move]; slot++) {
        int next = neighbour(p, move, slot);
        int group = group_at(p, next);
        reaches_far = reaches_far || (group != NOBODY && p->lacking[next] == 2);
        if (group != NOBODY && group != node) {
            groups[count++] = group;
            p->group[group] = (int16_t)node;
            p->borders[node] |= p->borders[group];
        }
    }
    if (count == 0 && !p->borders[node])
        return threat;
    reaches_far = reaches_far || count != 1 || p->borders[node] != p->borders[groups[0]];
    p->group[node] = (int16_t)node;
    add_to_neighbours(p, move, -1);
    find_wins_beside(p, node, node, &threat);
    for (int i = 0; i < count && reaches_far; i++)
        find_wins_beside(p, node, groups[i], &threat);
    add_to_neighbours(p, move, 1);
    p->group[node] = NOBODY;
    for (int i = 0; i < count; i++)
        p->group[groups[i]] = (int16_t)groups[i];
    return threat;
}

/* Gives the groups that bridges join one number. */
static void find_chains(const player *p, int16_t *chains)
{
    const tri_graph *graph = p->graph;
    memcpy(chains, p->group, graph->node_count * sizeof *chains);
    for (int node = graph->empty_count; node < graph->node_count; node++)
        for (int k = graph->bridges.start[node]; k < graph->bridges.start[node + 1]; k++) {
            int16_t old = chains[graph->bridges.vertices[k] >> 1];
            if (old == NOBODY || chains[node] == NOBODY || old == chains[node])
                continue;
            for (int other = graph->empty_count; other < graph->node_count; other++)
                if (chains[other] == old)
                    chains[other] = chains[node];
        }
}

/* The outline of a ring, if bridges count as links: 2 if the move meets one group from two sides,
 * 1 if it so meets one chain, and else 0. */
static int outline_at(const player *p, const int16_t *chains, const uint8_t *colours, int move)
{
    int degree = p->adjacency->degree[move];
    int met[ROUND];
    int count = 0;
    int outline = 0;
    for (int slot = 0; slot < degree; slot++) {
        const tri_slot *here = &p->adjacency->ring[move][slot];
        bool has_next = degree == ROUND || slot + 1 < degree;
        int first = tri_move_of(here[0].point);
        int next = tri_move_of(here[1].point);
        bool gap = has_next && !colours[first] && !colours[next];
        int group = group_at(p, gap ? tri_move_of(here->across) : first);
        if (group == NOBODY || (has_next && group_at(p, next) != NOBODY))
            continue;
        for (int i = 0; i < count && outline < 2; i++)
            outline = met[i] == group ? 2 : chains[met[i]] == chains[group] ? 1 : outline;
        met[count++] = group;
    }
    return outline;
}

/* The stones that the smallest kind of ring through the move lacks, less one; ROUND for none. */
static int small_ring_at(const player *p, int move)
{
    int least = ROUND + 1;
    for (int slot = 0; slot < p->adjacency->degree[move]; slot++)
        if (p->lacking[neighbour(p, move, slot)] < least)
            least = (int)p->lacking[neighbour(p, move, slot)];
    return least - 1;
}

static void describe(player *p, tri_features *features, const uint8_t *colours, int side)
{
    int16_t *threats = features->extras[features->extra_count++];
    int16_t *rings = features->extras[features->extra_count++];
    int16_t chains[TRI_MAX_MOVES];
    find_chains(p, chains);
    memcpy(p->borders, features->borders, p->graph->node_count * sizeof *p->borders);
    for (int node = 0; node < p->graph->node_count; node++) {
        int threat = 0;
        int ring = ROUND;
        if (node < p->graph->empty_count) {
            int move = p->graph->move[node];
            for (int i = side; i < TRI_MEASURES && wins_with(p, move); i += 2)
                features->distances[i].least = features->distances[i].through[node] = 1;
            int wins = (features->threats[side][node] = threat_of(p, node)).count;
            threat = 3 * (wins < 2 ? wins : 2) + outline_at(p, chains, colours, move);
            ring = small_ring_at(p, move);
        }
        threats[node] = (int16_t)(TRI_FEATURE_THREAT + 9 * side + threat);
        rings[node] = (int16_t)(TRI_FEATURE_RING + (ROUND + 1) * side + ring);
    }
}

bool tri_measure_rings(tri_features *features, const tri_search_position *position)
{
    player players[2];
    for (int side = 0; side < 2; side++) {
        tri_colour colour = side ? tri_opponent(position->turn) : position->turn;
        start(&players[side], position, &features->graph, colour);
        if (has_ring(&players[side]))
            features->graph.winner = colour;
    }
    if (!tri_measure_borders(features, position))
        return false;
    for (int side = 0; side < 2; side++)
        describe(&players[side], features, position->colours, side);
    return true;
}

void tri_find_double_threats(const tri_features *features, tri_colour turn, tri_tactics *tactics)
{
    const tri_graph *graph = &features->graph;
    tri_find_immediate_wins(features, turn, tactics);
    if (tactics->proof || features->distances[TRI_OPPONENT].least == 1)
        return;
    tri_set forcing = {{0}};
    for (int node = 0; node < graph->empty_count; node++) {
        const tri_threat *own = &features->threats[TRI_OWN][node];
        const tri_threat *other = &features->threats[TRI_OPPONENT][node];
        if (own->count >= 2) {
            tactics->proof = TRI_PROVED_WIN;
            tactics->move = graph->move[node];
            return;
        }
        if (own->count == 1)
            tri_set_add(&forcing, graph->move[node]);
        if (other->count < 2)
            continue;
        tri_set defences = {{0}};
        tri_set_add(&defences, graph->move[node]);
        tri_set_unite(&tactics->carrier, &defences);
        for (int i = 0; i < 2 && other->count == 2; i++)
            tri_set_add(&defences, other->wins[i]);
        tri_set_intersect(&tactics->must_play, &defences);
    }
    tri_set_unite(&tactics->must_play, &forcing);
    if (tri_set_first(&tactics->must_play) == TRI_NO_MOVE)
        tactics->proof = TRI_PROVED_LOSS;
}
