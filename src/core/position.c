#include "position_internal.h"

#include <stdlib.h>
#include <string.h>

static void connect_stone(tri_position *position, int move)
{
    uint8_t colour = position->colours[move];
    int point = tri_point_of(move);
    const int *ring;
    int count = tri_board_neighbours(position->board, point, &ring);
    for (int i = 0; i < count; i++)
        if (position->colours[tri_move_of(ring[i])] == colour &&
            tri_groups_join(&position->groups, point, ring[i]))
            position->winner = (tri_colour)colour;
}

/* On a flat board no group ever holds an antipode, and the game says what a win is. */
static void judge_flat(tri_position *position, tri_colour colour)
{
    const tri_board *board = position->board;
    if (board->has_joined && position->winner == TRI_EMPTY &&
        board->has_joined(position, colour, NULL))
        position->winner = colour;
}

void tri_position_load(tri_position *position, const tri_board *board, const uint8_t *colours)
{
    if (colours)
        memmove(position->colours, colours, board->move_count);
    else
        memset(position->colours, TRI_EMPTY, sizeof position->colours);
    position->board = board;
    position->winner = TRI_EMPTY;
    tri_groups_clear(&position->groups, board->move_count);
    for (int move = 0; move < board->move_count; move++)
        if (position->colours[move] != TRI_EMPTY)
            connect_stone(position, move);
    judge_flat(position, TRI_BLACK);
    judge_flat(position, TRI_WHITE);
}

tri_position *tri_position_new(const tri_board *board)
{
    tri_position *position = malloc(sizeof *position);
    if (position)
        tri_position_load(position, board, NULL);
    return position;
}

void tri_position_free(tri_position *position)
{
    free(position);
}

const tri_board *tri_position_board(const tri_position *position)
{
    return position->board;
}

tri_colour tri_position_at(const tri_position *position, int move)
{
    return (tri_colour)position->colours[move];
}

void tri_position_set(tri_position *position, int move, tri_colour colour)
{
    tri_colour old = tri_position_at(position, move);
    if (old == colour)
        return;
    position->colours[move] = (uint8_t)colour;
    if (old == TRI_EMPTY) {
        connect_stone(position, move);
        judge_flat(position, colour);
    } else { /* union-find cannot take a stone out */
        tri_position_load(position, position->board, position->colours);
    }
}

tri_colour tri_position_winner(const tri_position *position)
{
    return position->winner;
}

int tri_position_group(const tri_position *position, int point)
{
    if (position->colours[tri_move_of(point)] == TRI_EMPTY)
        return -1;
    return tri_groups_find(&position->groups, point);
}

bool tri_position_joins_antipode(const tri_position *position, int point)
{
    int group = tri_position_group(position, point);
    return group >= 0 && group == tri_position_group(position, tri_antipode(point));
}

bool tri_position_is_drawn(const tri_position *position)
{
    return position->winner == TRI_EMPTY &&
           !memchr(position->colours, TRI_EMPTY, (size_t)position->board->move_count);
}
