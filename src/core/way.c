/* Every way crosses the equator, so a shortest-path search from each equator point to its antipode
 * finds the best. A search need only go half the distance: a path from s to its antipode is a path
 * from s to some p, and then the mirror image of a path from s to p's antipode. */
#include "way.h"

#include <string.h>

/* A path's cost is three counts in one number. From the most significant: its empty moves, those
 * of them that are not in a bridge, and its length. */
enum {
    NEEDED_SHIFT = 22,
    NEEDED = 1 << NEEDED_SHIFT,
    UNBRIDGED = 1 << 12,
    INNER_POINT = 2,
    EQUATOR_POINT = 3
};

#define UNREACHED UINT32_MAX

enum { MAX_BRIDGES = 8, QUEUE_SIZE = 4096 }; /* for one stone; for each point twice */

/* The board as one player can use it. A bridge is one step, from stone to stone. */
typedef struct graph {
    const tri_position *position;
    uint32_t weight[TRI_MAX_POINTS];
    uint32_t first_cost[TRI_MAX_POINTS]; /* UNREACHED, or 0 to keep every search out */
    uint8_t bridge_count[TRI_MAX_MOVES];
    int16_t bridge_end[TRI_MAX_MOVES][MAX_BRIDGES]; /* from the move's even point */
} graph;

typedef struct queue {
    unsigned head, tail;
    int16_t points[QUEUE_SIZE];
} queue;

/* A point's level is the count of empty moves in its cost. A step keeps the level or adds one. */
typedef struct search {
    uint32_t cost[TRI_MAX_POINTS]; /* without the source's weight */
    int16_t from[TRI_MAX_POINTS];
    int16_t queued_at[TRI_MAX_POINTS]; /* a level, or -1 */
    queue queues[2];                   /* for even and odd levels */
    uint32_t best;                     /* the cheapest whole way, without the source's weight */
    int middle;                        /* where its halves meet, or -1 */
} search;

static void add_bridge(graph *g, int move, int end)
{
    for (int i = 0; i < g->bridge_count[move]; i++)
        if (g->bridge_end[move][i] == end)
            return;
    if (g->bridge_count[move] < MAX_BRIDGES)
        g->bridge_end[move][g->bridge_count[move]++] = (int16_t)end;
}

static void find_bridges(graph *g, int move)
{
    const tri_position *position = g->position;
    const tri_board *board = position->board;
    int stone = tri_point_of(move);
    int group = tri_position_group(position, stone);
    for (int i = board->ring_start[stone]; i < board->ring_start[stone + 1]; i++) {
        int gap = board->ring[i];
        if (position->colours[tri_move_of(gap)] != TRI_EMPTY)
            continue;
        for (int j = board->ring_start[gap]; j < board->ring_start[gap + 1]; j++) {
            int end = board->ring[j];
            if (end != stone && position->colours[tri_move_of(end)] == position->colours[move] &&
                tri_position_group(position, end) != group &&
                tri_common_empty_neighbour(position, stone, end, tri_move_of(gap)) >= 0)
                add_bridge(g, move, end);
        }
    }
}

static void set_first_cost(graph *g, int move, uint32_t cost)
{
    g->first_cost[tri_point_of(move)] = g->first_cost[tri_point_of(move) + 1] = cost;
}

static void open_points(graph *g, tri_colour colour)
{
    for (int move = 0; move < g->position->board->move_count; move++)
        set_first_cost(g, move, g->position->colours[move] == tri_opponent(colour) ? 0 : UNREACHED);
}

static void build_graph(graph *g, const tri_position *position, tri_colour colour)
{
    const tri_board *board = position->board;
    g->position = position;
    size_t moves = (size_t)board->move_count;
    memset(g->weight, 0, 2 * moves * sizeof *g->weight);
    memset(g->first_cost, 0, 2 * moves * sizeof *g->first_cost);
    memset(g->bridge_count, 0, moves);
    memset(g->bridge_end, 0, moves * sizeof *g->bridge_end);
    open_points(g, colour);
    for (int move = 0; move < board->move_count; move++) {
        uint32_t weight = move < board->equator_count ? EQUATOR_POINT : INNER_POINT;
        if (position->colours[move] == TRI_EMPTY)
            weight += NEEDED + UNBRIDGED;
        g->weight[tri_point_of(move)] = g->weight[tri_point_of(move) + 1] = weight;
        if (position->colours[move] == colour)
            find_bridges(g, move);
    }
}

/* A way that crosses the equator only by a bridge steps on no equator point. */
static bool is_source(const graph *g, int move)
{
    const tri_board *board = g->position->board;
    for (int i = 0; i < g->bridge_count[move]; i++)
        if (tri_board_zone(board, g->bridge_end[move][i]) == TRI_SOUTH)
            return true;
    return move < board->equator_count && g->first_cost[tri_point_of(move)] == UNREACHED;
}

static inline void reach(search *s, const graph *g, int from, int point, uint32_t cost)
{
    if (cost >= s->cost[point])
        return;
    s->cost[point] = cost;
    s->from[point] = (int16_t)from;
    int level = (int)(cost >> NEEDED_SHIFT);
    if (s->queued_at[point] != level) {
        queue *q = &s->queues[level % 2];
        q->points[q->tail++ % QUEUE_SIZE] = (int16_t)point;
        s->queued_at[point] = (int16_t)level;
    }
    uint32_t rest = s->cost[tri_antipode(point)];
    if (rest != UNREACHED && cost + rest - g->weight[point] < s->best) {
        s->best = cost + rest - g->weight[point];
        s->middle = point;
    }
}

