/* A game's result, as a value of SGF's RE in its standard form: "B+", "W+Resign", "B+Time",
 * "W+Forfeit", a score such as "B+2.5", "0" for a draw, "Void" or "?". "" is an open game.
 *
 * The moves show a connection, a draw or a resignation. Any other result is only stated, by a
 * record or a player, and holds as long as the main line ends where it did. It never stops a move.
 */
#ifndef TRI_RESULT_H
#define TRI_RESULT_H

#include "plain_text.h"

#include <tri/game.h>

/* The main line's last move or set-up, or else the root. */
tri_node *tri_game_last_step(const tri_game *game);

/* The result that is true of the main line. The text holds until a result is stated again. */
const char *tri_sgf_result(const tri_game *game);

/* The same if the current node is the end of the main line, and else "". */
const char *tri_game_result_here(const tri_game *game);

/* The same if it is a stated one, and else "". This is quick where nothing is stated. */
const char *tri_game_stated_result(const tri_game *game);

/* What the moves of the main line show, whatever was stated. */
const char *tri_result_of_moves(const tri_game *game);

/* TRI_EMPTY if the result has none. */
tri_colour tri_result_winner(const char *result);

/* For the winner's card: "Won by resignation", "Won on time", "Won by forfeit" or "". */
const char *tri_result_reason(const char *result);

typedef struct tri_result_text {
    char text[32];
} tri_result_text;

/* Reads a result as records and people write it: "B+R", "b", "White + time". False if it is none.
 */
bool tri_result_parse(tri_span text, tri_result_text *result);

/* States a standard result for the main line as it is now, or withdraws it with "". One that the
 * moves contradict, or show anyway, is not kept. False without memory. */
bool tri_game_state_result(tri_game *game, const char *result, tri_error *error);

#endif
