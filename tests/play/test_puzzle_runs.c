/* The mixed run, and a player's own problems. */
#include "fixture.h"
#include "games/opener.h"
#include "modes/playout/playout_mode.h"
#include "modes/puzzle/problems.h"
#include "modes/puzzle/puzzle_words.h"

/* Of Black's moves b3 and c2 win. */
#define STONES "(;FF[4]GM[11]SZ[4]AB[c1][b4]AW[a2][d3]"
#define PROBLEM STONES "C[Join them.](;B[b3]C[Right.];W[b2];B[c2])(;B[d4]C[Wrong.]))"
#define SECOND "(;GM[11]SZ[3]AB[a1]AW[b2]PL[W];W[a3])"
#define GAME "(;GM[11]SZ[3]PB[Ann]PW[Ben];B[a1];W[b2])"

static const puzzle_run *run_of(const fixture *f)
{
    assert_int_equal(session_mode(f->session)->id, MODE_PUZZLE);
    return (const puzzle_run *)session_mode(f->session);
}

static void choose(fixture *f, int move)
{
    assert_false(ACT(f, ACT_CHOOSE, tri_point_of(move)).failed);
    let_computer_finish(f);
}

static void choose_name(fixture *f, const char *name)
{
    choose(f, tri_game_find_move(session_game(f->session), name));
}

static int stored_answer(const puzzle_run *run)
{
    return tri_node_move(answer_after(tri_game_current(run->puzzle.game)));
}

static void solve(fixture *f)
{
    while (run_of(f)->stage == PUZZLE_ASKS)
        choose(f, stored_answer(run_of(f)));
    assert_int_equal(run_of(f)->stage, PUZZLE_SOLVED);
}

static void miss(fixture *f)
{
    int move = 0;
    while (move == stored_answer(run_of(f)) ||
           tri_position_at(tri_game_position(session_game(f->session)), move) != TRI_EMPTY)
        move++;
    choose(f, move);
    assert_int_equal(run_of(f)->stage, PUZZLE_MISSED);
}

static void assert_says(const fixture *f, const char *part)
{
    tri_buffer text = {0};
    describe_puzzle(run_of(f), &text);
    assert_mentions(tri_buffer_text(&text), part);
    tri_buffer_free(&text);
}

static int level(const fixture *f)
{
    return level_of(&run_of(f)->set.learned);
}

static void start_mix(fixture *f, int passes)
{
    start(f, TRI_KIND_TRI, 5, 1);
    ACT(f, ACT_ENTER, MIXED_THEME, MODE_PUZZLE);
    for (int i = 0; i < passes; i++) {
        solve(f);
        ACT(f, PUZZLE_TURN, 1);
    }
}

static void three_passes_raise_the_grade_and_themes_take_turns(void **state)
{
    (void)state;
    fixture f;
    start_mix(&f, 0);
    for (int i = 0, theme = -1; i < 18; i++) {
        assert_int_equal(run_of(&f)->puzzle.grade, i < 12 ? 1 + i / 3 : HIGHEST_GRADE);
        assert_int_not_equal(run_of(&f)->puzzle.theme, theme);
        assert_false(is_solved(&run_of(&f)->set.learned, run_of(&f)->puzzle.id));
        theme = run_of(&f)->puzzle.theme;
        solve(&f);
        ACT(&f, PUZZLE_TURN, 1);
    }
    session_free(f.session);
}

static void a_miss_and_help_each_lower_the_level(void **state)
{
    (void)state;
    fixture f;
    start_mix(&f, 6);
    assert_int_equal(level(&f), 3);
    miss(&f);
    ACT(&f, PUZZLE_TURN, 1);
    assert_int_equal(run_of(&f)->puzzle.grade, 2);
    ACT(&f, PUZZLE_SHOW);
    assert_int_equal(level(&f), 1);
    session_free(f.session);
}

static void only_the_first_try_at_a_puzzle_counts(void **state)
{
    (void)state;
    fixture f;
    start_mix(&f, 2);
    for (int i = 0; i < 3; i++) {
        ACT(&f, PUZZLE_TURN, i ? 0 : -1);
        solve(&f);
    }
    assert_int_equal(level(&f), 1);
    ACT(&f, PUZZLE_TURN, 1);
    solve(&f);
    ACT(&f, PUZZLE_RETRY);
    miss(&f);
    assert_int_equal(level(&f), 2);
    session_free(f.session);
}

static void a_puzzle_that_was_passed_by_counts_after_back(void **state)
{
    (void)state;
    fixture f;
    start_mix(&f, 2);
    ACT(&f, PUZZLE_TURN, 1);
    ACT(&f, PUZZLE_TURN, -1);
    solve(&f);
    assert_int_equal(level(&f), 2);
    session_free(f.session);
}

