/* Games and points in words. */
#ifndef DESCRIBE_H
#define DESCRIBE_H

#include "board_internal.h"
#include "change.h"
#include "match.h"
#include "text_buffer.h"

#include <tri/engine.h>
#include <tri/game.h>

/* "Won by resignation", "Won on time" and so on, where only the record says so; or "". */
const char *stated_reason(const tri_game *game);

/* The same with the reason that the record states, if any: "White wins on time". */
const char *headline_with_reason(const tri_game *game);

/* Adds a line about a result that the record states for this position, if there is one. */
void describe_stated_result(const tri_game *game, tri_buffer *line);

/* "Black to move", "White wins" and so on. */
const char *game_headline(const tri_game *game);

/* "Computer, strength 3", or if `is_short` "strength 3", for a seat that is no person's; else
 * nothing. */
void describe_seat(tri_seat seat, bool is_short, tri_buffer *text);

/* Adds a line about a point that the player asks about. */
void describe_point(const tri_game *game, int point, tri_buffer *line);

/* The point that a player means by a name, or -1. Its case and its prime tell the twins apart. */
int named_point(const tri_board *board, const char *name);

/* The answer to choosing a point that is not empty. */
void say_occupied(change *c, const tri_game *game, int point);

typedef struct word {
    int point;
    bool won;
    char text[TRI_WORD_SIZE];
} word;

/* A player's words, with the winning one first. Returns their number. */
int gather_words(const tri_position *position, tri_colour colour, word words[TRI_MAX_EQUATOR]);

/* A winning word has one, but not in misère, where it loses. */
bool has_star(const tri_game *game, const word *item);

/* The name of a point, or the translated word for another move. */
const char *name_of_move(const tri_game *game, int move);

/* Whether the swap rule is on and no stone has been played. */
bool is_swap_ahead(const tri_game *game);

/* The player's name, or else their colour as one. */
const char *name_in_sentence(const tri_game *game, tri_colour colour);

/* What that player has joined or formed, if they have and their words do not show it; or NULL. */
const char *goal_reached(const tri_game *game, tri_colour colour);

#endif
