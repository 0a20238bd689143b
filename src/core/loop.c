/* The shortest winning loop. Every such loop meets the equator, so it is enough to search from
 * each equator point to its antipode. */
#include "position_internal.h"

#include <string.h>

/* Breadth-first search in the colour of `start`, which must have won. Stores the path from its
 * antipode back to it, without `start` itself, and returns that many points. */
static int path_from_antipode(const tri_position *position, int start, int *path)
{
    int from[TRI_MAX_POINTS];
    int queue[TRI_MAX_POINTS];
    int goal = tri_antipode(start);
    memset(from, -1, sizeof from);
    from[start] = start;
    queue[0] = start;
    for (int head = 0, tail = 1; head < tail && from[goal] < 0; head++) {
        const int *ring;
        int count = tri_board_neighbours(position->board, queue[head], &ring);
        for (int i = 0; i < count; i++)
            if (from[ring[i]] < 0 && position->colours[tri_move_of(ring[i])] == position->winner) {
                from[ring[i]] = queue[head];
                queue[tail++] = ring[i];
            }
    }
    int length = 0;
    for (int point = goal; point != start; point = from[point])
        path[length++] = point;
    return length;
}

int tri_position_loop(const tri_position *position, int *points, int capacity)
{
    int shortest = 0;
    for (int move = 0; move < position->board->equator_count; move++) {
        int point = tri_point_of(move);
        if (!tri_position_joins_antipode(position, point))
            continue;
        int path[TRI_MAX_POINTS];
        int length = path_from_antipode(position, tri_antipode(point), path);
        if (shortest > 0 && length >= shortest)
            continue;
        shortest = length;
        for (int i = 0; i < length; i++) {
            if (i < capacity)
                points[i] = path[i];
            if (length + i < capacity)
                points[length + i] = tri_antipode(path[i]);
        }
    }
    return 2 * shortest;
}
