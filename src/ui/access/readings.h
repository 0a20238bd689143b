/* What the board shows, in few words, for a player who does not see it. */
#ifndef READINGS_H
#define READINGS_H

#include "model.h"

/* Adds one of the readings. `point` is the cursor's. */
void add_reading(const model *m, reading which, int point, tri_buffer *text);

/* Such as "c4, black", "C, capital, empty" or "c4', south, empty, ringed". */
void add_point_name(const tri_game *game, int point, bool is_ringed, tri_buffer *text);

/* Such as "Black: c4", or with the player's name. */
void add_move(const tri_game *game, tri_colour colour, int move, tri_buffer *text);

/* The winner, and the winning path if there is one. */
void add_result(const tri_game *game, tri_buffer *text);

/* Adds a sentence that lists the moves which are set in `moves`, unless there are none. */
void add_listed_moves(const tri_game *game, const char *title, const bool *moves, tri_buffer *text);

/* A player's name, or else their colour's. */
const char *seat_name(const tri_game *game, tri_colour colour);

/* The same in the theorems, where it tells no more than the slide. `point` is -1 if that has no
 * board. */
void add_slide_reading(const model *m, reading which, int point, tri_buffer *text);

#endif
