/* Hints with reasons, proofs, the review and puzzles. */
#include "advice/analysis_text.h"
#include "fixture.h"
#include "modes/puzzle/puzzle_words.h"

static const puzzle_run *run_of(const fixture *f)
{
    assert_int_equal(session_mode(f->session)->id, MODE_PUZZLE);
    return (const puzzle_run *)session_mode(f->session);
}

static change hint_for(fixture *f, const char *record)
{
    ACT(f, ACT_OPEN_TEXT, .text = record);
    ACT(f, ACT_HINT);
    session_wait(f->session);
    return ACT(f, ACT_POLL);
}

static void a_hint_says_what_the_move_does_and_shows_it(void **state)
{
    (void)state;
    fixture f;
    session *s = start(&f, TRI_KIND_TRI, 5, 1);
    assert_mentions(hint_for(&f, "(;GM[11]SZ[3];B[a1];W[c3];B[a2];W[c2])").message,
                    "It wins at once");
    assert_true(session_diagram(s)->sides[0].way.length > 3);
    change c = hint_for(&f, "(;GM[11]SZ[3];B[a1];W[b2];B[a2])");
    assert_mentions(c.message, "Hint: a3");
    assert_mentions(c.message, "blocks Black's win at a3");
    assert_int_equal(session_diagram(s)->move, tri_game_find_move(session_game(s), "a3"));
    assert_true(session_diagram(s)->sides[0].way.length > 3);
    play(&f, "a3");
    assert_null(session_diagram(s));
    session_free(s);
}

static void a_hint_goes_when_it_is_dismissed_or_the_analysis_starts(void **state)
{
    (void)state;
    fixture f;
    session *s = start(&f, TRI_KIND_TRI, 5, 1);
    const action dismissals[] = {{ACT_STOP}, {ACT_ANALYSE}};
    for (int i = 0; i < TRI_COUNT(dismissals); i++) {
        assert_refusal(&f, (action){ACT_STOP}, "not thinking");
        hint_for(&f, "(;GM[11]SZ[3];B[a1];W[b2];B[a2])");
        assert_true(session_adviser(s)->hint >= 0);
        session_apply(s, dismissals[i], 0);
        assert_int_equal(session_adviser(s)->hint, TRI_NO_MOVE);
    }
    session_free(s);
}

/* The empty board is a proved win, but the even move that the hint gives need not be one. */
static void a_hint_before_a_swap_claims_no_win(void **state)
{
    (void)state;
    fixture f;
    session *s = start(&f, TRI_KIND_TRI, 5, 1);
    change c = hint_for(&f, "(;GM[Tri]SZ[2]TRISWAP[on])");
    assert_true(tri_game_swap_rule(session_game(s)));
    assert_mentions(c.message, "one of the most even moves, since White may swap");
    assert_null(strstr(c.message, "wins against"));
    session_free(s);
}

static void assert_pointing_says(const session *s, int move, const char *words)
{
    tri_buffer line = {0};
    assert_non_null(adviser_line(session_adviser(s), move));
    describe_analysis(session_adviser(s), session_game(s), move, &line);
    assert_mentions(tri_buffer_text(&line), words);
    assert_mentions(tri_buffer_text(&line), tri_game_move_name(session_game(s), move));
    tri_buffer_free(&line);
}

static void a_line_comes_with_the_verdict_on_its_own_move(void **state)
{
    (void)state;
    static const char *const records[] = {"(;GM[11]SZ[4];B[a1])", "(;GM[11]SZ[6];B[a1])",
                                          "(;GM[11]SZ[11];B[a1])"};
    static const char *const verdicts[] = {[TRI_UNPROVED] = "White's chance of winning after",
                                           [TRI_PROVED_WIN] = "wins against any defence",
                                           [TRI_PROVED_LOSS] = "loses to perfect play"};
    int told[TRI_COUNT(verdicts)] = {0};
    fixture f;
    session *s = start(&f, TRI_KIND_TRI, 5, 1);
    const adviser *adv = session_adviser(s);
    ACT(&f, ACT_ANALYSE);
    for (int i = 0; i < TRI_COUNT(records); i++) {
        ACT(&f, ACT_OPEN_TEXT, .text = records[i]);
        let_computer_finish(&f);
        for (int move = 0; move < TRI_MAX_MOVES; move++)
            if (adviser_line(adv, move)) {
                assert_pointing_says(s, move, verdicts[adv->marks[move].proof]);
                told[adv->marks[move].proof]++;
            }
    }
    for (int i = 0; i < TRI_COUNT(told); i++)
        assert_true(told[i] > 0);
    session_free(s);
}

