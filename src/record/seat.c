#include "seat.h"

#include "game_internal.h"
#include "plain_text.h"

#include <stdio.h>
#include <tri/engine.h>

tri_seat_code tri_code_of_seat(tri_seat seat)
{
    tri_seat_code code;
    snprintf(code.text, sizeof code.text, "%s%d", seat.strength ? "s" : "",
             seat.strength ? seat.strength : seat.level);
    return code;
}

bool tri_seat_of_code(const char *code, tri_seat *seat)
{
    int number;
    if (*code == 's' && tri_parse_integer(code + 1, TRI_MIN_STRENGTH, TRI_MAX_STRENGTH, &number))
        *seat = tri_seat_of_strength(number);
    else if (tri_is_digit(code[0]) && !code[1])
        *seat = tri_seat_of_level(code[0] - '0');
    else
        return false;
    return true;
}

tri_seat tri_game_seat(const tri_game *game, tri_colour colour)
{
    return game->seats[colour == TRI_WHITE];
}

void tri_game_set_seat(tri_game *game, tri_colour colour, tri_seat seat)
{
    game->seats[colour == TRI_WHITE] = seat;
}
