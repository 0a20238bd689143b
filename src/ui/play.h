/* Making moves.
 * Functions that take an `int` last are actions or refusals for the table of commands. */
#ifndef PLAY_H
#define PLAY_H

#include "app_state.h"

/* "Black to move", "White wins" and so on. */
const char *game_headline(const tri_game *game);

/* The colour of the stone that a click would place, or TRI_EMPTY if it would place none. */
tri_colour colour_to_play(const app *a);

/* What a click on a point means: a move, a lesson's answer or paint. */
void choose_point(app *a, int point);
void play_typed(app *a);

/* Plays in the game in progress, for whoever is to move. */
void play_move(app *a, int move);
const char *special_refusal(const app *a, int move);
const char *own_game_refusal(const app *a, int unused);

#endif
