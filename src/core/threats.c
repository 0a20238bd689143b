#include "threats.h"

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
