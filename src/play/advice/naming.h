/* Sentences that several kinds of advice share. A player is called by name, or else by colour. A
 * sentence about one is three messages: one that starts with the name, and one each for Black and
 * White. */
#ifndef NAMING_H
#define NAMING_H

#include "plain_text.h"
#include "text_buffer.h"

#include <tri/game.h>

static inline tri_quote name_of_player(const tri_game *game, tri_colour colour)
{
    return tri_quote_of(tri_span_of(tri_game_player(game, colour)));
}

#define SAY_OF(line, game, colour, named, black, white)                                            \
    (*tri_game_player(game, colour)                                                                \
         ? tri_buffer_print(line, named, name_of_player(game, colour).text)                        \
         : tri_buffer_add(line, (colour) == TRI_BLACK ? (black) : (white)))

/* The same with further arguments, which follow the name. */
#define SAY_WITH(line, game, colour, named, black, white, ...)                                     \
    (*tri_game_player(game, colour)                                                                \
         ? tri_buffer_print(line, named, name_of_player(game, colour).text, __VA_ARGS__)           \
         : tri_buffer_print(line, (colour) == TRI_BLACK ? (black) : (white), __VA_ARGS__))

/* "Proved: Ann wins", and "Ann's chance of winning: 62%". */
void say_proved(const tri_game *game, tri_colour winner, tri_buffer *line);
void say_chance(const tri_game *game, tri_colour colour, float percent, tri_buffer *line);

/* `winner` is the one that is proved, if any. `analyst` is another engine's name, or NULL. */
void say_hint(const tri_game *game, int move, tri_colour winner, const char *analyst,
              tri_buffer *line);

#endif
