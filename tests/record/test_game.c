#include "game_internal.h"
#include "testing.h"

static tri_colour colour_at(const tri_game *game, const char *name)
{
    return tri_position_at(tri_game_position(game), tri_game_find_move(game, name));
}

static void the_example_is_won_and_takes_no_more_moves(void **state)
{
    (void)state;
    tri_game *game = make_game(TRI_KIND_TRI, 5, TRI_STYLE_HEX);
    play_moves(game, EXAMPLE_GAME);
    assert_int_equal(tri_game_winner(game), TRI_BLACK);
    tri_error error;
    assert_false(tri_game_play(game, tri_game_find_move(game, "a1"), &error));
    assert_string_equal(error.message, "The game is over: Black has won");
    assert_true(tri_game_undo(game));
    assert_false(tri_game_play(game, tri_game_find_move(game, "H"), &error));
    assert_string_equal(error.message, "The point h is occupied");
    assert_false(tri_game_play(game, 1000, NULL));
    assert_false(tri_game_play(game, TRI_PASS, NULL));
    assert_int_equal(tri_game_turn(game), TRI_BLACK);
    tri_game_free(game);
}

static void diamond_is_a_step_and_two_changes_cancel(void **state)
{
    (void)state;
    tri_game *game = make_game(TRI_KIND_TRI, 5, TRI_STYLE_HEX);
    play_moves(game, EXAMPLE_GAME);
    tri_node *won = tri_game_current(game);
    assert_true(tri_game_set_style(game, TRI_STYLE_DIAMOND, NULL));
    assert_int_equal(tri_game_winner(game), TRI_EMPTY);
    assert_int_equal(tri_game_turn(game), TRI_WHITE);
    assert_true(tri_game_undo(game));
    assert_int_equal(tri_game_style(game), TRI_STYLE_HEX);
    assert_int_equal(tri_game_winner(game), TRI_BLACK);
    assert_true(tri_game_redo(game));
    assert_true(tri_game_set_style(game, TRI_STYLE_TILE, NULL));
    assert_ptr_equal(tri_game_current(game), won);
    assert_null(tri_node_first_child(won));
    assert_int_equal(tri_game_winner(game), TRI_BLACK);
    /* Tile is no step, so it outlasts undo. */
    assert_true(tri_game_undo(game));
    assert_int_equal(tri_game_style(game), TRI_STYLE_TILE);
    assert_int_equal(colour_at(game, "a4"), TRI_EMPTY);
    /* A glance at diamond leaves redo as it was. */
    assert_true(tri_game_set_style(game, TRI_STYLE_DIAMOND, NULL));
    assert_ptr_equal(tri_node_first_child(tri_node_parent(won)), won);
    assert_true(tri_game_set_style(game, TRI_STYLE_HEX, NULL));
    assert_true(tri_game_redo(game));
    assert_ptr_equal(tri_game_current(game), won);
    tri_game_free(game);
}

static void a_different_move_makes_the_old_line_a_variation(void **state)
{
    (void)state;
    tri_game *game = make_game(TRI_KIND_TRI, 5, TRI_STYLE_HEX);
    play_moves(game, "a1 a2 a3");
    tri_node *fork = tri_game_current(game);
    play_moves(game, "a4 a5");
    tri_node *old_end = tri_game_current(game);
    tri_game_go_to(game, fork);
    play_moves(game, "b4");
    assert_ptr_equal(tri_node_first_child(fork), tri_game_current(game));
    assert_ptr_equal(tri_node_next_sibling(tri_game_current(game)), tri_node_parent(old_end));
    tri_game_go_to(game, fork);
    play_moves(game, "a4");
    assert_true(tri_game_redo(game));
    assert_ptr_equal(tri_game_current(game), old_end);
    assert_true(tri_game_delete(game, tri_node_parent(old_end)));
    assert_ptr_equal(tri_game_current(game), fork);
    assert_true(tri_game_redo(game));
    assert_int_equal(colour_at(game, "b4"), TRI_WHITE);
    assert_false(tri_game_delete(game, tri_game_root(game)));
    tri_game_free(game);
}