static void a_proved_position_shows_its_connection_and_no_sea_of_marks(void **state)
{
    (void)state;
    fixture f;
    session *s = start(&f, TRI_KIND_HEX, 3, 1);
    const adviser *adv = session_adviser(s);
    play(&f, "b2");
    ACT(&f, ACT_ANALYSE);
    for (int blacks_turn = 0; blacks_turn < 2; blacks_turn++) {
        let_computer_finish(&f);
        const diagram *d = session_diagram(s);
        int marks = 0;
        int targets = 0;
        for (int move = 0; move < TRI_MAX_MOVES; move++) {
            marks += adv->marks[move].proof != TRI_UNPROVED;
            targets += d->targets[move];
        }
        assert_int_equal(d->sides[0].way.needed, 2);
        assert_int_equal(d->has_move, blacks_turn);
        assert_true(blacks_turn ? marks > 0 && marks < 7 && adv->lines[d->move].length > 0
                                : marks == 0 && targets > 0);
        play(&f, blacks_turn ? "" : "a1");
    }
    session_free(s);
}

static void choose(fixture *f, int move)
{
    assert_int_equal(ACT(f, ACT_CHOOSE, tri_point_of(move)).position, POSITION_MOVED);
    let_computer_finish(f);
}

static int stored_answer(const puzzle_run *run)
{
    return tri_node_move(tri_node_first_child(tri_game_current(run->puzzle.game)));
}

static int solved_in(int theme)
{
    change c = no_change();
    puzzle_set set = load_puzzles("store", theme, &c);
    int count = count_solved(&set);
    puzzle_set_free(&set);
    return count;
}

static void every_puzzle_is_defended_to_the_end_and_its_progress_kept(void **state)
{
    (void)state;
    fixture f;
    session *s = start(&f, TRI_KIND_TRI, 5, 1);
    int total = 0;
    for (int theme = 0; theme < OWN_THEME; theme++) {
        ACT(&f, ACT_ENTER, theme, MODE_PUZZLE);
        int count = run_of(&f)->count;
        for (int i = 0; i < count; i++) {
            const puzzle_run *run = run_of(&f);
            while (run->stage == PUZZLE_ASKS)
                choose(&f, stored_answer(run));
            assert_int_equal(run->stage, PUZZLE_SOLVED);
            assert_int_equal(tri_game_winner(session_game(s)), run->solver);
            ACT(&f, PUZZLE_TURN, 1);
        }
        assert_int_equal(session_mode(s)->id, MODE_GAME);
        assert_int_equal(solved_in(theme), count);
        total += count;
    }
    assert_true(total >= 200);
    session_free(s);
}

static void a_wrong_move_is_refuted_and_help_earns_no_tick(void **state)
{
    (void)state;
    fixture f;
    session *s = start(&f, TRI_KIND_TRI, 5, 1);
    ACT(&f, ACT_ENTER, THEME_fork, MODE_PUZZLE);
    const puzzle_run *run = run_of(&f);
    assert_refusal(&f, (action){ACT_ANALYSE}, "Leave the puzzles");
    int right = stored_answer(run);
    int stones = count_stones(session_game(s));
    for (int move = 0; move < tri_board_move_count(tri_game_board(session_game(s))); move++) {
        if (move == right || tri_position_at(tri_game_position(session_game(s)), move) != TRI_EMPTY)
            continue;
        choose(&f, move);
        assert_int_equal(run->stage, PUZZLE_MISSED);
        assert_true(session_diagram(s)->sequence.length > 0);
        assert_int_equal(session_diagram(s)->sequence.first, tri_opponent(run->solver));
        ACT(&f, PUZZLE_RETRY);
        assert_int_equal(count_stones(session_game(s)), stones);
    }
    ACT(&f, PUZZLE_SHOW);
    tri_buffer remark = {0};
    describe_puzzle(run, &remark);
    assert_mentions(remark.bytes, "two threats");
    tri_buffer_free(&remark);
    assert_int_equal(session_diagram(s)->move, right);
    while (run->stage == PUZZLE_ASKS)
        choose(&f, stored_answer(run));
    assert_true(run->stage == PUZZLE_SOLVED && solved_in(THEME_fork) == 0);
    session_free(s);
}

