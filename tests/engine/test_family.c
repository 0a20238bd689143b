/* What the engine knows of Y, Havannah, Bridg-it and misère, against the rules themselves. */
#include "exhaustive.h"
#include "scene.h"

#include "position_internal.h"
#include "rules.h"

static board_spec family_board(int index)
{
    static const board_spec boards[] = {
        {TRI_KIND_Y, 2, TRI_STYLE_TILE},
        {TRI_KIND_Y, 4, TRI_STYLE_TILE},
        {TRI_KIND_Y, 5, TRI_STYLE_TILE},
        {TRI_KIND_Y, 7, TRI_STYLE_TILE},
        {TRI_KIND_HAVANNAH, 2, TRI_STYLE_TILE},
        {TRI_KIND_HAVANNAH, 3, TRI_STYLE_TILE},
        {TRI_KIND_HAVANNAH, 4, TRI_STYLE_TILE},
        {TRI_KIND_HAVANNAH, 5, TRI_STYLE_TILE},
        {TRI_KIND_BRIDGIT, 3, TRI_STYLE_HEX},
        {TRI_KIND_BRIDGIT, 4, TRI_STYLE_HEX},
        {TRI_KIND_MISERE_HEX, 3, TRI_STYLE_HEX},
        {TRI_KIND_MISERE_HEX, 5, TRI_STYLE_HEX},
        {TRI_KIND_MISERE_TRI, 3, TRI_STYLE_HEX},
        {TRI_KIND_MISERE_TRI, 4, TRI_STYLE_DIAMOND},
        {TRI_KIND_MISERE_GEODESIC, 1, TRI_STYLE_HEX},
        {TRI_KIND_MISERE_Y, 4, TRI_STYLE_TILE},
        {TRI_KIND_MISERE_Y, 6, TRI_STYLE_TILE},
    };
    return boards[index % TRI_COUNT(boards)];
}

static tri_proof truth(const scene *s)
{
    return exhaustive_proof(s->game, s->position.colours, s->position.turn);
}

static tri_proof truth_after(const scene *s, int move)
{
    return exhaustive_move_proof(s->game, s->position.colours, s->position.turn, move);
}

static bool joins_with(const tri_position *position, int move, tri_colour colour)
{
    tri_position next = *position;
    if (position->colours[move] != TRI_EMPTY)
        return false;
    tri_position_set(&next, move, colour);
    return next.winner == colour;
}

static void a_flat_game_ends_when_the_rules_say_so(void **state)
{
    scene *s = *state;
    for (int i = 0; i < CASES(400); i++) {
        scene_start(s, family_board(i % 8));
        int favoured = tri_random_below(&s->random, 4);
        tri_position position = *tri_game_position(s->game);
        for (int left = s->board->move_count; left > 0 && !position.winner;) {
            int move = tri_random_below(&s->random, s->board->move_count);
            /* Rings are rare unless the border is left to the other colour. */
            bool is_black = tri_random_below(&s->random, 8) <
                            (s->board->borders[move] ? 4 - favoured : 4 + favoured);
            if (position.colours[move] != TRI_EMPTY)
                continue;
            tri_position_set(&position, move, is_black ? TRI_BLACK : TRI_WHITE);
            tri_search_position_load(&s->position, &s->adjacency, position.colours, TRI_BLACK);
            left--;
            assert_int_equal(tri_features_extract(&s->evaluator->features, &s->position),
                             left > 0 && !position.winner);
            assert_int_equal(s->evaluator->features.graph.winner, position.winner);
        }
    }
}

static void a_distance_of_one_is_a_join(void **state)
{
    scene *s = *state;
    const tri_features *features = &s->evaluator->features;
    for (int i = 0; i < CASES(400); i++) {
        scene_deal(s, family_board(i), 3 + i % 29);
        assert_true(tri_features_extract(&s->evaluator->features, &s->position));
        for (int node = 0; node < features->graph.empty_count; node++)
            for (int side = 0; side < 2; side++)
                assert_int_equal(
                    features->distances[side].through[node] == 1,
                    joins_with(tri_game_position(s->game), features->graph.move[node],
                               side ? tri_opponent(s->position.turn) : s->position.turn));
    }
}

