/* A node's lengths to every border, in all four measures, lie side by side in vectors. Sweeps over
 * the graph lower them until none changes.
 *
 * The best fork through a node has it on the arm to some side. So a second round of sweeps finds,
 * for each side, the fewest stones that join the node to two others. */
#include "borders.h"

#include <string.h>

enum { LANES = 16, PER_VECTOR = LANES / TRI_MEASURES, VECTORS = TRI_BORDERS / PER_VECTOR };
enum { SIDES = TRI_BORDERS / 2, FORK = 3 }; /* a board has six sides, or just those of one fork */

typedef uint8_t lanes __attribute__((vector_size(LANES)));
typedef uint64_t halves __attribute__((vector_size(LANES)));

/* In stones, with the node's own. */
typedef union lengths {
    lanes vectors[VECTORS];
    uint8_t to[TRI_BORDERS][TRI_MEASURES];
} lengths;

typedef struct survey {
    const tri_graph *graph;
    int side_count;
    bool has_corners;
    lanes costs[3];                  /* of a node, by its colour */
    uint16_t bridged[TRI_MAX_MOVES]; /* the borders that each node has a bridge to */
    /* The one after the last node is far from everything, for the gaps in the graph's `near`. */
    lengths arms[TRI_MAX_MOVES + 1], pairs[TRI_MAX_MOVES + 1];
} survey;

static inline int smaller(int a, int b)
{
    return a < b ? a : b;
}

static inline lanes lesser(lanes a, lanes b)
{
    _Pragma("GCC unroll 1") for (int i = 0; i < LANES; i++) a[i] = a[i] < b[i] ? a[i] : b[i];
    return a;
}

/* These are inlined, so that each count of vectors gets its own unrolled loops. */
#define INLINED __attribute__((always_inline)) static inline

INLINED void lower(lanes *least, const lengths *other, int vectors)
{
    for (int v = 0; v < vectors; v++)
        least[v] = lesser(least[v], other->vectors[v]);
}

INLINED lengths least_of(const tri_lists *lists, int node, const int16_t *near, const lengths *all,
                         int vectors)
{
    lengths least = all[near[0] >> 1];
    for (int k = 1; k < TRI_NEAR; k++)
        lower(least.vectors, &all[near[k] >> 1], vectors);
    for (int k = lists->start[node] + TRI_NEAR; k < lists->start[node + 1]; k++)
        lower(least.vectors, &all[lists->vertices[k] >> 1], vectors);
    return least;
}

/* Returns the bits that have changed. */
INLINED lanes relax(const survey *s, lengths *all, int node, int vectors)
{
    static const lanes no_bridges = {255, 255, 0, 0, 255, 255, 0, 0,
                                     255, 255, 0, 0, 255, 255, 0, 0};
    const tri_graph *graph = s->graph;
    const int16_t *near = graph->near + node * 2 * TRI_NEAR;
    lengths linked = least_of(&graph->links, node, near, all, vectors);
    lengths bridged = least_of(&graph->bridges, node, near + TRI_NEAR, all, vectors);
    lanes changed = {0};
    for (int v = 0; v < vectors; v++) {
        lanes next = lesser(linked.vectors[v], bridged.vectors[v] | no_bridges);
        lanes old = all[node].vectors[v];
        all[node].vectors[v] = lesser(old, next + s->costs[graph->colour[node]]);
        changed |= old ^ all[node].vectors[v];
    }
    return changed;
}

INLINED void spread(const survey *s, lengths *all, int border_count)
{
    const int count = s->graph->node_count;
    const int vectors = (border_count + PER_VECTOR - 1) / PER_VECTOR;
    memset(&all[count], TRI_FAR, sizeof *all);
    for (bool backward = false, moving = true; moving; backward = !backward) {
        lanes changed = {0};
        for (int i = 0; i < count; i++)
            changed |= relax(s, all, backward ? count - 1 - i : i, vectors);
        moving = (((halves)changed)[0] | ((halves)changed)[1]) != 0;
    }
}

static unsigned borders_across(const tri_search_position *position, int move)
{
    const tri_adjacency *adjacency = position->adjacency;
    unsigned borders = 0;
    for (unsigned slots = tri_search_position_ring(position, move)->gaps; slots;
         slots &= slots - 1) {
        const tri_slot *slot = &adjacency->ring[move][__builtin_ctz(slots)];
        borders |= adjacency->borders[tri_move_of(slot[0].point)] &
                   adjacency->borders[tri_move_of(slot[1].point)];
    }
    return borders;
}

static void find_borders(survey *s, tri_features *features, const tri_search_position *position)
{
    const tri_adjacency *adjacency = position->adjacency;
    memset(features->borders, 0, s->graph->node_count * sizeof *features->borders);
    memset(s->bridged, 0, s->graph->node_count * sizeof *s->bridged);
    unsigned all = 0;
    for (int move = 0; move < adjacency->move_count; move++)
        if (adjacency->is_near_border[move]) {
            int node = tri_graph_node_of(s->graph, move);
            features->borders[node] |= adjacency->borders[move];
            s->bridged[node] |= (uint16_t)borders_across(position, move);
            all |= adjacency->borders[move];
        }
    s->has_corners = all & TRI_CORNERS;
    s->side_count = s->has_corners ? SIDES : FORK;
}

