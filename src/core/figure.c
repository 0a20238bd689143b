#include "figure.h"

#include <string.h>

enum { FAR = TRI_MAX_MOVES };

/* Counts the steps over `open` moves from those of them that touch one of the borders. */
static void measure(const tri_board *board, const bool *open, unsigned borders, int16_t *steps)
{
    int16_t queue[TRI_MAX_MOVES];
    int tail = 0;
    for (int move = 0; move < board->move_count; move++) {
        steps[move] = open[move] && board->borders[move] & borders ? 0 : FAR;
        if (steps[move] == 0)
            queue[tail++] = (int16_t)move;
    }
    for (int head = 0; head < tail; head++) {
        const int *ring;
        for (int i = tri_board_neighbours(board, tri_point_of(queue[head]), &ring); i-- > 0;) {
            int next = tri_move_of(ring[i]);
            if (open[next] && steps[next] == FAR) {
                steps[next] = (int16_t)(steps[queue[head]] + 1);
                queue[tail++] = (int16_t)next;
            }
        }
    }
}

typedef struct distances {
    int16_t steps[TRI_BORDERS][TRI_MAX_MOVES];
} distances;

/* The `wanted` borders that are nearest to a move, and the sum of the steps to them. */
static unsigned nearest_borders(const distances *d, int move, int wanted, int *sum)
{
    unsigned chosen = 0;
    for (*sum = 0; wanted > 0; wanted--) {
        int best = 0;
        while (chosen >> best & 1)
            best++;
        for (int border = best; border < TRI_BORDERS; border++)
            if (!(chosen >> border & 1) && d->steps[border][move] < d->steps[best][move])
                best = border;
        chosen |= 1U << best;
        *sum += d->steps[best][move];
    }
    return chosen;
}

static void add_arm(const tri_board *board, const int16_t *steps, tri_figure *figure)
{
    for (int move = figure->limbs[0].move; steps[move] > 0;) {
        const int *ring;
        tri_board_neighbours(board, tri_point_of(move), &ring);
        while (steps[tri_move_of(*ring)] != steps[move] - 1)
            ring++;
        figure->limbs[figure->count++] = (tri_limb){(int16_t)tri_move_of(*ring), (int16_t)move};
        move = tri_move_of(*ring);
    }
}

/* From the stone whose arms are shortest in all, no two of them share a stone. */
static void trace_arms(const tri_position *position, tri_colour colour, unsigned borders,
                       int wanted, tri_figure *figure)
{
    const tri_board *board = position->board;
    bool own[TRI_MAX_MOVES] = {false};
    for (int move = 0; move < board->move_count; move++)
        own[move] = position->colours[move] == colour;
    distances d;
    for (int border = 0; border < TRI_BORDERS; border++)
        measure(board, own, borders & 1U << border, d.steps[border]);
    int least = FAR;
    for (int move = 0; move < board->move_count; move++) {
        int sum;
        unsigned nearest = nearest_borders(&d, move, wanted, &sum);
        if (sum < least) {
            least = sum;
            figure->borders = nearest;
            figure->limbs[0] = (tri_limb){(int16_t)move, (int16_t)move};
        }
    }
    figure->count = 1;
    for (int border = 0; border < TRI_BORDERS; border++)
        if (figure->borders >> border & 1)
            add_arm(board, d.steps[border], figure);
}

bool tri_joins_borders(const tri_position *position, tri_colour colour, unsigned borders,
                       int wanted, tri_form form, tri_figure *figure)
{
    const tri_board *board = position->board;
    unsigned touched[TRI_MAX_MOVES] = {0};
    bool joins = false;
    for (int move = 0; move < board->move_count && !joins; move++)
        if (position->colours[move] == colour && board->borders[move] & borders) {
            int group = tri_move_of(tri_groups_find(&position->groups, tri_point_of(move)));
            touched[group] |= board->borders[move] & borders;
            joins = __builtin_popcount(touched[group]) >= wanted;
        }
    if (joins && figure) {
        figure->form = form;
        trace_arms(position, colour, borders, wanted, figure);
    }
    return joins;
}

/* --- Rings */

static bool is_surrounded(const tri_position *position, tri_colour colour, int move)
{
    const int *ring;
    int count = tri_board_neighbours(position->board, tri_point_of(move), &ring);
    int own = 0;
    for (int i = 0; i < count; i++)
        own += position->colours[tri_move_of(ring[i])] == colour;
    return own == 6;
}

