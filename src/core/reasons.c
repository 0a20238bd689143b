#include "reasons.h"
#include "threats.h"

typedef struct comparison {
    const tri_position *before;
    tri_position after;
    tri_colour colour;
    int move;
    tri_way own[2], other[2]; /* each player's way before and after */
    tri_reason *reasons;
    int count;
} comparison;

static void add_reason(comparison *c, tri_reason_kind kind, const tri_way ways[2],
                       const int *points, int count)
{
    tri_reason *reason = &c->reasons[c->count++];
    reason->kind = kind;
    reason->before = ways[0].needed;
    reason->after = ways[1].needed;
    reason->stone = -1;
    reason->point_count = count;
    for (int i = 0; i < count; i++)
        reason->points[i] = (int16_t)points[i];
}

static void add_threats(comparison *c, tri_reason_kind kind, int *moves, int count)
{
    for (int i = 0; i < count; i++)
        moves[i] = tri_point_of(moves[i]);
    add_reason(c, kind, c->own, moves, count);
}

static bool is_own(const comparison *c, int point)
{
    return tri_position_at(c->before, tri_move_of(point)) == c->colour;
}

static bool adjacent(const comparison *c, int a, int b)
{
    return tri_board_edge_between(c->before->board, a, b) >= 0;
}

static int find_intruder(const comparison *c, int a, int b, int last_move, bool on_equator)
{
    const int *ring;
    for (int i = tri_board_neighbours(c->before->board, a, &ring); i-- > 0;) {
        int move = tri_move_of(ring[i]);
        if (tri_position_at(c->before, move) == tri_opponent(c->colour) &&
            (tri_board_zone(c->before->board, ring[i]) == TRI_EQUATOR) == on_equator &&
            (last_move < 0 || move == last_move) && adjacent(c, ring[i], b))
            return ring[i];
    }
    return -1;
}

/* Two of the move's neighbours that the intruder also touches, and that no other move joins. */
static bool find_kept_bridge(comparison *c, int last_move, bool on_equator)
{
    const int *ring;
    int count = tri_board_neighbours(c->before->board, tri_point_of(c->move), &ring);
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++) {
            if (!is_own(c, ring[i]) || !is_own(c, ring[j]) ||
                tri_position_group(c->before, ring[i]) == tri_position_group(c->before, ring[j]) ||
                tri_common_empty_neighbour(c->before, ring[i], ring[j], c->move) >= 0)
                continue;
            int intruder = find_intruder(c, ring[i], ring[j], last_move, on_equator);
            if (intruder >= 0) {
                add_reason(c, TRI_REASON_KEEPS_BRIDGE, c->own, (int[]){ring[j], ring[i], intruder},
                           3);
                c->reasons[c->count - 1].stone = tri_point_of(c->move);
                return true;
            }
        }
    return false;
}

static bool find_bridge_on_way(comparison *c)
{
    tri_bridge bridges[TRI_MAX_WAY_BRIDGES];
    for (int i = 2 * tri_way_bridges(&c->after, &c->own[1], bridges); i-- > 0;) {
        const tri_bridge *b = &bridges[i / 2];
        int mirror = b->ends[i % 2] & 1;
        if (tri_move_of(b->ends[i % 2]) == c->move) {
            add_reason(c, TRI_REASON_MAKES_BRIDGE, c->own,
                       (int[]){b->ends[i % 2] ^ mirror, b->ends[1 - i % 2] ^ mirror,
                               b->carrier[0] ^ mirror, b->carrier[1] ^ mirror},
                       4);
            return true;
        }
    }
    return false;
}

static void find_new_bridge(comparison *c)
{
    int stone = tri_point_of(c->move);
    for (int end = 0; end < tri_board_point_count(c->before->board); end++) {
        if (!is_own(c, end) ||
            tri_position_group(&c->after, end) == tri_position_group(&c->after, stone))
            continue;
        int first = tri_common_empty_neighbour(&c->after, stone, end, TRI_NO_MOVE);
        int second = tri_common_empty_neighbour(&c->after, stone, end, tri_move_of(first));
        if (second >= 0) {
            add_reason(c, TRI_REASON_MAKES_BRIDGE, c->own, (int[]){stone, end, first, second}, 4);
            return;
        }
    }
}

static void find_must_play(comparison *c)
{
    enum { MOST_POINTS = 5 };
    bool region[TRI_MAX_MOVES];
    int count = tri_must_play(c->before, tri_opponent(c->colour), &c->other[0], region);
    if (count > MOST_POINTS || !region[c->move])
        return;
    int moves[MOST_POINTS];
    count = 0;
    for (int move = 0; move < c->before->board->move_count; move++)
        if (region[move])
            moves[count++] = move;
    add_threats(c, TRI_REASON_MUST_PLAY, moves, count);
}

int tri_find_reasons(const tri_position *position, tri_colour colour, int move, int last_move,
                     tri_reason reasons[TRI_REASON_COUNT])
{
    if (move < 0 || colour == TRI_EMPTY || position->winner != TRI_EMPTY ||
        tri_position_at(position, move) != TRI_EMPTY)
        return 0;
    tri_colour opponent = tri_opponent(colour);
    comparison c = {position, *position, colour, move, .reasons = reasons};
    tri_position_set(&c.after, move, colour);
    for (int i = 0; i < 2; i++) {
        tri_find_way(i ? &c.after : position, colour, &c.own[i]);
        tri_find_way(i ? &c.after : position, opponent, &c.other[i]);
    }
    if (c.after.winner == colour) {
        add_reason(&c, TRI_REASON_WINS, c.own, c.own[1].points, c.own[1].length);
        return c.count;
    }
    tri_position lost = *position; /* as if the opponent had the move */
    tri_way taken;
    tri_position_set(&lost, move, opponent);
    tri_find_way(&lost, opponent, &taken);
    int wins[TRI_MAX_MOVES];
    int wins_before = tri_immediate_wins(position, colour, wins);
    int win_count = tri_immediate_wins(&c.after, colour, wins);
    bool blocks = taken.needed == 0;
    bool forks = win_count >= 2 && wins_before < 2 && c.other[1].needed > 1;
    bool threatens = win_count == 1 && wins_before == 0;
    bool lengthens = c.other[1].needed > c.other[0].needed;

    if (blocks)
        add_reason(&c, TRI_REASON_BLOCKS_WIN, c.other, taken.points, taken.length);
    if (forks)
        add_threats(&c, TRI_REASON_DOUBLE_THREAT, wins, win_count);
    /* The equator comes last, since in a flat game its stones are sides, which never intrude. */
    if (!find_kept_bridge(&c, last_move, false))
        find_kept_bridge(&c, last_move, true);
    if (!find_bridge_on_way(&c))
        find_new_bridge(&c);
    if (!blocks)
        find_must_play(&c);
    if (threatens)
        add_threats(&c, TRI_REASON_THREAT, wins, 1);
    if (!blocks && lengthens)
        add_reason(&c, TRI_REASON_LENGTHENS_WAY, c.other, c.other[0].points, c.other[0].length);
    if (!forks && !threatens && c.own[1].needed < c.own[0].needed)
        add_reason(&c, TRI_REASON_SHORTENS_WAY, c.own, c.own[1].points, c.own[1].length);
    if (!blocks && !lengthens && taken.needed < c.other[0].needed)
        add_reason(&c, TRI_REASON_TAKES_WAY, c.other, taken.points, taken.length);
    return c.count;
}
