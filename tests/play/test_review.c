/* The review: openings and the swap, what the game keeps of it, and whose mistakes are tried. */
#include "fixture.h"
#include "judgement.h"
#include "modes/puzzle/puzzle_words.h"

/* On this board a2, a3, b2, c1 and c2 win as first moves. Ann goes wrong with moves 1 and 3, and
 * Ben with 2. */
static const char blunders[] = "(;GM[11]SZ[3]PB[Ann]PW[Ben];B[a1];W[c3];B[b1];W[b2];B[a2];W[a3])";

static const review *review_of(fixture *f, const char *record)
{
    start(f, TRI_KIND_TRI, 5, 1);
    assert_false(ACT(f, ACT_OPEN_TEXT, .text = record).failed);
    assert_false(ACT(f, ACT_REVIEW).failed);
    let_computer_finish(f);
    return &session_adviser(f->session)->review;
}

static void assert_mistake_says(const fixture *f, int index, const char *words)
{
    const review *r = &session_adviser(f->session)->review;
    tri_buffer text = {0};
    assert_true(is_mistake(r, index));
    describe_mistake(r, index, session_game(f->session), &text);
    assert_mentions(tri_buffer_text(&text), words);
    tri_buffer_free(&text);
}

static void a_fair_opening_is_no_mistake_with_or_without_the_rule(void **state)
{
    (void)state;
    const char *const records[] = {"(;GM[11]SZ[11];B[a3];W[f6];B[d7])",
                                   "(;GM[11]SZ[11]TRISWAP[on];B[a3];W[f6];B[d7])",
                                   "(;GM[11]SZ[9];B[c2];W[e5];B[d7])"};
    for (int i = 0; i < TRI_COUNT(records); i++) {
        fixture f;
        const review *r = review_of(&f, records[i]);
        assert_false(is_mistake(r, 1));
        assert_int_not_equal(review_turning_point(r), 1);
        session_free(f.session);
    }
}

static void where_every_opening_loses_to_the_swap_none_is_a_mistake(void **state)
{
    (void)state;
    fixture f;
    const review *r = review_of(&f, "(;GM[11]SZ[3]TRISWAP[on];B[a1];W[b2];B[a2])");
    assert_float_equal(r->steps[0].black_chance, 0, 0);
    assert_int_equal(next_mistake(r, NULL), -1);
    session_free(f.session);
}

static void a_strong_stone_should_have_been_swapped(void **state)
{
    (void)state;
    fixture f;
    review_of(&f, "(;GM[11]SZ[3]TRISWAP[on]PW[Ben];B[b2];W[a1];B[b1])");
    assert_mistake_says(&f, 2,
                        "Ben's move 2, a1, took the chance from 100% to 0%. It was better to swap");
    session_free(f.session);
}

static void a_weak_stone_should_not_have_been_swapped(void **state)
{
    (void)state;
    fixture f;
    review_of(&f, "(;GM[11]SZ[3]TRISWAP[on]AP[Tri:0.1.0];B[a1];W[swap-pieces];B[b2])");
    assert_mistake_says(&f, 2, "swap, took White's chance from 100% to 0%. Better was b2");
    session_free(f.session);
}

static void a_good_swap_is_no_mistake(void **state)
{
    (void)state;
    fixture f;
    const review *r =
        review_of(&f, "(;GM[11]SZ[3]TRISWAP[on]AP[Tri:0.1.0];B[b2];W[swap-pieces];B[a1])");
    assert_int_equal(next_mistake(r, NULL), -1);
    session_free(f.session);
}

static void little_golem_always_has_the_swap_rule(void **state)
{
    (void)state;
    fixture f;
    review_of(&f, "(;FF[4]SZ[3]SO[https://www.littlegolem.net];W[bb];B[aa];W[ba])");
    assert_mistake_says(&f, 2, "It was better to swap");
    session_free(f.session);
}

static void a_kept_review_opens_without_the_engine(void **state)
{
    (void)state;
    fixture f;
    const review *r = review_of(&f, blunders);
    int turning = review_turning_point(r);
    int best = r->steps[2].best;
    quit(&f);
    start_with(&f, "store", (start_options){0});
    ACT(&f, ACT_REVIEW);
    r = &session_adviser(f.session)->review;
    assert_false(session_wait(f.session));
    assert_int_equal(review_turning_point(r), turning);
    assert_int_equal(r->steps[2].best, best);
    assert_true(is_mistake(r, 3) && tri_node_is_bad(r->steps[3].node));
    session_free(f.session);
}

static void the_sample_of_a_reviewed_record_opens_whole(void **state)
{
    (void)state;
    char *record = get_file(TEST_DATA "/records/version-2/reviewed.sgf");
    fixture f;
    session *s = start(&f, TRI_KIND_TRI, 5, 1);
    ACT(&f, ACT_OPEN_TEXT, .text = record);
    ACT(&f, ACT_REVIEW);
    assert_int_equal(session_adviser(s)->review.first_known, 0);
    assert_mistake_says(&f, 1, "from 100% to 0%. Better was b2");
    free(record);
    session_free(s);
}

static void a_kept_value_that_makes_no_sense_is_judged_again(void **state)
{
    (void)state;
    const char *const values[] = {"", "x", "101", "-1 b2", "50 z9", "50 a1", "50 swap", "50b2"};
    for (int i = 0; i < TRI_COUNT(values); i++) {
        char record[96];
        snprintf(record, sizeof record, "(;GM[11]SZ[3];B[a1]TRIREVIEW[%s];W[b2])", values[i]);
        fixture f;
        const review *r = review_of(&f, record);
        assert_float_equal(r->steps[1].black_chance, 0, 0);
        assert_int_equal(r->steps[1].best, tri_game_find_move(r->game, "b2"));
        session_free(f.session);
    }
}

