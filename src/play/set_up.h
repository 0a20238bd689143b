/* Positions as plain stones, one byte a move, for the games that are not played but set up. */
#ifndef SET_UP_H
#define SET_UP_H

#include <tri/game.h>

#include <stdint.h>

/* A game for the caller to free, on the board that `like` has now. Its only step sets up these
 * stones. */
tri_game *copy_position(const tri_game *like, const uint8_t *colours, tri_colour turn);
void set_up_stones(tri_game *game, const uint8_t *colours, tri_colour turn);

/* The colours of the game's current position, by move. */
const uint8_t *stones_of(const tri_game *game);

#endif
