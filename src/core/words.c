#include "position_internal.h"

#include <stdio.h>
#include <string.h>

/* The equator's points in a word's order: the capitals, then the lower case. */
static int label_point(const tri_board *board, int index)
{
    return tri_board_rim_point(board, index + board->equator_count);
}

/* Whether `move` is the first equator move of its group and mirror group, and they have a word. */
static bool starts_word(const tri_position *position, int move)
{
    const tri_board *board = position->board;
    int group = tri_position_group(position, tri_point_of(move));
    int labels = 0;
    for (int point = 0; point < 2 * board->equator_count; point++)
        if (tri_position_group(position, point) == group) {
            if (tri_move_of(point) < move)
                return false;
            labels++;
        }
    return labels >= 2;
}

int tri_position_words(const tri_position *position, tri_colour colour, int *points, int capacity)
{
    int count = 0;
    for (int move = 0; move < position->board->equator_count; move++) {
        if (colour == TRI_EMPTY || position->colours[move] != colour ||
            !starts_word(position, move))
            continue;
        int pair[2] = {tri_antipode(tri_point_of(move)), tri_point_of(move)};
        bool won = tri_position_joins_antipode(position, pair[0]);
        for (int i = 0; i < (won ? 1 : 2); i++, count++)
            if (count < capacity)
                points[count] = pair[i];
    }
    return count;
}

size_t tri_position_word(const tri_position *position, int point, char *text, size_t capacity)
{
    const tri_board *board = position->board;
    int group = tri_position_group(position, point);
    /* Past z some labels have two letters, and would run together. */
    const char *joiner = board->equator_count > 26 ? "-" : "";
    char word[TRI_WORD_SIZE] = "";
    size_t length = 0;
    for (int i = 0; group >= 0 && i < 2 * board->equator_count; i++) {
        int label = label_point(board, i);
        if (tri_position_group(position, label) == group)
            length += (size_t)snprintf(word + length, sizeof word - length, "%s%s",
                                       length ? joiner : "", board->names[label]);
    }
    return (size_t)snprintf(text, capacity, "%s", word);
}
