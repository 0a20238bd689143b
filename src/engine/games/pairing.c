/* Groups are merged greedily, whenever two unused moves each link the same two. That misses some
 * pairings, but never invents one. */
#include "pairing.h"
#include "borders.h"
#include "influence.h"

#include <string.h>

enum { NONE = -1, MOST_KEYS = 6, MOST_LINKS = 128, FIRST_SIDE = TRI_MAX_POINTS };

/* With more stones to go than this, even with bridges, no pairing is sought. */
enum { HOPELESS = 2 };

/* An empty node that would link a group's even vertex to another vertex, or to a side. */
typedef struct link {
    int16_t node, from, to;
} link;

typedef struct pairing {
    const tri_features *features;
    tri_colour colour;
    int key;                         /* an empty node that counts as the player's, or NONE */
    int16_t parent[TRI_MAX_MOVES];   /* a vertex that the node's even one is merged with */
    uint16_t borders[TRI_MAX_MOVES]; /* of a root */
    int16_t serves[TRI_MAX_MOVES];   /* for an empty node in a pair, a vertex that it links */
    int joined;                      /* the root that has joined, or NONE */
} pairing;

static int root_of(const pairing *p, int vertex)
{
    while (p->parent[vertex >> 1] >> 1 != vertex >> 1)
        vertex = p->parent[vertex >> 1] ^ (vertex & 1);
    return vertex;
}

static bool is_own(const pairing *p, int node)
{
    return p->features->graph.colour[node] == p->colour || node == p->key;
}

/* `from` is an even root, and `to` a root or a side. */
static void merge(pairing *p, int from, int to)
{
    if (to >= FIRST_SIDE) {
        p->borders[from >> 1] |= (uint16_t)(1U << (to - FIRST_SIDE));
    } else if (to >> 1 != from >> 1) {
        p->parent[to >> 1] = (int16_t)(from ^ (to & 1));
        p->borders[from >> 1] |= p->borders[to >> 1];
    }
    if (to == (from ^ 1) || tri_borders_are_joined(p->borders[from >> 1]))
        p->joined = from;
}

/* Stores the different roots that an empty node touches, and then its sides. */
static int list_ends(const pairing *p, int node, int *ends)
{
    const tri_lists *links = &p->features->graph.links;
    int count = 0;
    for (int k = links->start[node]; k < links->start[node + 1]; k++) {
        if (!is_own(p, links->vertices[k] >> 1))
            continue;
        ends[count] = root_of(p, links->vertices[k]);
        int first = 0;
        while (ends[first] != ends[count])
            first++;
        count += first == count;
    }
    for (unsigned sides = count ? p->borders[node] : 0; sides; sides &= sides - 1)
        ends[count++] = FIRST_SIDE + __builtin_ctz(sides);
    return count;
}

/* False if it would link nothing new. */
static bool make_link(const pairing *p, int node, int a, int b, link *made)
{
    int from = a < b ? a : b;
    int to = a < b ? b : a;
    *made = (link){(int16_t)node, (int16_t)(from & ~1),
                   (int16_t)(to >= FIRST_SIDE ? to : to ^ (from & 1))};
    return to < FIRST_SIDE ||
           (from < FIRST_SIDE && !(p->borders[from >> 1] >> (to - FIRST_SIDE) & 1));
}

/* Merges if an earlier link does the same as this one. */
static bool pair_up(pairing *p, const link *links, int count, link made)
{
    for (int i = 0; i < count; i++)
        if (links[i].from == made.from && links[i].to == made.to && links[i].node != made.node &&
            p->serves[links[i].node] == NONE) {
            p->serves[links[i].node] = p->serves[made.node] = made.from;
            merge(p, made.from, made.to);
            return true;
        }
    return false;
}

/* False if it found no pair. A link that a merge has outdated matches nothing, until the next pass.
 */
static bool find_pairs(pairing *p)
{
    link links[MOST_LINKS];
    int count = 0;
    bool found = false;
    for (int node = 0; node < p->features->graph.empty_count && p->joined == NONE; node++) {
        int ends[TRI_MAX_RING + 2];
        int end_count = p->serves[node] == NONE ? list_ends(p, node, ends) : 0;
        for (int a = 1; a < end_count; a++)
            for (int b = 0; b < a && p->serves[node] == NONE && count < MOST_LINKS; b++)
                if (make_link(p, node, ends[a], ends[b], &links[count])) {
                    found = pair_up(p, links, count, links[count]) || found;
                    count++;
                }
    }
    return found;
}

static void place_key(pairing *p)
{
    const tri_lists *links = &p->features->graph.links;
    p->serves[p->key] = (int16_t)(2 * p->key);
    for (int k = links->start[p->key]; k < links->start[p->key + 1]; k++)
        if (is_own(p, links->vertices[k] >> 1))
            merge(p, 2 * p->key, root_of(p, links->vertices[k]));
}

/* Whether that colour joins by a pairing, if given the key. The carrier is the pairs and the key.
 */