static void a_persons_own_annotation_stays(void **state)
{
    (void)state;
    fixture f;
    const review *r = review_of(&f, "(;GM[11]SZ[3];B[a1]IT[]V[7];W[b2])");
    assert_true(is_mistake(r, 1) && !tri_node_is_bad(r->steps[1].node));
    assert_record_has(&f, "IT[]V[7]");
    session_free(f.session);
}

static void a_hasty_review_finds_the_turning_point_and_stores_nothing(void **state)
{
    (void)state;
    tri_game *game = read_game(blunders);
    environment env = {.simulations = 50};
    tri_engine *engine = new_engine(&env);
    game_line line = {0};
    review r;
    change c = no_change();
    line_follow(&line, game);
    review_open(&r, game, &line);
    r.is_hasty = true;
    while (r.first_known > 0) {
        assert_true(review_start(&r, engine, &env, &c));
        tri_engine_wait(engine, -1);
        review_record(&r, engine);
    }
    assert_int_equal(review_turning_point(&r), 3);
    assert_false(tri_node_judgement(game, r.steps[3].node, &(tri_judgement){0}));
    review_close(&r);
    free(line.rows);
    tri_engine_free(engine);
    tri_game_free(game);
}

static void assert_tries(fixture *f, int shown, const int *expected_stones, int expected_count)
{
    const review *r = &session_adviser(f->session)->review;
    int *indices;
    change c = no_change();
    ACT(f, ACT_MISTAKE, shown);
    assert_int_equal(keep_mistakes(r, r->game, "store", &indices, &c), expected_count);
    puzzle_set set = load_puzzles("store", OWN_THEME, &c);
    for (int i = 0; i < expected_count; i++) {
        puzzle p = puzzle_at(&set, indices[i]);
        assert_int_equal(count_stones(p.game) - tri_board_equator_count(tri_game_board(p.game)),
                         expected_stones[i]);
        tri_game_free(p.game);
    }
    puzzle_set_free(&set);
    free(indices);
}

static void try_again_starts_at_the_shown_mistake_and_keeps_to_its_player(void **state)
{
    (void)state;
    fixture f;
    review_of(&f, blunders);
    assert_tries(&f, 3, (int[]){2, 0}, 2);
    assert_tries(&f, 2, (int[]){1}, 1);
    session_free(f.session);
}

static void another_good_move_is_not_called_the_key(void **state)
{
    (void)state;
    fixture f;
    review_of(&f, "(;GM[11]SZ[3]TRIREVIEW[100 b2];B[a1]TRIREVIEW[0 b2];W[b2]TRIREVIEW[0 a2])");
    ACT(&f, ACT_TRY_AGAIN);
    ACT(&f, ACT_CHOOSE_NAME, .text = "c1");
    let_computer_finish(&f);
    tri_buffer text = {0};
    describe_puzzle((const puzzle_run *)session_mode(f.session), &text);
    assert_mentions(tri_buffer_text(&text), "Your move was c1.");
    assert_mentions(tri_buffer_text(&text), "The review chose another: b2.");
    tri_buffer_free(&text);
    session_free(f.session);
}

static void a_small_turning_point_is_marked_only_with_a_better_move(void **state)
{
    (void)state;
    for (int has_better = 0; has_better < 2; has_better++) {
        char record[128];
        snprintf(record, sizeof record,
                 "(;GM[11]SZ[5]TRIREVIEW[9 a1];B[a1]TRIREVIEW[9 c3];W[c3]TRIREVIEW[9 "
                 "%s];B[b1]TRIREVIEW[0 d2])",
                 has_better ? "b4" : "b1");
        fixture f;
        const review *r = review_of(&f, record);
        assert_int_equal(review_turning_point(r), 3);
        diagram d;
        draw_mistake(r, 3, &d);
        assert_int_equal(d.sequence.is_mistake, has_better);
        assert_int_equal(d.has_move, has_better);
        session_free(f.session);
    }
}

static void a_review_goes_before_an_analysis_that_would_never_end(void **state)
{
    (void)state;
    fixture f;
    session *s = start(&f, TRI_KIND_TRI, 7, 1);
    play(&f, "d4 c3");
    ACT(&f, ACT_ANALYSE);
    ACT(&f, ACT_REVIEW);
    assert_int_equal(session_adviser(s)->task, TASK_REVIEW);
    let_computer_finish(&f);
    assert_true(session_adviser(s)->analysed);
    session_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_fair_opening_is_no_mistake_with_or_without_the_rule),
        scratch_test(where_every_opening_loses_to_the_swap_none_is_a_mistake),
        scratch_test(a_strong_stone_should_have_been_swapped),
        scratch_test(a_weak_stone_should_not_have_been_swapped),
        scratch_test(a_good_swap_is_no_mistake),
        scratch_test(little_golem_always_has_the_swap_rule),
        scratch_test(a_kept_review_opens_without_the_engine),
        scratch_test(the_sample_of_a_reviewed_record_opens_whole),
        scratch_test(a_kept_value_that_makes_no_sense_is_judged_again),
        scratch_test(a_persons_own_annotation_stays),
        scratch_test(a_hasty_review_finds_the_turning_point_and_stores_nothing),
        scratch_test(try_again_starts_at_the_shown_mistake_and_keeps_to_its_player),
        scratch_test(another_good_move_is_not_called_the_key),
        scratch_test(a_small_turning_point_is_marked_only_with_a_better_move),
        scratch_test(a_review_goes_before_an_analysis_that_would_never_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
