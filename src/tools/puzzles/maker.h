/* From a position of a game to a graded puzzle. */
#ifndef TRI_MAKER_H
#define TRI_MAKER_H

#include <tri/engine.h>

enum { MAX_GRADE = 5, NOT_PROVED = -1 };

/* How many moves win for the player to move, or NOT_PROVED if a short analysis leaves one open or
 * drawn. Afterwards the engine's move is one of them. */
int count_winning_moves(tri_engine *engine, const tri_game *game);

/* The game's position as a set-up, and then the most direct win against the most stubborn defence.
 * The player to move must be winning. The puzzle stands at its set-up. NULL without memory. */
tri_game *make_puzzle(tri_engine *engine, const tri_game *game);

/* From 1 to MAX_GRADE. It rises with the length of the main line, and the more seldom a weak player
 * finds the move. A win in one move has 2 if it runs through the south, and else 1. */
int grade_puzzle(tri_engine *engine, tri_game *puzzle);

#endif