/* On 3 by 3 Hex the winning first moves are a2, a3, b2, c1 and c2. */
static void try_again_judges_a_new_move_and_keeps_the_position(void **state)
{
    (void)state;
    fixture f;
    session *s = start(&f, TRI_KIND_HEX, 3, 1);
    assert_true(ACT(&f, ACT_ENTER, OWN_THEME, MODE_PUZZLE).failed);
    play(&f, "a1 b2 a2 a3 c1 c2");
    ACT(&f, ACT_REVIEW);
    assert_refusal(&f, (action){ACT_TRY_AGAIN}, "not finished");
    let_computer_finish(&f);
    ACT(&f, ACT_NEXT_MISTAKE);
    assert_int_equal(session_line(s)->current, 0);
    const diagram *d = session_diagram(s);
    assert_true(d->has_move && d->sequence.is_mistake);
    assert_int_equal(d->sequence.moves[0], tri_game_find_move(session_game(s), "a1"));
    ACT(&f, ACT_HINT);
    let_computer_finish(&f);
    assert_true(session_adviser(s)->hint >= 0 && session_adviser(s)->mistake < 0);

    const char *const tries[] = {"a1", "b1", "c3", "a2", "a3", "b2", "c1", "c2"};
    for (int i = 0; i < TRI_COUNT(tries); i++) {
        ACT(&f, ACT_TRY_AGAIN);
        assert_int_equal(run_of(&f)->set.count, 1);
        choose(&f, tri_game_find_move(session_game(s), tries[i]));
        assert_int_equal(run_of(&f)->stage, i < 3 ? PUZZLE_MISSED : PUZZLE_SOLVED);
        ACT(&f, ACT_ENTER, 0, MODE_GAME);
    }
    assert_int_equal(solved_in(OWN_THEME), 1);
    session_free(s);
}

static void the_turning_point_comes_after_the_losers_last_lead(void **state)
{
    (void)state;
    static const float chances[] = {0.9F, 0.1F, 0.8F, 0.8F, 0.8F, 0.3F, 0.3F, 0.1F, 0};
    fixture f;
    session *s = start(&f, TRI_KIND_HEX, 5, 1);
    play(&f, "a1 a2 b1 b2 c1 c2 d1 d2");
    ACT(&f, ACT_REVIEW);
    review_step steps[TRI_COUNT(chances)];
    for (int i = 0; i < TRI_COUNT(chances); i++) {
        steps[i] = session_adviser(s)->review.steps[i];
        steps[i].black_chance = chances[i];
    }
    assert_int_equal(review_turning_point(&(review){.steps = steps, .count = TRI_COUNT(steps)}), 5);
    /* In a draw it is the move that let the last win go: here Black's. */
    static const float drawn[] = {0.9F, 0.1F, 1, 1, 1, 0.5F, 0.5F, 0.5F, 0.5F};
    for (int i = 0; i < TRI_COUNT(drawn); i++)
        steps[i].black_chance = drawn[i];
    assert_int_equal(review_turning_point(&(review){.steps = steps, .count = TRI_COUNT(steps)}), 5);
    session_free(s);
}

static void stored_puzzles_still_open_and_damaged_progress_is_set_aside(void **state)
{
    (void)state;
    output_of("mkdir store && cd '" TEST_DATA
              "/records/version-1' && cp puzzles.txt progress.txt \"$OLDPWD/store\"");
    assert_int_equal(solved_in(OWN_THEME), 1);
    output_of("echo '(;GM[Tri];B[' | tee -a store/puzzles.txt >> store/progress.txt");
    fixture f;
    session *s = start(&f, TRI_KIND_TRI, 5, 1);
    change c = ACT(&f, ACT_ENTER, OWN_THEME, MODE_PUZZLE);
    assert_mentions(c.message, "damaged-1-puzzles.txt");
    assert_mentions(c.message, "damaged-1-progress.txt");
    assert_true(run_of(&f)->count == 1 && solved_in(OWN_THEME) == 1);
    session_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_hint_says_what_the_move_does_and_shows_it),
        scratch_test(a_hint_goes_when_it_is_dismissed_or_the_analysis_starts),
        scratch_test(a_hint_before_a_swap_claims_no_win),
        scratch_test(a_line_comes_with_the_verdict_on_its_own_move),
        scratch_test(a_proved_position_shows_its_connection_and_no_sea_of_marks),
        scratch_test(every_puzzle_is_defended_to_the_end_and_its_progress_kept),
        scratch_test(a_wrong_move_is_refuted_and_help_earns_no_tick),
        scratch_test(try_again_judges_a_new_move_and_keeps_the_position),
        scratch_test(the_turning_point_comes_after_the_losers_last_lead),
        scratch_test(stored_puzzles_still_open_and_damaged_progress_is_set_aside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
