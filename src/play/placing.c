#include "placing.h"

#include "handicap.h"
#include "set_up.h"

void place_or_lift(tri_game *game, int move, change *c)
{
    tri_error error;
    bool is_side =
        tri_game_kind(game) == TRI_KIND_HEX && move < tri_board_equator_count(tri_game_board(game));
    if (stones_of(game)[move] == TRI_BLACK && !is_side) {
        tri_game_lift_stone(game, move);
    } else if (!tri_game_place_stone(game, move, &error)) {
        change_refuse(c, error.message);
        return;
    }
    c->position = POSITION_JUMPED;
    change_say(c, "%s", "");
}
