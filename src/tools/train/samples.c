#include "samples.h"
#include "position_internal.h"

#include <tri/game.h>

#include <string.h>

bool board_set_build(board_set *set, const curriculum *plan, tri_error *error)
{
    const curriculum_board *boards = plan->boards;
    set->curriculum = plan;
    tri_rings_build(&set->rings);
    for (int i = 0; i < MOST_BOARDS && boards[i].size > 0; i++, set->count++) {
        set->boards[i] = tri_board_new(boards[i].kind, boards[i].size, boards[i].style, error);
        if (!set->boards[i])
            return false;
        tri_game *game = tri_game_new(boards[i].kind, boards[i].size, boards[i].style, error);
        if (!game)
            return false;
        memcpy(set->starts[i], tri_game_position(game)->colours, TRI_MAX_MOVES);
        tri_game_free(game);
        tri_adjacency_build(&set->adjacencies[i], set->boards[i], boards[i].kind, &set->rings);
    }
    return true;
}

void board_set_release(board_set *set)
{
    for (int i = 0; i < MOST_BOARDS; i++)
        tri_board_free(set->boards[i]);
}

int board_set_pick(const board_set *set, int game, tri_random *random)
{
    const curriculum *plan = set->curriculum;
    for (;;) {
        int index = tri_random_below(random, set->count);
        if (tri_random_below(random, 1000) < plan->boards[index].share &&
            set->adjacencies[index].move_count <= plan->first_moves + game / plan->games_a_move)
            return index;
    }
}

void replay_add(replay_buffer *all, const training_sample *one)
{
    all->ring[all->count++ % SAMPLE_CAPACITY] = *one;
}

const training_sample *replay_pick(const replay_buffer *all, int64_t window, tri_random *random)
{
    window = window > all->count ? all->count : window;
    window = window > SAMPLE_CAPACITY ? SAMPLE_CAPACITY : window;
    return &all->ring[(all->count - 1 - tri_random_below(random, (int)window)) % SAMPLE_CAPACITY];
}