static void havannah_counts_the_wins_that_a_stone_makes(void **state)
{
    scene *s = *state;
    const tri_features *features = &s->evaluator->features;
    int doubles = 0;
    for (int i = 0; i < CASES(200); i++) {
        scene_deal(s, (board_spec){TRI_KIND_HAVANNAH, 3 + i % 3, TRI_STYLE_TILE}, 12 + i % 25);
        assert_true(tri_features_extract(&s->evaluator->features, &s->position));
        for (int node = 0; node < features->graph.empty_count; node++) {
            if (features->distances[TRI_OWN].least == 1)
                break;
            tri_position next = *tri_game_position(s->game);
            tri_position_set(&next, features->graph.move[node], s->position.turn);
            int wins = 0;
            for (int move = 0; move < s->board->move_count && wins < 3; move++)
                wins += joins_with(&next, move, s->position.turn);
            assert_int_equal(features->threats[TRI_OWN][node].count, wins);
            doubles += wins > 1;
        }
    }
    assert_true(doubles > 0);
}

static void filling_in_keeps_the_result(void **state)
{
    scene *s = *state;
    int filled = 0;
    for (int i = 0; i < CASES(680); i++) {
        scene_deal(s, family_board(i), 6 + i % 4);
        tri_proof before = truth(s);
        uint64_t key = s->position.key;
        tri_search_position_fill(&s->position);
        filled += key != s->position.key;
        assert_int_equal(truth(s), before);
    }
    assert_true(filled > 0);
}

static void tactics_prove_only_what_is_true(void **state)
{
    scene *s = *state;
    for (int i = 0; i < CASES(850); i++) {
        scene_deal(s, family_board(i), 6 + i % 4);
        const tri_tactics *tactics = tri_evaluator_prove(s->evaluator, &s->position);
        if (tactics->proof)
            assert_int_equal(tactics->proof, truth(s));
        if (tactics->proof == TRI_PROVED_WIN)
            assert_int_equal(truth_after(s, tactics->move), TRI_PROVED_WIN);
        bool drops_only_losses = !tactics->proof && !s->adjacency.method->misere;
        for (int move = 0; move < s->board->move_count && drops_only_losses; move++)
            if (s->position.colours[move] == TRI_EMPTY && !tri_set_has(&tactics->must_play, move))
                assert_int_equal(truth_after(s, move), TRI_PROVED_LOSS);
    }
}

static void misere_drops_winning_moves_but_never_the_last(void **state)
{
    scene *s = *state;
    int dropped = 0;
    for (int i = 0; i < CASES(700); i++) {
        scene_deal(s, family_board(10 + i % 7), 5 + i % 5);
        const tri_tactics *tactics = tri_evaluator_prove(s->evaluator, &s->position);
        int wins[2] = {0}; /* dropped and kept */
        for (int move = 0; move < s->board->move_count && !tactics->proof; move++)
            if (s->position.colours[move] == TRI_EMPTY && truth_after(s, move) == TRI_PROVED_WIN)
                wins[tri_set_has(&tactics->must_play, move)]++;
        assert_true(wins[0] == 0 || wins[1] > 0);
        dropped += wins[0];
    }
    assert_true(dropped > 0);
}

static void check_solver(scene *s)
{
    scene_think(s, TRI_TASK_SOLVE_MOVES);
    assert_int_equal(tri_engine_proof(s->engine), truth(s));
    assert_int_equal(truth_after(s, tri_engine_move(s->engine)), tri_engine_proof(s->engine));
    for (int move = 0; move < s->board->move_count; move++)
        if (s->position.colours[move] == TRI_EMPTY)
            assert_int_equal(tri_engine_move_proof(s->engine, move), truth_after(s, move));
}

static void check_line(scene *s)
{
    tri_engine_set_simulations(s->engine, 200000);
    scene_think(s, TRI_TASK_LINE);
    tri_proof proof = tri_engine_proof(s->engine);
    assert_int_equal(proof, truth(s));
    int line[TRI_MAX_MOVES];
    int length = tri_engine_line(s->engine, tri_engine_move(s->engine), line, TRI_MAX_MOVES);
    for (int k = 0; k < length; k++)
        assert_true(tri_game_play(s->game, line[k], NULL));
    assert_true(tri_game_is_over(s->game));
    assert_int_equal(tri_game_winner(s->game), proof == TRI_PROVED_DRAW ? TRI_EMPTY
                                               : proof == TRI_PROVED_WIN
                                                   ? s->position.turn
                                                   : tri_opponent(s->position.turn));
}

