/* What is said of the built-in puzzles' solutions, and of players who have names. */
#include "advice/diagram.h"
#include "fixture.h"

extern const unsigned char puzzles_win[], puzzles_block[], puzzles_bridge[], puzzles_fork[],
    puzzles_ladder[], puzzles_south[];

static bool solution_mentions(tri_game *game, const char *word)
{
    tri_game_go_to(game, tri_game_root(game));
    while (!tri_node_is_set_up(tri_game_current(game)))
        assert_true(tri_game_redo(game));
    sequence solution = recorded_sequence(game);
    assert_int_equal(solution.winner, tri_game_turn(game));
    tri_buffer text = {0};
    explain_line(game, &solution, &(diagram){0}, &text);
    bool mentions = strstr(tri_buffer_text(&text), word) != NULL;
    tri_buffer_free(&text);
    return mentions;
}

static void nine_in_ten_solutions_of_each_theme_get_a_reason_that_names_it(void **state)
{
    (void)state;
    const struct {
        const unsigned char *text;
        const char *word;
    } themes[] = {{puzzles_win, "wins at once"}, {puzzles_block, "block"},
                  {puzzles_bridge, "bridge"},    {puzzles_fork, "fork"},
                  {puzzles_ladder, "ladder"},    {puzzles_south, "south"}};
    for (int i = 0; i < TRI_COUNT(themes); i++) {
        const char *text = (const char *)themes[i].text;
        tri_collection *puzzles = tri_collection_read(text, strlen(text), NULL);
        int count = tri_collection_count(puzzles);
        int named = 0;
        for (int k = 0; k < count; k++) {
            tri_game *game = tri_collection_game(puzzles, k, NULL);
            named += solution_mentions(game, themes[i].word);
            tri_game_free(game);
        }
        print_message("%s: %d of %d\n", themes[i].word, named, count);
        assert_true(count > 0 && 10 * named >= 9 * count);
        tri_collection_free(puzzles);
    }
}

static void assert_reason(const char *record, const char *expected)
{
    tri_game *game = read_game(record);
    tri_game_go_to(game, tri_node_first_child(tri_game_root(game)));
    sequence line = recorded_sequence(game);
    tri_buffer text = {0};
    explain_line(game, &line, &(diagram){0}, &text);
    assert_mentions(tri_buffer_text(&text), expected);
    tri_buffer_free(&text);
    tri_game_free(game);
}

static void a_ladder_is_told_with_the_stone_that_it_runs_into(void **state)
{
    (void)state;
    assert_reason("(;GM[11]SZ[6];AB[a1][a2][a3][a4][e5]AW[b1][b2][b3][b4][c4][d4][e4][a6]PL[B]"
                  ";B[a5];W[f1];B[b5];W[b6];B[c5];W[c6];B[d5];W[d6];B[e6])",
                  "The ladder runs into the stone at e5");
}

static void a_fork_is_told_with_its_two_ends(void **state)
{
    (void)state;
    assert_reason("(;GM[11]SZ[3];AB[b1]PL[B];B[b2])", "fork, with two threats: at a3 and at b3");
}

static void a_bridge_across_the_equator_is_told_as_one(void **state)
{
    (void)state;
    tri_game *game = make_game(TRI_KIND_TRI, 5, TRI_STYLE_HEX);
    const tri_board *board = tri_game_board(game);
    int found = 0;
    play_moves(game, "c5 c3");
    for (int move = 0; move < board->move_count; move++) {
        diagram d;
        tri_buffer text = {0};
        explain_move(game, move, &d, &text);
        if (strstr(tri_buffer_text(&text), "bridge across the equator")) {
            const tri_bridge *bridge = d.sides[0].bridges;
            assert_int_equal(tri_board_zone(board, bridge->carrier[0]), TRI_EQUATOR);
            assert_int_equal(tri_board_zone(board, bridge->carrier[1]), TRI_EQUATOR);
            assert_mentions(tri_buffer_text(&text), "to c5'");
            found++;
        }
        tri_buffer_free(&text);
    }
    assert_true(found > 0);
    tri_game_free(game);
}

static void the_points_where_one_must_play_are_listed(void **state)
{
    (void)state;
    assert_reason("(;GM[11]SZ[3];AB[a1]PL[W];W[b2])",
                  "Any move loses that does not block at one of");
}

static void assert_calls_nobody_by_colour(const tri_buffer *text)
{
    assert_null(strstr(tri_buffer_text(text), "Black"));
    assert_null(strstr(tri_buffer_text(text), "White"));
}

static void the_coach_and_the_reasons_call_named_players_by_name(void **state)
{
    (void)state;
    tri_random random = {5};
    for (int round = 0; round < 20; round++) {
        tri_game *game = read_game("(;GM[Tri]SZ[4]PB[Ann]PW[Ben])");
        while (tri_game_winner(game) == TRI_EMPTY) {
            int move = tri_random_below(&random, tri_board_move_count(tri_game_board(game)));
            outlook sides[2];
            tri_buffer text = {0};
            find_outlook(&sides[0], tri_game_position(game), TRI_BLACK);
            find_outlook(&sides[1], tri_game_position(game), TRI_WHITE);
            describe_outlook(sides, game, &text);
            tri_colour whose = choose_coach_point(sides, game).whose;
            assert_memory_equal(tri_buffer_text(&text), tri_game_player(game, whose), 3);
            explain_move(game, move, &(diagram){0}, &text);
            assert_calls_nobody_by_colour(&text);
            tri_buffer_free(&text);
            tri_game_play(game, move, NULL);
        }
        tri_game_free(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nine_in_ten_solutions_of_each_theme_get_a_reason_that_names_it),
        cmocka_unit_test(a_ladder_is_told_with_the_stone_that_it_runs_into),
        cmocka_unit_test(a_fork_is_told_with_its_two_ends),
        cmocka_unit_test(a_bridge_across_the_equator_is_told_as_one),
        cmocka_unit_test(the_points_where_one_must_play_are_listed),
        cmocka_unit_test(the_coach_and_the_reasons_call_named_players_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
