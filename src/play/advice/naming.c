#include "naming.h"

#include "describe.h"

void say_proved(const tri_game *game, tri_colour winner, tri_buffer *line)
{
    /* TRANSLATORS: In this and the next, a player's name. */
    SAY_OF(line, game, winner, _("Proved: %s wins"), _("Proved: Black wins"),
           _("Proved: White wins"));
}

void say_chance(const tri_game *game, tri_colour colour, float percent, tri_buffer *line)
{
    SAY_WITH(line, game, colour, _("%s's chance of winning: %.0f%%"),
             _("Black's chance of winning: %.0f%%"), _("White's chance of winning: %.0f%%"),
             percent);
}

void say_hint(const tri_game *game, int move, tri_colour winner, const char *analyst,
              tri_buffer *line)
{
    const char *name = name_of_move(game, move);
    if (analyst)
        /* TRANSLATORS: An engine's name, and a point. */
        tri_buffer_print(line, _("Hint from %s: %s"), analyst, name);
    else if (!is_swap_ahead(game) || tri_game_turn(game) != TRI_BLACK)
        tri_buffer_print(line,
                         winner == TRI_EMPTY ? _("Hint: %s")
                         : winner == tri_game_turn(game)
                             ? _("Hint: %s, which wins against any defence")
                             : _("Hint: %s, though perfect play beats every move"),
                         name);
    else if (*tri_game_player(game, TRI_WHITE))
        /* TRANSLATORS: A point, and a player's name. */
        tri_buffer_print(line, _("Hint: %s, one of the most even moves, since %s may swap"), name,
                         name_of_player(game, TRI_WHITE).text);
    else
        tri_buffer_print(line, _("Hint: %s, one of the most even moves, since White may swap"),
                         name);
}