static void the_solver_agrees_with_exhaustive_search(void **state)
{
    scene *s = *state;
    for (int i = 0; i < CASES(340); i++) {
        scene_deal(s, family_board(i), 7 + i % 3);
        check_solver(s);
    }
}

static void the_solver_proves_draws(void **state)
{
    scene *s = *state;
    for (int draws = 0; draws < CASES(6);) {
        scene_deal(s, (board_spec){TRI_KIND_HAVANNAH, 3, TRI_STYLE_TILE}, 5 + draws % 3);
        if (truth(s) == TRI_PROVED_DRAW) {
            check_solver(s);
            check_line(s);
            draws++;
        }
    }
}

static void a_proved_line_ends_with_its_result(void **state)
{
    scene *s = *state;
    for (int i = 0; i < CASES(170); i++) {
        scene_deal(s, family_board(i), 9);
        check_line(s);
    }
}

static void check_winning_openings(scene *s, tri_kind kind, int size, const char *expected)
{
    tri_buffer wins = {0};
    scene_start(s, (board_spec){kind, size, tri_rules_of(kind)->style});
    scene_think(s, TRI_TASK_SOLVE_MOVES);
    for (int move = 0; move < s->board->move_count; move++)
        if (tri_engine_move_proof(s->engine, move) == TRI_PROVED_WIN)
            tri_buffer_print(&wins, "%s ", tri_game_move_name(s->game, move));
    assert_string_equal(tri_buffer_text(&wins), expected);
    tri_buffer_free(&wins);
}

static void the_known_openings_of_y_are_found(void **state)
{
    check_winning_openings(*state, TRI_KIND_Y, 3, "b1 a2 b2 ");
    check_winning_openings(*state, TRI_KIND_Y, 4, "b1 c1 a2 b2 c2 a3 b3 ");
    check_winning_openings(*state, TRI_KIND_Y, 5, "b2 c2 b3 ");
}

static void the_known_openings_of_misere_hex_are_found(void **state)
{
    check_winning_openings(*state, TRI_KIND_MISERE_HEX, 2, "a1 b2 ");
    check_winning_openings(*state, TRI_KIND_MISERE_HEX, 3, "");
    if (THOROUGH)
        check_winning_openings(*state, TRI_KIND_MISERE_HEX, 4,
                               "a1 b1 c1 d1 a2 b2 d2 a3 c3 d3 a4 b4 c4 d4 ");
}

static void the_known_openings_of_havannah_are_found(void **state)
{
    check_winning_openings(*state, TRI_KIND_HAVANNAH, 2, "a1 a2 b1 b3 c1 c2 ");
    if (THOROUGH)
        check_winning_openings(*state, TRI_KIND_HAVANNAH, 3, "a1 a3 c1 c5 e1 e3 ");
}

static void in_oblong_hex_the_nearer_sides_win_though_they_move_second(void **state)
{
    scene *s = *state;
    for (int rows = 1; rows <= 4; rows++) {
        scene_start(s, (board_spec){TRI_KIND_HEX, tri_size_of(rows + 1, rows), TRI_STYLE_HEX});
        assert_true(tri_engine_start(s->engine, s->game, TRI_WHITE, TRI_TASK_SOLVE, NULL));
        tri_engine_wait(s->engine, -1);
        assert_int_equal(tri_engine_proof(s->engine), TRI_PROVED_LOSS);
    }
}

static void every_position_of_bridgit_is_proved_without_search(void **state)
{
    scene *s = *state;
    for (int i = 0; i < CASES(180); i++) {
        int size = 2 + i % 9;
        scene_deal(s, (board_spec){TRI_KIND_BRIDGIT, size, TRI_STYLE_HEX},
                   size * size + tri_random_below(&s->random, size * size));
        const tri_tactics tactics = *tri_evaluator_prove(s->evaluator, &s->position);
        assert_int_not_equal(tactics.proof, TRI_UNPROVED);
        if (tactics.proof == TRI_PROVED_WIN) {
            tri_search_position_place(&s->position, tactics.move);
            assert_int_equal(tri_evaluator_prove(s->evaluator, &s->position)->proof,
                             TRI_PROVED_LOSS);
        }
    }
}

