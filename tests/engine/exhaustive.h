/* Who wins any game, by trying every order of the moves under the game's own rules. */
#ifndef EXHAUSTIVE_H
#define EXHAUSTIVE_H

#include <tri/engine.h>

enum { EXHAUSTIVE_MOVES = 13 }; /* the most empty moves that it takes */

/* For `turn`. `colours` has one entry for each move of the game's board. */
tri_proof exhaustive_proof(const tri_game *game, const uint8_t *colours, tri_colour turn);

/* For `turn`, after it has played that move. */
tri_proof exhaustive_move_proof(const tri_game *game, const uint8_t *colours, tri_colour turn,
                                int move);

#endif