static void the_level_outlasts_a_restart(void **state)
{
    (void)state;
    fixture f;
    start_mix(&f, 3);
    quit(&f);
    start_mix(&f, 0);
    assert_int_equal(run_of(&f)->puzzle.grade, 2);
    session_free(f.session);
}

static void stored_progress_keeps_its_meaning(void **state)
{
    (void)state;
    change c = no_change();
    output_of("mkdir store && cp '" TEST_DATA "/records/version-2/progress.txt' store");
    puzzle_set set = load_puzzles("store", THEME_win, &c);
    assert_int_equal(c.message_kind, MESSAGE_NONE);
    assert_int_equal(count_solved(&set), 1);
    assert_true(has_tick(&set.learned, 12) && !has_tick(&set.learned, 1));
    assert_int_equal(level_of(&set.learned), 2);
    puzzle_set_free(&set);
}

static change open_file(fixture *f, const char *text)
{
    start(f, TRI_KIND_TRI, 5, 1);
    put_file("problems.sgf", text);
    return ACT(f, ACT_OPEN_FILE, .text = "problems.sgf");
}

static void a_problem_opens_before_its_answer(void **state)
{
    (void)state;
    fixture f;
    open_file(&f, PROBLEM);
    assert_stones(session_game(f.session), TRI_BLACK, "c1 b4");
    assert_null(tri_node_first_child(tri_game_current(session_game(f.session))));
    assert_string_equal(run_of(&f)->comment, "Join them.");
    assert_int_equal(count_games(&f), 0);
    session_free(f.session);
}

static void a_problem_on_the_command_line_opens_before_its_answer(void **state)
{
    (void)state;
    fixture f;
    put_file("problem.sgf", PROBLEM);
    start_with(&f, "store", (start_options){.file = "problem.sgf"});
    assert_int_equal(run_of(&f)->theme, BROUGHT_THEME);
    session_free(f.session);
}

static void a_problem_is_solved_where_its_line_ends(void **state)
{
    (void)state;
    fixture f;
    open_file(&f, PROBLEM);
    choose_name(&f, "b3");
    assert_string_equal(run_of(&f)->comment, "Right.");
    choose_name(&f, "c2");
    assert_int_equal(count_solved(&run_of(&f)->set), 1);
    session_free(f.session);
}

static void a_wrong_variation_is_refuted_with_its_comment(void **state)
{
    (void)state;
    fixture f;
    open_file(&f, PROBLEM);
    choose_name(&f, "d4");
    assert_int_equal(run_of(&f)->stage, PUZZLE_MISSED);
    assert_string_equal(run_of(&f)->comment, "Wrong.");
    session_free(f.session);
}

static void a_win_that_the_file_lacks_is_accepted(void **state)
{
    (void)state;
    fixture f;
    open_file(&f, PROBLEM);
    choose_name(&f, "c2");
    assert_says(&f, "wins too");
    session_free(f.session);
}

static void the_answer_is_the_variation_that_is_called_right(void **state)
{
    (void)state;
    static const char *const records[] = {
        STONES "(;B[d4];W[c2]C[Wrong!])(;B[b3]))", STONES "(;B[d4]BM[1])(;B[b3]))",
        STONES "(;B[d4]C[Right of all])(;B[b3];W[b2](;B[a1])(;B[c2]C[RIGHT])))",
        STONES ";C[Task];(;B[d4])(;B[b3]TE[1]))", STONES "PL[W]C[Task];B[b3])"};
    for (int i = 0; i < TRI_COUNT(records); i++) {
        fixture f;
        open_file(&f, records[i]);
        assert_int_equal(run_of(&f)->solver, TRI_BLACK);
        assert_string_equal(tri_game_move_name(session_game(f.session), stored_answer(run_of(&f))),
                            "b3");
        session_free(f.session);
    }
}

static void a_game_from_a_set_up_is_no_problem(void **state)
{
    (void)state;
    static const char *const records[] = {
        STONES ";B[b3];W[b2])", STONES "PB[Ann]PW[Ben]C[A good game];B[b3])",
        STONES "C[Only a position])", "(;GM[11]SZ[7]HA[2]AB[b6][f2]PL[W]C[Two stones];W[d4])"};
    for (int i = 0; i < TRI_COUNT(records); i++) {
        fixture f;
        assert_int_equal(open_file(&f, records[i]).position, POSITION_REPLACED);
        assert_int_equal(session_mode(f.session)->id, MODE_GAME);
        session_free(f.session);
    }
}

