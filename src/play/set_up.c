#include "set_up.h"

#include "memory_or_exit.h"
#include "position_internal.h"

const uint8_t *stones_of(const tri_game *game)
{
    return tri_game_position(game)->colours;
}

void set_up_stones(tri_game *game, const uint8_t *colours, tri_colour turn)
{
    tri_colour wide[TRI_MAX_MOVES];
    for (int move = 0; move < tri_board_move_count(tri_game_board(game)); move++)
        wide[move] = (tri_colour)colours[move];
    must_have(tri_game_set_up(game, wide, turn, NULL) ? game : NULL);
}

tri_game *copy_position(const tri_game *like, const uint8_t *colours, tri_colour turn)
{
    tri_game *game = must_have(
        tri_game_new(tri_game_kind(like), tri_game_size(like), tri_game_style(like), NULL));
    set_up_stones(game, colours, turn);
    return game;
}
