#include "threats.h"

#include <string.h>

/* A move wins if it touches both a group and that group's mirror image. */
static bool wins(const tri_position *position, tri_colour colour, int move)
{
    const int *ring;
    int count = tri_board_neighbours(position->board, tri_point_of(move), &ring);
    for (int i = 1; i < count; i++) {
        if (position->colours[tri_move_of(ring[i])] != colour)
            continue;
        int mirror = tri_position_group(position, tri_antipode(ring[i]));
        for (int j = 0; j < i; j++)
            if (tri_position_group(position, ring[j]) == mirror)
                return true;
    }
    return false;
}

int tri_immediate_wins(const tri_position *position, tri_colour colour, int moves[TRI_MAX_MOVES])
{
    if (colour == TRI_EMPTY || position->winner != TRI_EMPTY)
        return 0;
    int count = 0;
    for (int move = 0; move < position->board->move_count; move++)
        if (position->colours[move] == TRI_EMPTY && wins(position, colour, move))
            moves[count++] = move;
    return count;
}

static bool is_empty(const tri_position *position, int point)
{
    return position->colours[tri_move_of(point)] == TRI_EMPTY;
}

/* Because the way is a shortest one, the stones on either side of an empty point are in different
 * groups, and no spare carrier point serves twice or lies on the way. */
int tri_way_bridges(const tri_position *position, const tri_way *way,
                    tri_bridge bridges[TRI_MAX_WAY_BRIDGES])
{
    int count = 0;
    for (int i = 0; i < way->length - 1; i++) {
        int before = i > 0 ? way->points[i - 1] : tri_antipode(way->points[way->length - 2]);
        int point = way->points[i];
        int after = way->points[i + 1];
        if (!is_empty(position, point) || is_empty(position, before) || is_empty(position, after))
            continue;
        int spare = tri_common_empty_neighbour(position, before, after, tri_move_of(point));
        if (spare >= 0)
            bridges[count++] = (tri_bridge){{before, after}, {point, spare}};
    }
    return count;
}

/* Whether that stone connects the attacker by bridges, and if so, the moves that this needs. */
static bool find_carrier(const tri_position *position, tri_colour attacker, int move,
                         bool carrier[TRI_MAX_MOVES])
{
    tri_position after = *position;
    tri_way way;
    tri_bridge bridges[TRI_MAX_WAY_BRIDGES];
    tri_position_set(&after, move, attacker);
    tri_find_way(&after, attacker, &way);
    int count = tri_way_bridges(&after, &way, bridges);
    memset(carrier, 0, TRI_MAX_MOVES * sizeof *carrier);
    carrier[move] = true;
    for (int i = 0; i < 2 * count; i++)
        carrier[tri_move_of(bridges[i / 2].carrier[i % 2])] = true;
    return count == way.needed;
}

/* The threats are sought on the way's gaps that are no bridges, and beside them. */
static void find_attacks(const tri_position *position, const tri_way *way,
                         bool attacks[TRI_MAX_MOVES])
{
    enum { MOST_GAPS = 3 }; /* one for the stone, and one for a bridge on either side of it */
    tri_bridge bridges[TRI_MAX_WAY_BRIDGES];
    int count = tri_way_bridges(position, way, bridges);
    for (int i = 0, bridge = 0; i < way->length - 1 && way->needed - count <= MOST_GAPS; i++) {
        const int *ring;
        if (bridge < count && bridges[bridge].carrier[0] == way->points[i]) {
            bridge++;
        } else if (is_empty(position, way->points[i])) {
            attacks[tri_move_of(way->points[i])] = true;
            for (int k = tri_board_neighbours(position->board, way->points[i], &ring); k-- > 0;)
                attacks[tri_move_of(ring[k])] |= is_empty(position, ring[k]);
        }
    }
}

int tri_must_play(const tri_position *position, tri_colour attacker, const tri_way *way,
                  bool region[TRI_MAX_MOVES])
{
    bool attacks[TRI_MAX_MOVES] = {false};
    bool carrier[TRI_MAX_MOVES];
    bool threatens = false;
    int count = 0;
    memset(region, 0, TRI_MAX_MOVES * sizeof *region);
    find_attacks(position, way, attacks);
    for (int attack = 0; attack < position->board->move_count; attack++) {
        if (!attacks[attack] || !find_carrier(position, attacker, attack, carrier))
            continue;
        count = 0;
        for (int move = 0; move < position->board->move_count; move++) {
            region[move] = carrier[move] && (region[move] || !threatens);
            count += region[move];
        }
        threatens = true;
    }
    return count;
}