static void measure_arms(survey *s, const tri_features *features, tri_colour turn)
{
    for (int i = 0; i < LANES; i++) {
        tri_colour player = i % 2 ? tri_opponent(turn) : turn;
        s->costs[TRI_EMPTY][i] = 1;
        s->costs[player][i] = 0;
        s->costs[tri_opponent(player)][i] = TRI_FAR;
    }
    memset(s->arms, TRI_FAR, s->graph->node_count * sizeof *s->arms);
    for (int node = 0; node < s->graph->node_count; node++)
        for (unsigned bits = features->borders[node] | s->bridged[node]; bits; bits &= bits - 1) {
            int border = __builtin_ctz(bits);
            int first = features->borders[node] >> border & 1 ? TRI_OWN : TRI_OWN_BRIDGING;
            for (int measure = first; measure < TRI_MEASURES; measure++)
                s->arms[node].to[border][measure] = s->costs[s->graph->colour[node]][measure];
        }
    if (s->has_corners)
        spread(s, s->arms, TRI_BORDERS);
    else
        spread(s, s->arms, FORK);
}

/* The four measures of one border, in the first lanes. */
static inline lanes load(const lengths *of, int border)
{
    typedef uint32_t quads __attribute__((vector_size(LANES)));
    uint32_t quad;
    memcpy(&quad, of->to[border], sizeof quad);
    return (lanes)(quads){quad};
}

static inline lanes far_lanes(void)
{
    return (lanes){0} + (uint8_t)TRI_FAR;
}

/* The three least lengths to the borders from `first` on, in rising order. */
static inline void find_nearest(const lengths *of, int first, int count, lanes nearest[3])
{
    nearest[0] = nearest[1] = nearest[2] = far_lanes();
    for (int border = first; border < first + count; border++) {
        lanes length = load(of, border);
        for (int place = 0; place < 3; place++) {
            lanes least = lesser(nearest[place], length);
            length ^= nearest[place] ^ least;
            nearest[place] = least;
        }
    }
}

/* Two lengths from one node both count its stone. */
static inline lanes joined(const survey *s, int node, lanes a, lanes b)
{
    lanes far = (lanes)((a == far_lanes()) | (b == far_lanes()));
    return lesser((a + b - s->costs[s->graph->colour[node]]) | far, far_lanes());
}

static void measure_pairs(survey *s)
{
    memset(s->pairs, TRI_FAR, s->graph->node_count * sizeof *s->pairs);
    for (int node = 0; node < s->graph->node_count; node++) {
        lanes nearest[3];
        find_nearest(&s->arms[node], 0, s->side_count, nearest);
        for (int side = 0; side < s->side_count; side++) {
            lanes own = load(&s->arms[node], side);
            lanes is_first = (lanes)(own == nearest[0]);
            lanes is_early = is_first | (lanes)(own == nearest[1]);
            lanes pair = joined(s, node, (nearest[1] & is_first) | (nearest[0] & ~is_first),
                                (nearest[2] & is_early) | (nearest[1] & ~is_early));
            memcpy(s->pairs[node].to[side], &pair, TRI_MEASURES);
        }
    }
    if (s->has_corners)
        spread(s, s->pairs, SIDES);
    else
        spread(s, s->pairs, FORK);
}

static lanes fork_through(const survey *s, int node)
{
    lanes least = far_lanes();
    for (int side = 0; side < s->side_count; side++)
        least =
            lesser(least, joined(s, node, load(&s->arms[node], side), load(&s->pairs[node], side)));
    return least;
}

static lanes bridge_through(const survey *s, int node)
{
    lanes nearest[3];
    find_nearest(&s->arms[node], SIDES, s->has_corners ? SIDES : 0, nearest);
    return joined(s, node, nearest[0], nearest[1]);
}

static int place_row(const survey *s, const tri_features *features, tri_colour turn, int node)
{
    unsigned borders = features->borders[node];
    int sides = __builtin_popcount(borders & TRI_SIDES);
    bool corner = borders & TRI_CORNERS;
    if (node >= s->graph->empty_count)
        return TRI_FEATURE_TOUCHED + 6 * (s->graph->colour[node] != turn) + 2 * sides + corner;
    return TRI_FEATURE_PLACE + (corner || sides > 1 ? 3 : sides ? 2 : s->bridged[node] != 0);
}

static void describe(const survey *s, tri_features *features, tri_colour turn)
{
    int16_t(*extras)[TRI_MAX_MOVES] = features->extras + features->extra_count;
    features->extra_count += s->has_corners ? 5 : 3;
    for (int measure = 0; measure < TRI_MEASURES; measure++)
        features->distances[measure].least = TRI_FAR;
    for (int node = 0; node < s->graph->node_count; node++) {
        const lanes goals[] = {fork_through(s, node), bridge_through(s, node)};
        extras[0][node] = (int16_t)place_row(s, features, turn, node);
        for (int i = 0; i < 4; i++)
            extras[1 + i][node] =
                (int16_t)(TRI_FEATURE_GOAL + i * TRI_STEPS +
                          smaller(goals[i / 2][TRI_OWN_BRIDGING + i % 2], TRI_STEPS - 1));
        for (int measure = 0; measure < TRI_MEASURES && node < s->graph->empty_count; measure++) {
            tri_distances *distances = &features->distances[measure];
            distances->through[node] = (uint8_t)smaller(goals[0][measure], goals[1][measure]);
            distances->least = smaller(distances->least, distances->through[node]);
        }
    }
}

bool tri_measure_borders(tri_features *features, const tri_search_position *position)
{
    tri_graph *graph = &features->graph;
    survey s;
    s.graph = graph;
    find_borders(&s, features, position);
    features->is_flat = true;
    for (int node = graph->empty_count; node < graph->node_count; node++)
        if (tri_borders_are_joined(features->borders[node]))
            graph->winner = (tri_colour)graph->colour[node];
    if (graph->winner || graph->empty_count == 0)
        return false;
    measure_arms(&s, features, position->turn);
    measure_pairs(&s);
    describe(&s, features, position->turn);
    return true;
}