/* Returns the winner. */
static tri_colour play_game(scene *s, board_spec spec, int black, int white)
{
    scene_start(s, spec);
    while (!tri_game_is_over(s->game)) {
        tri_engine_set_strength(s->engine, tri_game_turn(s->game) == TRI_BLACK ? black : white);
        assert_true(tri_game_play(s->game, tri_engine_choose(s->engine, s->game, NULL), NULL));
    }
    return tri_game_winner(s->game);
}

static void black_wins_bridgit_against_every_strength(void **state)
{
    for (int white = 1; white < TRI_MAX_STRENGTH; white += THOROUGH ? 1 : 6)
        assert_int_equal(
            play_game(*state, (board_spec){TRI_KIND_BRIDGIT, 5, TRI_STYLE_HEX}, 17, white),
            TRI_BLACK);
}

static void every_strength_takes_a_win_in_one_move(void **state)
{
    scene *s = *state;
    for (int i = 0, found = 0; found < CASES(300); i++) {
        scene_deal(s, family_board(i % 10), 4 + i % 13);
        const tri_position *position = tri_game_position(s->game);
        bool can_win = false;
        for (int move = 0; move < s->board->move_count; move++)
            can_win = can_win || joins_with(position, move, s->position.turn);
        if (!can_win)
            continue;
        tri_engine_set_strength(s->engine, 1 + found++ % TRI_MAX_STRENGTH);
        assert_true(
            joins_with(position, tri_engine_choose(s->engine, s->game, NULL), s->position.turn));
    }
}

static void the_weakest_misere_player_joins_only_if_every_move_does(void **state)
{
    scene *s = *state;
    tri_engine_set_strength(s->engine, TRI_MIN_STRENGTH);
    for (int i = 0; i < CASES(280); i++) {
        scene_deal(s, family_board(10 + i % 7), 2 + i % 5);
        const tri_position *position = tri_game_position(s->game);
        bool joins =
            joins_with(position, tri_engine_choose(s->engine, s->game, NULL), s->position.turn);
        for (int move = 0; move < s->board->move_count && joins; move++)
            assert_true(position->colours[move] || joins_with(position, move, s->position.turn));
    }
}

static void the_largest_and_thinnest_boards_get_a_move(void **state)
{
    scene *s = *state;
    const board_spec boards[] = {{TRI_KIND_HEX, 25, TRI_STYLE_HEX},
                                 {TRI_KIND_HEX, 1, TRI_STYLE_HEX},
                                 {TRI_KIND_HEX, tri_size_of(25, 1), TRI_STYLE_HEX},
                                 {TRI_KIND_HEX, tri_size_of(2, 25), TRI_STYLE_HEX},
                                 {TRI_KIND_MISERE_HEX, 1, TRI_STYLE_HEX},
                                 {TRI_KIND_MISERE_HEX, 25, TRI_STYLE_HEX},
                                 {TRI_KIND_Y, 25, TRI_STYLE_TILE},
                                 {TRI_KIND_HAVANNAH, 10, TRI_STYLE_TILE}};
    for (int i = 0; i < 3 * (int)TRI_COUNT(boards); i++) {
        scene_start(s, boards[i / 3]);
        tri_engine_set_strength(s->engine, 1 + 7 * (i % 3));
        assert_true(tri_game_play(s->game, tri_engine_choose(s->engine, s->game, NULL), NULL));
    }
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, scene_set_up, scene_tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_flat_game_ends_when_the_rules_say_so),
        TEST(a_distance_of_one_is_a_join),
        TEST(havannah_counts_the_wins_that_a_stone_makes),
        TEST(filling_in_keeps_the_result),
        TEST(tactics_prove_only_what_is_true),
        TEST(misere_drops_winning_moves_but_never_the_last),
        TEST(the_solver_agrees_with_exhaustive_search),
        TEST(the_solver_proves_draws),
        TEST(a_proved_line_ends_with_its_result),
        TEST(the_known_openings_of_y_are_found),
        TEST(the_known_openings_of_misere_hex_are_found),
        TEST(the_known_openings_of_havannah_are_found),
        TEST(in_oblong_hex_the_nearer_sides_win_though_they_move_second),
        TEST(every_position_of_bridgit_is_proved_without_search),
        TEST(black_wins_bridgit_against_every_strength),
        TEST(every_strength_takes_a_win_in_one_move),
        TEST(the_weakest_misere_player_joins_only_if_every_move_does),
        TEST(the_largest_and_thinnest_boards_get_a_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