/* Whether a step crosses the line that runs to the right from just below the cell `inside`. A
 * closed path goes round that cell if it does so an odd number of times. */
static bool crosses(const tri_board *board, int inside, int from, int to)
{
    const float *origin = board->flat[tri_point_of(inside)];
    const float *a = board->flat[tri_point_of(from)];
    const float *b = board->flat[tri_point_of(to)];
    return (a[1] > origin[1] + 0.1F) != (b[1] > origin[1] + 0.1F) && a[0] + b[0] > 2 * origin[0];
}

/* Takes the shortest ring round `inside` through `start`, if the figure has a longer one. A state
 * of the search is twice a move, plus 1 after an odd number of crossings. */
static void try_ring(const tri_position *position, int inside, int start, tri_figure *figure)
{
    const tri_board *board = position->board;
    int16_t from[TRI_MAX_POINTS];
    int16_t queue[TRI_MAX_POINTS];
    memset(from, -1, sizeof from);
    int goal = 2 * start + 1;
    queue[0] = from[goal - 1] = (int16_t)(goal - 1);
    for (int head = 0, tail = 1; head < tail && from[goal] < 0; head++) {
        int move = queue[head] / 2;
        const int *ring;
        for (int i = tri_board_neighbours(board, tri_point_of(move), &ring); i-- > 0;) {
            int next = tri_move_of(ring[i]);
            int state = 2 * next + (queue[head] % 2 != crosses(board, inside, move, next));
            if (next != inside && position->colours[next] == position->colours[start] &&
                from[state] < 0) {
                from[state] = queue[head];
                queue[tail++] = (int16_t)state;
            }
        }
    }
    int length = 0;
    for (int state = goal; from[goal] >= 0 && state != goal - 1; state = from[state])
        length++;
    if (length == 0 || length >= figure->count)
        return;
    figure->count = length;
    for (int state = goal; length-- > 0; state = from[state])
        figure->limbs[length] = (tri_limb){(int16_t)(state / 2), (int16_t)(from[state] / 2)};
}

/* Every ring has a stone further along the row of the cell that it goes round. */
static void try_rings(const tri_position *position, tri_colour colour, int inside,
                      tri_figure *figure)
{
    const tri_board *board = position->board;
    float row = board->flat[tri_point_of(inside)][1];
    for (int move = inside + 1;
         move < board->move_count && board->flat[tri_point_of(move)][1] == row; move++)
        if (position->colours[move] == colour)
            try_ring(position, inside, move, figure);
}

/* Inside a ring there is a cell that the other cells do not join to the border; or else it is full
 * of the ring's own stones, and then any of those has six of them round it. */
bool tri_has_ring(const tri_position *position, tri_colour colour, tri_figure *figure)
{
    const tri_board *board = position->board;
    bool other[TRI_MAX_MOVES] = {false};
    int16_t steps[TRI_MAX_MOVES];
    for (int move = 0; move < board->move_count; move++)
        other[move] = position->colours[move] != colour;
    measure(board, other, TRI_SIDES | TRI_CORNERS, steps);
    bool found = false;
    for (int move = 0; move < board->move_count; move++) {
        if (other[move] ? steps[move] < FAR : !is_surrounded(position, colour, move))
            continue;
        if (!figure)
            return true;
        if (!found)
            *figure = (tri_figure){TRI_FORM_RING, .count = FAR};
        found = true;
        try_rings(position, colour, move, figure);
    }
    return found;
}

/* --- A position's figure */

void tri_find_figure(const tri_position *position, tri_figure *figure)
{
    figure->form = TRI_NO_FORM;
    figure->borders = 0;
    figure->count = 0;
    if (position->winner != TRI_EMPTY && position->board->has_joined)
        position->board->has_joined(position, position->winner, figure);
}

tri_form tri_position_form(const tri_position *position)
{
    tri_figure figure;
    tri_find_figure(position, &figure);
    return position->winner != TRI_EMPTY && figure.count == 0 ? TRI_FORM_PATH : figure.form;
}

int tri_position_figure(const tri_position *position, int *moves, int capacity)
{
    tri_figure figure;
    int loop[TRI_MAX_POINTS];
    tri_find_figure(position, &figure);
    int half = tri_position_loop(position, loop, TRI_MAX_POINTS) / 2;
    int count = 0;
    for (int i = 0; i < figure.count + half; i++) {
        int move = half > 0 ? tri_move_of(loop[i]) : figure.limbs[i].move;
        if (move >= position->board->fixed_count && count++ < capacity)
            moves[count - 1] = move;
    }
    return count;
}