static void expand(search *s, const graph *g, int point)
{
    const tri_board *board = g->position->board;
    uint32_t cost = s->cost[point];
    s->queued_at[point] = -1;
    for (int slot = board->ring_start[point]; slot < board->ring_start[point + 1]; slot++)
        reach(s, g, point, board->ring[slot], cost + g->weight[board->ring[slot]]);
    for (int i = 0; i < g->bridge_count[tri_move_of(point)]; i++) {
        int end = g->bridge_end[tri_move_of(point)][i] ^ (point & 1);
        reach(s, g, point, end, cost + NEEDED + INNER_POINT + g->weight[end]);
    }
}

/* The cost of the best way through `source`, or `bound` if none is cheaper than that. */
static uint32_t search_from(search *s, const graph *g, int source, uint32_t bound)
{
    if (g->weight[source] >= bound)
        return bound;
    size_t count = (size_t)tri_board_point_count(g->position->board);
    memcpy(s->cost, g->first_cost, count * sizeof *s->cost);
    memset(s->queued_at, -1, count * sizeof *s->queued_at);
    s->queues[0].head = s->queues[0].tail = s->queues[1].head = s->queues[1].tail = 0;
    s->best = bound - g->weight[source];
    s->middle = -1;
    reach(s, g, source, source, 0);
    for (uint32_t level = 0; 2 * level <= s->best >> NEEDED_SHIFT; level++)
        for (queue *q = &s->queues[level % 2]; q->head != q->tail;)
            expand(s, g, q->points[q->head++ % QUEUE_SIZE]);
    return s->best + g->weight[source];
}

/* Stores the path from `point` back to the source, with a carrier point in each bridge. */
static int trace(const search *s, const tri_position *position, int point, int *path)
{
    int length = 0;
    for (; s->from[point] != point; point = s->from[point]) {
        path[length++] = point;
        if (tri_board_edge_between(position->board, point, s->from[point]) < 0)
            path[length++] =
                tri_common_empty_neighbour(position, point, s->from[point], TRI_NO_MOVE);
    }
    path[length++] = point;
    return length;
}

/* Stores the way and then its mirror image, as one loop. Returns the length of each. */
static int join_halves(const search *s, const tri_position *position, int *loop)
{
    int half[TRI_MAX_POINTS];
    int length = 0;
    for (int i = trace(s, position, s->middle, half) - 1; i > 0; i--)
        loop[length++] = half[i];
    int rest = trace(s, position, tri_antipode(s->middle), half) - 1;
    for (int i = 0; i < rest; i++)
        loop[length++] = tri_antipode(half[i]);
    for (int i = 0; i < length; i++)
        loop[length + i] = tri_antipode(loop[i]);
    return length;
}

/* The equator point from which half of the loop has the most northern points. */
static int best_start(const tri_board *board, const int *loop, int half)
{
    int start = 0;
    int most = -TRI_MAX_POINTS;
    int lead = 0; /* of northern over southern points, compared with the half that begins at 0 */
    for (int i = 0; i < 2 * half; i++) {
        tri_zone zone = tri_board_zone(board, loop[i]);
        if (zone != TRI_EQUATOR) {
            lead += zone == TRI_NORTH ? -2 : 2;
        } else if (lead > most) {
            most = lead;
            start = i;
        }
    }
    return start;
}

void tri_find_way(const tri_position *position, tri_colour colour, tri_way *way)
{
    way->needed = -1;
    way->length = 0;
    if (position->winner == tri_opponent(colour) || colour == TRI_EMPTY ||
        tri_board_is_flat(position->board))
        return;
    /* They have room for the largest board, and clearing all that would take as long as a search on
     * a small one. */
    graph g;
    search s;
    memset(s.from, 0, (size_t)tri_board_point_count(position->board) * sizeof *s.from);
    s.middle = 0;
    build_graph(&g, position, colour);
    uint32_t least = UNREACHED;
    int source = 0;
    for (int move = 0; move < position->board->move_count; move++) {
        if (!is_source(&g, move))
            continue;
        uint32_t cost = search_from(&s, &g, tri_point_of(move), least);
        if (cost < least) {
            least = cost;
            source = tri_point_of(move);
        }
        set_first_cost(&g, move, 0); /* every way through it has been tried */
    }
    /* There is a way, since a full board has a winner. Only the best one is traced, as the best
     * through some other source may hold a move twice. */
    open_points(&g, colour);
    search_from(&s, &g, source, least + 1);
    int loop[TRI_MAX_POINTS];
    memset(loop, 0, (size_t)tri_board_point_count(position->board) * sizeof *loop);
    int half = join_halves(&s, position, loop);
    int start = best_start(position->board, loop, half);
    way->needed = (int)(least >> NEEDED_SHIFT);
    way->length = half + 1;
    for (int i = 0; i <= half; i++)
        way->points[i] = loop[start + i < 2 * half ? start + i : start + i - 2 * half];
}

int tri_position_way(const tri_position *position, tri_colour colour, int *moves, int capacity)
{
    tri_way way;
    tri_find_way(position, colour, &way);
    int count = 0;
    for (int i = 0; i < way.length - 1 && count < capacity; i++)
        if (position->colours[tri_move_of(way.points[i])] == TRI_EMPTY)
            moves[count++] = tri_move_of(way.points[i]);
    return way.needed;
}
