/* Playing: moves, the style, and one game giving way to the next.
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

void set_style(app *a, int style);
const char *style_refusal(const app *a, int style);
bool has_style(const app *a, int style);
tri_style style_for_new_game(const app *a, tri_kind kind);

/* Takes over the session, and puts the old game among the recent ones. The score is that of the
 * sitting that it belongs to. If the old game cannot be kept, this asks first.
 */
void replace_game(app *a, tri_session session, sitting score);
void rematch(app *a, int unused);
const char *rematch_refusal(const app *a, int unused);

/* The sitting's score with the game on the board counted in. */
sitting current_score(const app *a);

/* A game for the caller to free, whose only step sets up these stones. `like` gives its board. */
tri_game *game_from_stones(const tri_game *like, tri_style style, const uint8_t *colours,
                           tri_colour turn);
void set_up_stones(tri_game *game, const uint8_t *colours, tri_colour turn);

/* The colours of the game's current position, by move. */
const uint8_t *stones_of(const tri_game *game);

#endif
