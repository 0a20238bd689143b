/* Positions as plain stones, one byte a move, for the games that are not played but set up. */
#ifndef SET_UP_H
#define SET_UP_H

#include <tri/game.h>

#include <stdint.h>

/* A game for the caller to free, whose only step sets up these stones. `like` gives its board. */
tri_game *game_from_stones(const tri_game *like, tri_style style, const uint8_t *colours,
                           tri_colour turn);
void set_up_stones(tri_game *game, const uint8_t *colours, tri_colour turn);

/* The colours of the game's current position, by move. */
const uint8_t *stones_of(const tri_game *game);

#endif
