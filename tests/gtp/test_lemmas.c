/* A long solve keeps its lemmas, and goes on from them. */
#include "game_trees.h"
#include "scratch_files.h"
#include "solve_log.h"

typedef struct outcome {
    tri_proof proof;
    long long work;
} outcome;

/* White's position after Black's first move, with a new engine and the file. It frees the game. */
static outcome solve_on(tri_game *game, const char *first_move, bool stops_at_a_lemma)
{
    tri_solve_log log = {0};
    tri_engine *engine = tri_engine_new(NULL);
    play_moves(game, first_move);
    assert_true(tri_solve_log_open(&log, "lemmas.txt", NULL));
    assert_true(tri_solve_log_begin(&log, game, NULL));
    tri_engine_share_solve(engine, &log.shared);
    assert_true(tri_engine_start(engine, game, TRI_WHITE, TRI_TASK_SOLVE, NULL));
    for (int64_t next = log.logged; tri_engine_wait(engine, 0.01) != TRI_ENGINE_DONE;)
        if (stops_at_a_lemma && tri_templates_next(&log.shared.lemmas, &next, &(tri_template){0}))
            tri_engine_stop(engine);
    tri_solve_log_follow(&log, true, stdout);
    outcome result = {tri_engine_proof(engine), log.shared.work};
    tri_engine_free(engine);
    tri_solve_log_close(&log);
    tri_game_free(game);
    return result;
}

static outcome solve(const char *first_move, bool stops_at_a_lemma)
{
    return solve_on(make_game(TRI_KIND_HEX, 7, TRI_STYLE_TILE), first_move, stops_at_a_lemma);
}

static void a_lemma_fits_where_the_loser_has_no_stone(void **state)
{
    (void)state;
    const char *text = "tri-lemmas 1\ntri 4 hex: a1 / a b c d e f g h "
                       "b1 c1 d1 a2 b2 c2 d2 a3 b3 c3 d3 a4 b4 c4 d4 .\n";
    put_file("lemmas.txt", text);
    outcome known = solve_on(make_game(TRI_KIND_TRI, 4, TRI_STYLE_HEX), "a1", false);
    assert_int_equal(known.proof, TRI_PROVED_LOSS);
    assert_int_equal(known.work, 0);
    assert_file_holds("lemmas.txt", text);
}

static void what_took_long_is_not_proved_twice(void **state)
{
    (void)state;
    solve("c2", true);
    char *text = get_file("lemmas.txt");
    assert_mentions(text, "tri-lemmas 1\nhex 7 hex: ");
    free(text);
    assert_int_equal(solve("c2", false).proof, TRI_PROVED_LOSS);
    outcome again = solve("c2", false);
    assert_int_equal(again.proof, TRI_PROVED_LOSS);
    assert_true(again.work < 5000);
}

static void the_first_version_opens_however_it_was_saved(void **state)
{
    (void)state;
    const char *const filters[] = {"cat", "sed 's/$/ \\r/'", "sed '1s/^/\\xEF\\xBB\\xBF/'",
                                   "iconv -t UTF-16"};
    for (int i = 0; i < TRI_COUNT(filters); i++) {
        output_of("%s <'%s' >lemmas.txt", filters[i], TEST_DATA "/records/version-1/lemmas.txt");
        outcome known = solve("a4", false);
        assert_int_equal(known.proof, TRI_PROVED_LOSS);
        assert_int_equal(known.work, 0);
    }
}

static void another_file_or_a_damaged_line_is_refused_and_kept(void **state)
{
    (void)state;
    const char *const cases[][2] = {{"(;GM[Tri])\n", "another kind of file"},
                                    {"tri-lemmas 2\n", "newer"},
                                    {"tri-lemmas 1\ntri 5 hex: a b / c d", "line 2"},
                                    {"tri-lemmas 1\n\ntri 5 hex: a z9 / c .\n", "line 3"}};
    tri_game *game = make_game(TRI_KIND_TRI, 5, TRI_STYLE_HEX);
    for (int i = 0; i < TRI_COUNT(cases); i++) {
        tri_error error;
        tri_solve_log log = {0};
        put_file("lemmas.txt", cases[i][0]);
        assert_false(tri_solve_log_open(&log, "lemmas.txt", &error) &&
                     tri_solve_log_begin(&log, game, &error));
        assert_mentions(error.message, cases[i][1]);
        assert_file_holds("lemmas.txt", cases[i][0]);
        tri_solve_log_close(&log);
    }
    tri_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(what_took_long_is_not_proved_twice),
        scratch_test(a_lemma_fits_where_the_loser_has_no_stone),
        scratch_test(the_first_version_opens_however_it_was_saved),
        scratch_test(another_file_or_a_damaged_line_is_refused_and_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
