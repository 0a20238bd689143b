/* Whole games: random ones, and whether two are the same. */
#ifndef GAME_TREES_H
#define GAME_TREES_H

#include "testing.h"

/* A game with variations, every kind of step and awkward texts, left at some place in its tree. */
tri_game *random_game(tri_random *random, board_spec spec);

/* The same header, and in every node the same step, texts and position. It moves both games. */
void assert_same_tree(tri_game *a, tri_game *b);

/* The same current node, and the same child for redo in every node. */
void assert_same_place(const tri_game *a, const tri_game *b);

/* `moves` as for play_moves, in the order of the board; in Hex without the equator. */
void assert_stones(const tri_game *game, tri_colour colour, const char *moves);

int count_stones(const tri_game *game);

/* Fails the test with the reader's message if the text is refused. */
tri_game *read_game(const char *text);

#endif