static void swap_recolours_in_tri_and_mirrors_in_hex(void **state)
{
    (void)state;
    for (tri_kind kind = TRI_KIND_TRI; kind <= TRI_KIND_HEX; kind++) {
        tri_game *game = make_game(kind, 5, TRI_STYLE_HEX);
        play_moves(game, "a2");
        assert_false(tri_game_can_swap(game));
        assert_false(tri_game_play(game, TRI_SWAP, NULL));
        tri_game_set_swap_rule(game, true);
        assert_true(tri_game_can_swap(game));
        play_moves(game, "swap");
        assert_int_equal(colour_at(game, "a2"), kind == TRI_KIND_HEX ? TRI_EMPTY : TRI_WHITE);
        assert_int_equal(colour_at(game, "b1"), kind == TRI_KIND_HEX ? TRI_WHITE : TRI_EMPTY);
        assert_int_equal(tri_game_turn(game), TRI_BLACK);
        assert_false(tri_game_play(game, TRI_SWAP, NULL));
        play_moves(game, "resign");
        assert_int_equal(tri_game_winner(game), TRI_WHITE);
        assert_int_equal(tri_game_resigned(game), TRI_BLACK);
        tri_game_free(game);
    }
}

static void take_random_step(tri_game *game, tri_random *random)
{
    int moves = tri_board_move_count(tri_game_board(game));
    tri_colour colours[TRI_MAX_MOVES];
    switch (tri_random_below(random, 12)) {
    case 0:
        if (tri_node_move(tri_game_current(game)) != TRI_NO_MOVE) {
            bool diamond = tri_game_style(game) == TRI_STYLE_DIAMOND;
            tri_game_set_style(game, diamond ? TRI_STYLE_HEX : TRI_STYLE_DIAMOND, NULL);
        }
        break;
    case 1:
        for (int move = 0; move < moves; move++)
            colours[move] = (tri_colour)tri_random_below(random, 3);
        assert_true(tri_game_set_up(game, colours, TRI_WHITE, NULL));
        break;
    default:
        tri_game_play_as(game, tri_game_turn(game), tri_random_below(random, moves + 6) - 6, NULL);
    }
}

static void undo_and_redo_restore_everything(void **state)
{
    (void)state;
    enum { STEPS = 60 };
    tri_game *seen = malloc((STEPS + 1) * sizeof *seen);
    assert_non_null(seen);
    tri_random random = {4};
    board_spec spec;
    for (int i = 0; nth_board(i, &spec); i++) {
        tri_game *game = make_game(spec.kind, spec.size, spec.style);
        seen[0] = *game;
        for (int depth = 1; depth <= STEPS; depth++) {
            while (game->current == seen[depth - 1].current)
                take_random_step(game, &random);
            seen[depth] = *game;
        }
        for (int walk = 1; walk <= 2 * STEPS; walk++) {
            assert_true(walk <= STEPS ? tri_game_undo(game) : tri_game_redo(game));
            const tri_game *then = &seen[abs(STEPS - walk)];
            assert_ptr_equal(game->current, then->current);
            assert_memory_equal(game->state.colours, then->state.colours, TRI_MAX_MOVES);
            assert_memory_equal(game->state.numbers, then->state.numbers,
                                sizeof game->state.numbers);
            assert_int_equal(tri_game_style(game), tri_game_style(then));
            assert_int_equal(tri_game_turn(game), tri_game_turn(then));
            assert_int_equal(tri_game_winner(game), tri_game_winner(then));
            assert_int_equal(tri_game_last_move(game), tri_game_last_move(then));
            for (int point = 0; point < tri_board_point_count(tri_game_board(game)); point++)
                assert_int_equal(tri_position_group(&game->position, point),
                                 tri_position_group(&then->position, point));
            if (walk == STEPS)
                assert_false(tri_game_undo(game));
        }
        assert_false(tri_game_redo(game));
        tri_game_free(game);
    }
    free(seen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_example_is_won_and_takes_no_more_moves),
        cmocka_unit_test(diamond_is_a_step_and_two_changes_cancel),
        cmocka_unit_test(a_different_move_makes_the_old_line_a_variation),
        cmocka_unit_test(swap_recolours_in_tri_and_mirrors_in_hex),
        cmocka_unit_test(undo_and_redo_restore_everything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