static bool joins(const tri_features *features, tri_colour colour, int key, tri_set *carrier)
{
    const tri_graph *graph = &features->graph;
    pairing p;
    p.features = features;
    p.colour = colour;
    p.key = key;
    p.joined = NONE;
    for (int node = 0; node < graph->node_count; node++) {
        p.parent[node] = (int16_t)(2 * node);
        p.borders[node] = features->is_flat ? features->borders[node] : 0;
        p.serves[node] = NONE;
    }
    if (key != NONE)
        place_key(&p);
    while (p.joined == NONE && find_pairs(&p)) {
    }
    if (p.joined == NONE)
        return false;
    *carrier = (tri_set){{0}};
    for (int node = 0; node < graph->empty_count; node++)
        if (node == key ||
            (p.serves[node] != NONE && root_of(&p, p.serves[node]) >> 1 == p.joined >> 1))
            tri_set_add(carrier, graph->move[node]);
    return true;
}

/* Stores the keys that are worth a try for TRI_OWN or TRI_OPPONENT. The first is NONE. */
static int list_keys(const tri_features *features, int side, int keys[MOST_KEYS + 1])
{
    const tri_distances *bridging = &features->distances[TRI_OWN_BRIDGING + side];
    int count = bridging->least <= HOPELESS;
    keys[0] = NONE;
    for (int node = 0; bridging->least == 1 && node < features->graph.empty_count; node++)
        if (bridging->through[node] == 1 && count <= MOST_KEYS)
            keys[count++] = node;
    return count;
}

void tri_find_pairings(const tri_features *features, tri_colour turn, tri_tactics *tactics)
{
    int keys[MOST_KEYS + 1];
    tri_set carrier;
    tri_find_immediate_wins(features, turn, tactics);
    for (int i = 0, count = list_keys(features, TRI_OWN, keys); i < count && !tactics->proof; i++)
        if (joins(features, turn, keys[i], &carrier)) {
            tactics->proof = TRI_PROVED_WIN;
            tactics->carrier = carrier;
            tactics->move = i > 0 ? features->graph.move[keys[i]] : tri_set_first(&carrier);
        }
    for (int i = 0, count = list_keys(features, TRI_OPPONENT, keys); i < count && !tactics->proof;
         i++)
        if (joins(features, tri_opponent(turn), keys[i], &carrier)) {
            tri_set_unite(&tactics->carrier, &carrier);
            tri_set_intersect(&tactics->must_play, &carrier);
            if (i == 0 || tri_set_first(&tactics->must_play) == TRI_NO_MOVE)
                tactics->proof = TRI_PROVED_LOSS;
        }
}

/* --- Misère */

static int idlest_outside(const tri_features *features, const tri_set *barred)
{
    int best = TRI_NO_MOVE;
    int most = 0;
    for (int node = 0; node < features->graph.empty_count; node++) {
        int idleness = features->distances[TRI_OWN].through[node] * 2 * TRI_FAR +
                       features->distances[TRI_OWN_BRIDGING].through[node];
        if (idleness > most && !tri_set_has(barred, features->graph.move[node])) {
            most = idleness;
            best = features->graph.move[node];
        }
    }
    return best;
}

int tri_idlest_move(const tri_features *features)
{
    return idlest_outside(features, &(tri_set){{0}});
}

/* Whether TRI_OWN or TRI_OPPONENT can be made to join. The player who moves last can be left a key
 * too, and its move is stored in `keyed`. */
static bool must_join(const tri_features *features, tri_colour turn, int side, tri_set *carrier,
                      tri_set *keyed)
{
    int keys[MOST_KEYS + 1];
    int count = list_keys(features, side, keys);
    bool moves_last = features->graph.empty_count % 2 != side;
    for (int i = 0; i < count && (i == 0 || moves_last); i++)
        if (joins(features, side ? tri_opponent(turn) : turn, keys[i], carrier)) {
            if (i > 0)
                tri_set_add(keyed, features->graph.move[keys[i]]);
            return true;
        }
    return false;
}

/* The winner keeps out of the carrier, and when nothing else is left takes one move of a pair. */
void tri_find_forced_joins(const tri_features *features, tri_colour turn, tri_tactics *tactics)
{
    tri_set carrier;
    tri_set keyed = {{0}};
    for (int node = 0; node < features->graph.empty_count; node++)
        if (features->distances[TRI_OWN].through[node] > 1)
            tri_set_add(&tactics->must_play, features->graph.move[node]);
    if (tri_set_first(&tactics->must_play) == TRI_NO_MOVE ||
        must_join(features, turn, TRI_OWN, &carrier, &keyed)) {
        tactics->proof = TRI_PROVED_LOSS;
    } else if (must_join(features, turn, TRI_OPPONENT, &carrier, &keyed)) {
        tactics->proof = TRI_PROVED_WIN;
        tactics->move = idlest_outside(features, &carrier);
        if (tactics->move == TRI_NO_MOVE)
            tactics->move = idlest_outside(features, &keyed);
    } else {
        tri_drop_needless_moves(features, turn, &tactics->must_play);
    }
}
