/* What is said of the built-in puzzles' solutions, and of players who have names. */
#include "advice/diagram.h"
#include "fixture.h"

extern const unsigned char puzzles_win[], puzzles_block[], puzzles_bridge[], puzzles_fork[],
    puzzles_ladder[], puzzles_south[];

static void explain_move(const tri_game *game, int move, diagram *d, tri_buffer *text)
{
    explain_line(game, &(sequence){tri_game_turn(game), 1, {(int16_t)move}}, d, text);
}

static void go_to_task(tri_game *game)
{
    tri_game_go_to(game, tri_game_root(game));
    while (!tri_node_is_set_up(tri_game_current(game)))
        assert_true(tri_game_redo(game));
}

static bool solution_mentions(tri_game *game, const char *word)
{
    go_to_task(game);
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
    assert_reason("(;GM[11]SZ[3];AB[a1]PL[W];W[b2])", "It blocks where White must: at one of");
}

static void a_fork_names_every_threat_that_is_marked(void **state)
{
    (void)state;
    assert_reason("(;GM[11]SZ[4];AB[d1][d2][d4]PL[B];B[c3])",
                  "with a threat at each of d3, b4, c4");
}

static void a_way_of_bridges_is_told_with_their_ends(void **state)
{
    (void)state;
    assert_reason("(;GM[11]SZ[4];AB[c2]PL[B];B[c3])",
                  "only bridges to fill, and they cannot be cut: c3–side, c2–side");
}

static void a_quiet_move_is_told_with_the_fork_that_it_leads_to(void **state)
{
    (void)state;
    assert_reason("(;GM[11]SZ[3];AW[a1]PL[B];B[c1];W[b2];B[c2];W[b3];B[c3])",
                  "leads to a fork at c2, with threats at b3, c3");
}

static void assert_no_reason(const char *record, tri_colour winner, const char *part)
{
    tri_game *game = read_game(record);
    tri_game_go_to(game, tri_node_first_child(tri_game_root(game)));
    sequence line = recorded_sequence(game);
    line.winner = winner;
    tri_buffer text = {0};
    explain_line(game, &line, &(diagram){0}, &text);
    assert_null(strstr(tri_buffer_text(&text), part));
    tri_buffer_free(&text);
    tri_game_free(game);
}

static void a_side_is_no_intruder_into_a_bridge(void **state)
{
    (void)state;
    assert_no_reason("(;GM[11]SZ[6];AB[a5]PL[B];B[a6])", TRI_EMPTY, "bridge");
    assert_reason("(;GM[11]SZ[6];AB[a5]PL[B];B[a6])", "It joins a5 to the side");
    assert_reason("(;GM[11]SZ[6];AB[a5][b5]AW[b6]PL[B];B[a6])",
                  "keeps the bridge from b5 to the side");
}

static void a_move_that_is_proved_to_lose_gets_no_praise(void **state)
{
    (void)state;
    const char *record = "(;GM[11]SZ[5];AB[c2]AW[b3][d3]PL[B];B[e2])";
    assert_reason(record, "It ");
    assert_no_reason(record, TRI_WHITE, "It ");
}

typedef struct tally {
    int moves, counted, unexplained;
} tally;

static int tally_best_move(tri_engine *engine, const tri_game *game, tally *t)
{
    assert_true(tri_engine_start(engine, game, tri_game_turn(game), TRI_TASK_LINE, NULL));
    tri_engine_wait(engine, -1);
    sequence line = expected_sequence(engine, tri_game_turn(game), tri_engine_move(engine));
    tri_buffer text = {0};
    explain_line(game, &line, &(diagram){0}, &text);
    const char *words = tri_buffer_text(&text);
    if (line.winner != tri_opponent(line.first)) {
        t->moves++;
        t->counted += strstr(words, "It shortens") || strstr(words, "which grows");
        t->unexplained += !*words || strncmp(words, "It stands", 9) == 0;
    }
    tri_buffer_free(&text);
    return line.moves[0];
}

static tri_engine *steady_engine(void)
{
    tri_engine *engine = tri_engine_new(NULL);
    tri_engine_set_threads(engine, 1);
    tri_engine_set_simulations(engine, 200);
    return engine;
}

static void assert_seldom_counted(const tally *t, int one_in)
{
    print_message("%d moves: %d counted, %d unexplained\n", t->moves, t->counted, t->unexplained);
    assert_true(t->moves > 0 && one_in * (t->counted + t->unexplained) <= t->moves);
}

static void refutations_seldom_count(void **state)
{
    (void)state;
    enum { STRIDE = 10 };
    const unsigned char *const themes[] = {puzzles_win,  puzzles_block,  puzzles_bridge,
                                           puzzles_fork, puzzles_ladder, puzzles_south};
    tri_engine *engine = steady_engine();
    tri_random random = {27};
    tally t = {0};
    for (int i = 0; i < TRI_COUNT(themes); i++) {
        const char *text = (const char *)themes[i];
        tri_collection *puzzles = tri_collection_read(text, strlen(text), NULL);
        for (int k = 0; k < tri_collection_count(puzzles); k += STRIDE) {
            tri_game *game = tri_collection_game(puzzles, k, NULL);
            go_to_task(game);
            int key = recorded_sequence(game).moves[0];
            int move = key;
            while (move == key || !tri_game_play(game, move, NULL))
                move = tri_random_below(&random, tri_board_move_count(tri_game_board(game)));
            tally_best_move(engine, game, &t);
            tri_game_free(game);
        }
        tri_collection_free(puzzles);
    }
    tri_engine_free(engine);
    assert_seldom_counted(&t, 20);
}

/* Each game has a random opening, and then follows the hints. */
static void hints_seldom_count(void **state)
{
    (void)state;
    enum { GAMES = 4 };
    tri_engine *engine = steady_engine();
    tri_random random = {27};
    tally t = {0};
    for (int i = 0; i < GAMES; i++) {
        tri_game *game = make_game(i % 2 ? TRI_KIND_HEX : TRI_KIND_TRI, 5 + i % 3, TRI_STYLE_HEX);
        while (tri_game_turn(game) == TRI_BLACK)
            tri_game_play(
                game, tri_random_below(&random, tri_board_move_count(tri_game_board(game))), NULL);
        while (!tri_game_is_over(game))
            assert_true(tri_game_play(game, tally_best_move(engine, game, &t), NULL));
        tri_game_free(game);
    }
    tri_engine_free(engine);
    assert_seldom_counted(&t, 5);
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
        cmocka_unit_test(a_fork_names_every_threat_that_is_marked),
        cmocka_unit_test(a_way_of_bridges_is_told_with_their_ends),
        cmocka_unit_test(a_quiet_move_is_told_with_the_fork_that_it_leads_to),
        cmocka_unit_test(a_side_is_no_intruder_into_a_bridge),
        cmocka_unit_test(a_move_that_is_proved_to_lose_gets_no_praise),
        cmocka_unit_test(refutations_seldom_count),
        cmocka_unit_test(hints_seldom_count),
        cmocka_unit_test(the_coach_and_the_reasons_call_named_players_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
