#include "seat.h"

#include "game_internal.h"

tri_seat tri_game_seat(const tri_game *game, tri_colour colour)
{
    return game->seats[colour == TRI_WHITE];
}

void tri_game_set_seat(tri_game *game, tri_colour colour, tri_seat seat)
{
    game->seats[colour == TRI_WHITE] = seat;
}
