#include "scene.h"

#include "network/aligned.h"

void scene_renew_engine(scene *s)
{
    tri_engine_free(s->engine);
    s->engine = tri_engine_new(NULL);
    assert_non_null(s->engine);
    tri_engine_set_threads(s->engine, 1);
}

int scene_set_up(void **state)
{
    scene *s = *state = tri_aligned_new(sizeof *s);
    assert_non_null(s);
    assert_true(tri_net_load_game(&s->net, TRI_KIND_TRI, NULL));
    tri_rings_build(&s->rings);
    s->evaluator = tri_evaluator_new(&s->net);
    assert_non_null(s->evaluator);
    scene_renew_engine(s);
    return 0;
}

int scene_tear_down(void **state)
{
    scene *s = *state;
    tri_engine_free(s->engine);
    tri_evaluator_free(s->evaluator);
    tri_game_free(s->game);
    tri_aligned_free(s);
    return 0;
}

board_spec small_board(int index)
{
    static const board_spec boards[] = {
        {TRI_KIND_TRI, 2, TRI_STYLE_HEX},      {TRI_KIND_TRI, 2, TRI_STYLE_DIAMOND},
        {TRI_KIND_TRI, 3, TRI_STYLE_HEX},      {TRI_KIND_TRI, 3, TRI_STYLE_DIAMOND},
        {TRI_KIND_TRI, 4, TRI_STYLE_TILE},     {TRI_KIND_TRI, 4, TRI_STYLE_DIAMOND},
        {TRI_KIND_TRI, 5, TRI_STYLE_HEX},      {TRI_KIND_TRI, 5, TRI_STYLE_DIAMOND},
        {TRI_KIND_HEX, 4, TRI_STYLE_HEX},      {TRI_KIND_HEX, 6, TRI_STYLE_HEX},
        {TRI_KIND_HEX, 5, TRI_STYLE_DIAMOND},  {TRI_KIND_GEODESIC, 1, TRI_STYLE_HEX},
        {TRI_KIND_GEODESIC, 2, TRI_STYLE_HEX},
    };
    return boards[index % TRI_COUNT(boards)];
}

void scene_look(scene *s)
{
    s->board = tri_game_board(s->game);
    tri_adjacency_build(&s->adjacency, s->board, tri_game_kind(s->game), &s->rings);
    tri_search_position_load(&s->position, &s->adjacency, tri_game_position(s->game)->colours,
                             tri_game_turn(s->game));
}

void scene_start(scene *s, board_spec spec)
{
    tri_game_free(s->game);
    s->game = make_game(spec.kind, spec.size, spec.style);
    scene_look(s);
}

int count_empties(const tri_game *game)
{
    int count = 0;
    for (int move = 0; move < tri_board_move_count(tri_game_board(game)); move++)
        count += tri_position_at(tri_game_position(game), move) == TRI_EMPTY;
    return count;
}

/* False if it came to a position where every stone that was tried wins. */
static bool deal(scene *s, tri_position *position, int empties)
{
    *position = *tri_game_position(s->game);
    int left = count_empties(s->game);
    for (int tries = 20 * left; left > empties && tries > 0; tries--) {
        int move = tri_random_below(&s->random, s->board->move_count);
        if (position->colours[move] != TRI_EMPTY)
            continue;
        tri_position_set(position, move, (tri_colour)(1 + tri_random_below(&s->random, 2)));
        if (position->winner)
            tri_position_set(position, move, TRI_EMPTY);
        else
            left--;
    }
    return left <= empties;
}

void scene_deal(scene *s, board_spec spec, int empties)
{
    scene_start(s, spec);
    tri_position position;
    while (!deal(s, &position, empties)) {
    }
    tri_colour colours[TRI_MAX_MOVES];
    for (int move = 0; move < s->board->move_count; move++)
        colours[move] = tri_position_at(&position, move);
    tri_colour turn = (tri_colour)(1 + tri_random_below(&s->random, 2));
    assert_true(tri_game_set_up(s->game, colours, turn, NULL));
    scene_look(s);
}

void scene_think(scene *s, tri_task task)
{
    assert_true(tri_engine_start(s->engine, s->game, tri_game_turn(s->game), task, NULL));
    assert_int_equal(tri_engine_wait(s->engine, -1), TRI_ENGINE_DONE);
}