static void a_collection_of_problems_opens_as_puzzles_at_the_first_unsolved(void **state)
{
    (void)state;
    fixture f;
    open_file(&f, PROBLEM SECOND);
    solve(&f);
    ACT(&f, ACT_OPEN_FILE, .text = "problems.sgf");
    assert_true(run_of(&f)->count == 2 && run_of(&f)->at == 1);
    assert_says(&f, "White to play");
    session_free(f.session);
}

static void the_computer_judges_problems_that_have_no_answer(void **state)
{
    (void)state;
    fixture f;
    open_file(&f, STONES "PL[B])" SECOND);
    choose_name(&f, "d4");
    assert_int_equal(run_of(&f)->stage, PUZZLE_MISSED);
    ACT(&f, PUZZLE_RETRY);
    choose_name(&f, "b3");
    assert_int_equal(run_of(&f)->stage, PUZZLE_SOLVED);
    session_free(f.session);
}

static void a_damaged_problem_is_named_and_the_others_open(void **state)
{
    (void)state;
    fixture f;
    change c = open_file(&f, PROBLEM "(;GM[11]SZ[3]AB[a1];W[z9])" SECOND);
    assert_mentions(c.message, "Problem 2: ");
    assert_int_equal(run_of(&f)->count, 2);
    session_free(f.session);
}

static void problems_among_games_are_posed_on_request(void **state)
{
    (void)state;
    fixture f;
    change c = open_file(&f, GAME PROBLEM SECOND);
    assert_int_equal(session_mode(f.session)->id, MODE_GAME);
    ACT(&f, ACT_OPEN_ONE, ALL_PROBLEMS, .games = c.games);
    tri_collection_free(c.games);
    assert_int_equal(run_of(&f)->count, 2);
    session_free(f.session);
}

static void the_record_of_a_problem_is_saved_in_its_own_place(void **state)
{
    (void)state;
    fixture f;
    change c = open_file(&f, GAME PROBLEM SECOND);
    ACT(&f, ACT_OPEN_ONE, ALL_PROBLEMS, .games = c.games);
    tri_collection_free(c.games);
    put_file("other.sgf", GAME GAME GAME);
    tri_collection_free(ACT(&f, ACT_OPEN_FILE, .text = "other.sgf").games);
    ACT(&f, ACT_OPEN_ONE, 1, .confirmed = true, .games = run_of(&f)->set.games);
    assert_stones(session_game(f.session), TRI_WHITE, "b2");
    ACT(&f, ACT_COMMENT, .text = "Mine", .node = tri_game_current(session_game(f.session)));
    assert_false(ACT(&f, ACT_SAVE).failed);
    char *saved = get_file("problems.sgf");
    assert_memory_equal(saved, GAME PROBLEM, sizeof GAME PROBLEM - 1);
    assert_mentions(saved, "Mine");
    free(saved);
    session_free(f.session);
}

/* Black's a1 loses, and so does b1. */
static void try_again_after(fixture *f, const char *black, const char *moves)
{
    terms t = {TRI_KIND_HEX, 3, TRI_STYLE_HEX, .names = {black, "Ben"}};
    ACT(f, ACT_NEW_GAME, .setup = &t);
    play(f, moves);
    ACT(f, ACT_REVIEW);
    let_computer_finish(f);
    ACT(f, ACT_NEXT_MISTAKE);
    ACT(f, ACT_TRY_AGAIN);
}

static void try_again_marks_the_move_that_was_played_and_names_its_player(void **state)
{
    (void)state;
    static const char *const games[][3] = {{"Ann", "a1 b2", "Ann's mistake here was the move a1"},
                                           {"Ann", "b1 b2", "Ann's mistake here was the move b1"},
                                           {"Cy", "b1 b2", "Cy's mistake here was the move b1"}};
    fixture f;
    session *s = start(&f, TRI_KIND_HEX, 3, 1);
    for (int i = 0; i < TRI_COUNT(games); i++) {
        try_again_after(&f, games[i][0], games[i][1]);
        assert_says(&f, games[i][2]);
        const sequence *marked = &session_diagram(s)->sequence;
        assert_true(marked->is_mistake);
        assert_mentions(games[i][2], tri_game_move_name(session_game(s), marked->moves[0]));
    }
    session_free(s);
}

/* With work enough for every proof, as the clock gives in the window. */
static void start_proving(fixture *f, int theme)
{
    start(f, TRI_KIND_TRI, 5, 1);
    session_mode(f->session)->env->simulations = 20000;
    ACT(f, ACT_ENTER, theme, MODE_PUZZLE);
}

