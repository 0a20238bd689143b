#include "samples.h"
#include "position_internal.h"

#include <tri/game.h>

#include <string.h>

static const struct {
    tri_kind kind;
    int size;
    tri_style style;
    int share; /* of the games, in thousandths */
} boards[LESSON_BOARDS] = {
    {TRI_KIND_HEX, 5, TRI_STYLE_HEX, 15},      {TRI_KIND_HEX, 6, TRI_STYLE_HEX, 30},
    {TRI_KIND_HEX, 7, TRI_STYLE_HEX, 70},      {TRI_KIND_HEX, 8, TRI_STYLE_HEX, 50},
    {TRI_KIND_HEX, 9, TRI_STYLE_HEX, 300},     {TRI_KIND_HEX, 11, TRI_STYLE_HEX, 70},
    {TRI_KIND_HEX, 13, TRI_STYLE_HEX, 4},      {TRI_KIND_HEX, 7, TRI_STYLE_DIAMOND, 10},
    {TRI_KIND_TRI, 4, TRI_STYLE_HEX, 15},      {TRI_KIND_TRI, 5, TRI_STYLE_HEX, 40},
    {TRI_KIND_TRI, 6, TRI_STYLE_HEX, 20},      {TRI_KIND_TRI, 7, TRI_STYLE_HEX, 90},
    {TRI_KIND_TRI, 9, TRI_STYLE_HEX, 10},      {TRI_KIND_TRI, 12, TRI_STYLE_HEX, 2},
    {TRI_KIND_TRI, 4, TRI_STYLE_DIAMOND, 15},  {TRI_KIND_TRI, 5, TRI_STYLE_DIAMOND, 40},
    {TRI_KIND_TRI, 6, TRI_STYLE_DIAMOND, 25},  {TRI_KIND_TRI, 7, TRI_STYLE_DIAMOND, 90},
    {TRI_KIND_TRI, 10, TRI_STYLE_DIAMOND, 6},  {TRI_KIND_GEODESIC, 1, TRI_STYLE_HEX, 15},
    {TRI_KIND_GEODESIC, 2, TRI_STYLE_HEX, 80}, {TRI_KIND_GEODESIC, 3, TRI_STYLE_HEX, 3},
};

bool board_set_build(board_set *set, tri_error *error)
{
    tri_rings_build(&set->rings);
    for (int i = 0; i < LESSON_BOARDS; i++) {
        set->boards[i] = tri_board_new(boards[i].kind, boards[i].size, boards[i].style, error);
        if (!set->boards[i])
            return false;
        tri_game *game = tri_game_new(boards[i].kind, boards[i].size, boards[i].style, error);
        if (!game)
            return false;
        memcpy(set->starts[i], tri_game_position(game)->colours, TRI_MAX_MOVES);
        tri_game_free(game);
        tri_adjacency_build(&set->adjacencies[i], set->boards[i], &set->rings);
    }
    return true;
}

void board_set_release(board_set *set)
{
    for (int i = 0; i < LESSON_BOARDS; i++)
        tri_board_free(set->boards[i]);
}

int board_set_pick(const board_set *set, int game, tri_random *random)
{
    for (;;) {
        int index = tri_random_below(random, LESSON_BOARDS);
        if (tri_random_below(random, 1000) < boards[index].share &&
            set->adjacencies[index].move_count <= 50 + game / 50)
            return index;
    }
}

void samples_add(samples *all, const sample *one)
{
    all->ring[all->count++ % SAMPLE_CAPACITY] = *one;
}

const sample *samples_pick(const samples *all, tri_random *random)
{
    int64_t window = 8000 + all->count * 2 / 5;
    window = window > all->count ? all->count : window;
    window = window > SAMPLE_CAPACITY ? SAMPLE_CAPACITY : window;
    return &all->ring[(all->count - 1 - tri_random_below(random, (int)window)) % SAMPLE_CAPACITY];
}
