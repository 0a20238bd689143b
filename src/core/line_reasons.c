/* The reasons that show only as a line goes on: its ladder, its fork or its way of bridges, and
 * where its win runs. */
#include "reasons.h"
#include "threats.h"

#include <string.h>

/* In moves of the line. A ladder that starts later is not what its first move is about. */
enum { LATEST_START = 4, SHORTEST_LADDER = 6, ESCAPE_MOVES = 6 };

/* More are no list that anybody reads. */
enum { MOST_BRIDGES = 8 };

/* The point of that move which touches `point`, or -1. */
static int neighbour_in(const tri_board *board, int point, int move)
{
    for (int other = tri_point_of(move); tri_move_of(other) == move; other++)
        if (tri_board_edge_between(board, point, other) >= 0)
            return other;
    return -1;
}

/* How many moves from the first are two chains side by side: each touches its player's last, and
 * each answer touches the move before. */
static int ladder_length(const tri_board *board, const int16_t *moves, int count)
{
    int length = 1;
    while (
        length < count &&
        (length < 2 || neighbour_in(board, tri_point_of(moves[length - 2]), moves[length]) >= 0) &&
        (length % 2 == 0 ||
         neighbour_in(board, tri_point_of(moves[length - 1]), moves[length]) >= 0))
        length++;
    return length;
}

static tri_position position_after(const tri_position *start, tri_colour colour,
                                   const int16_t *line, int count)
{
    tri_position position = *start;
    for (int i = 0; i < count; i++)
        tri_position_set(&position, line[i], i % 2 ? tri_opponent(colour) : colour);
    return position;
}

/* A stone from before the ladder, which the move joins to the group of the ladder's foot; or -1. */
static int joined_stone(const tri_position *before_ladder, const tri_position *now, int foot,
                        int move)
{
    tri_colour colour = tri_position_at(now, tri_move_of(foot));
    int group = tri_position_group(now, foot);
    for (int point = tri_point_of(move); tri_move_of(point) == move; point++) {
        const int *ring;
        bool touches = false;
        int stone = -1;
        for (int i = tri_board_neighbours(now->board, point, &ring); i-- > 0;)
            if (tri_position_group(now, ring[i]) == group)
                touches = true;
            else if (tri_position_at(before_ladder, tri_move_of(ring[i])) == colour)
                stone = ring[i];
        if (touches && stone >= 0)
            return stone;
    }
    return -1;
}

static bool find_ladder(const tri_position *position, tri_colour colour, const int16_t *line,
                        int length, tri_reason *reason)
{
    int start = 0;
    int end = 0;
    for (; start <= LATEST_START && start < length; start++)
        if ((end = start + ladder_length(position->board, line + start, length - start)) >=
            start + SHORTEST_LADDER)
            break;
    if (end < start + SHORTEST_LADDER)
        return false;
    start += start % 2;
    *reason = (tri_reason){TRI_REASON_LADDER, .stone = -1};
    for (int i = start; i < end; i += 2)
        reason->points[reason->point_count++] = (int16_t)tri_point_of(line[i]);
    /* What its first stones touch is where the ladder comes from. */
    tri_position before = position_after(position, colour, line, start);
    for (int i = start + 4; i < length && i < end + ESCAPE_MOVES && reason->stone < 0; i += 2) {
        tri_position now = position_after(position, colour, line, i);
        reason->stone = joined_stone(&before, &now, reason->points[0], line[i]);
    }
    return true;
}

static bool find_crossing(const tri_position *position, tri_colour colour, const int16_t *line,
                          int length, tri_reason *reason)
{
    tri_position end = position_after(position, colour, line, length);
    if (end.winner != colour)
        return false;
    tri_way way;
    tri_find_way(&end, colour, &way);
    *reason = (tri_reason){TRI_REASON_CROSSES, .stone = -1};
    for (; reason->point_count < way.length; reason->point_count++) {
        int point = way.points[reason->point_count];
        reason->points[reason->point_count] = (int16_t)point;
        if (reason->stone < 0 && tri_board_zone(end.board, point) == TRI_SOUTH)
            reason->stone = point;
    }
    return reason->stone >= 0;
}

static bool find_fork(const tri_position *after, tri_colour colour, tri_reason *reason)
{
    int wins[TRI_MAX_MOVES];
    if (tri_immediate_wins(after, tri_opponent(colour), wins) > 0)
        return false;
    *reason =
        (tri_reason){TRI_REASON_LATER_FORK, .point_count = tri_immediate_wins(after, colour, wins)};
    for (int i = 0; i < reason->point_count; i++)
        reason->points[i] = (int16_t)tri_point_of(wins[i]);
    return reason->point_count >= 2;
}

static bool find_only_bridges(const tri_position *after, tri_colour colour, tri_reason *reason)
{
    tri_way way;
    tri_bridge bridges[TRI_MAX_WAY_BRIDGES];
    tri_find_way(after, colour, &way);
    int count = tri_way_bridges(after, &way, bridges);
    if (count < 2 || count > MOST_BRIDGES || count != way.needed)
        return false;
    *reason = (tri_reason){.kind = TRI_REASON_LATER_BRIDGES};
    for (const tri_bridge *b = bridges; b < bridges + count; b++)
        for (int i = 0; i < 4; i++)
            reason->points[reason->point_count++] =
                (int16_t)(i < 2 ? b->ends[i] : b->carrier[i - 2]);
    return true;
}

/* The mover's first move after which the eye sees that nothing can stop the win. Returns its place
 * in the line, or -1. */
static int find_decision(const tri_position *position, tri_colour colour, const int16_t *line,
                         int length, tri_reason *reason)
{
    for (int i = 0; i < length; i += 2) {
        tri_position after = position_after(position, colour, line, i + 1);
        if (find_fork(&after, colour, reason) || find_only_bridges(&after, colour, reason)) {
            reason->stone = tri_point_of(line[i]);
            return i;
        }
    }
    return -1;
}

static int insert(tri_reason *reasons, int count, const tri_reason *reason)
{
    int place = 0;
    while (place < count && reasons[place].kind < reason->kind)
        place++;
    memmove(reasons + place + 1, reasons + place, (size_t)(count - place) * sizeof *reasons);
    reasons[place] = *reason;
    return count + 1;
}

int tri_find_line_reasons(const tri_position *position, tri_colour colour, const int16_t *line,
                          int length, int last_move, tri_reason reasons[TRI_REASON_COUNT])
{
    int count = tri_find_reasons(position, colour, line[0], last_move, reasons);
    tri_reason reason;
    bool has_ladder = find_ladder(position, colour, line, length, &reason);
    if (has_ladder)
        count = insert(reasons, count, &reason);
    int decision = find_decision(position, colour, line, has_ladder ? 1 : length, &reason);
    if (decision == 0 && reason.kind == TRI_REASON_LATER_BRIDGES)
        reason.kind = TRI_REASON_ONLY_BRIDGES;
    if (decision > 0 || (decision == 0 && reason.kind == TRI_REASON_ONLY_BRIDGES))
        count = insert(reasons, count, &reason);
    if (find_crossing(position, colour, line, length, &reason))
        count = insert(reasons, count, &reason);
    return count;
}