static void every_refutation_runs_to_the_connection(void **state)
{
    (void)state;
    for (int theme = 0; theme < THEME_misere; theme++) {
        fixture f;
        start_proving(&f, theme);
        for (int left = run_of(&f)->count; left > 0; left--) {
            miss(&f);
            assert_int_equal(
                connects_in(session_game(f.session), &session_diagram(f.session)->sequence),
                tri_opponent(run_of(&f)->solver));
            ACT(&f, PUZZLE_TURN, 1);
        }
        session_free(f.session);
    }
}

static void play_out_to_the_end(fixture *f)
{
    assert_false(session_apply(f->session, play_out_offer(), f->now).failed);
    let_computer_finish(f);
    ACT(f, ACT_STEP_TO_END, 1);
}

static void a_refutation_is_played_out_and_gives_the_puzzle_back(void **state)
{
    (void)state;
    fixture f;
    start_proving(&f, THEME_ladder);
    tri_colour solver = run_of(&f)->solver;
    miss(&f);
    play_out_to_the_end(&f);
    assert_int_equal(tri_game_winner(session_game(f.session)), tri_opponent(solver));
    ACT(&f, PLAYOUT_LEAVE);
    ACT(&f, PUZZLE_RETRY);
    solve(&f);
    session_free(f.session);
}

static void a_solution_is_played_out_from_the_task_and_answers_what_if(void **state)
{
    (void)state;
    fixture f;
    start_proving(&f, THEME_ladder);
    tri_colour solver = run_of(&f)->solver;
    int stones = count_stones(session_game(f.session));
    solve(&f);
    play_out_to_the_end(&f);
    assert_int_equal(tri_game_winner(session_game(f.session)), solver);
    ACT(&f, ACT_STEP_TO_END, -1);
    assert_int_equal(count_stones(session_game(f.session)), stones);
    choose_name(&f, "a1");
    ACT(&f, ACT_STEP_TO_END, 1);
    assert_int_equal(tri_game_winner(session_game(f.session)), tri_opponent(solver));
    session_free(f.session);
}

static void a_problems_short_answer_is_played_out_to_the_connection(void **state)
{
    (void)state;
    fixture f;
    open_file(&f, STONES "C[Task];B[b3])");
    solve(&f);
    play_out_to_the_end(&f);
    assert_int_equal(tri_game_winner(session_game(f.session)), TRI_BLACK);
    session_free(f.session);
}

static void a_solution_is_told_with_its_theme_when_shown_and_when_solved(void **state)
{
    (void)state;
    static const char *const words[THEME_y] = {"at once", "block",  "bridge",
                                               "fork",    "ladder", "south"};
    for (int theme = 0; theme < THEME_y; theme++) {
        fixture f;
        start_proving(&f, theme);
        ACT(&f, PUZZLE_SHOW);
        assert_says(&f, words[theme]);
        solve(&f);
        assert_says(&f, words[theme]);
        session_free(f.session);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(three_passes_raise_the_grade_and_themes_take_turns),
        scratch_test(a_miss_and_help_each_lower_the_level),
        scratch_test(only_the_first_try_at_a_puzzle_counts),
        scratch_test(a_puzzle_that_was_passed_by_counts_after_back),
        scratch_test(the_level_outlasts_a_restart),
        scratch_test(stored_progress_keeps_its_meaning),
        scratch_test(a_problem_opens_before_its_answer),
        scratch_test(a_problem_on_the_command_line_opens_before_its_answer),
        scratch_test(a_problem_is_solved_where_its_line_ends),
        scratch_test(a_wrong_variation_is_refuted_with_its_comment),
        scratch_test(a_win_that_the_file_lacks_is_accepted),
        scratch_test(the_answer_is_the_variation_that_is_called_right),
        scratch_test(a_game_from_a_set_up_is_no_problem),
        scratch_test(a_collection_of_problems_opens_as_puzzles_at_the_first_unsolved),
        scratch_test(the_computer_judges_problems_that_have_no_answer),
        scratch_test(a_damaged_problem_is_named_and_the_others_open),
        scratch_test(problems_among_games_are_posed_on_request),
        scratch_test(the_record_of_a_problem_is_saved_in_its_own_place),
        scratch_test(try_again_marks_the_move_that_was_played_and_names_its_player),
        scratch_test(every_refutation_runs_to_the_connection),
        scratch_test(a_refutation_is_played_out_and_gives_the_puzzle_back),
        scratch_test(a_solution_is_played_out_from_the_task_and_answers_what_if),
        scratch_test(a_problems_short_answer_is_played_out_to_the_connection),
        scratch_test(a_solution_is_told_with_its_theme_when_shown_and_when_solved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
