/* Playing a claim out, from a hint, an analysis or a review. */
#include "fixture.h"
#include "modes/playout/playout_mode.h"

/* White's stone at b2 wins on this board, by two bridges. Black is to move. */
static const char lost_for_black[] = "(;GM[11]SZ[3]PB[Ann]PW[Ben];B[a1];W[b2])";
/* White is to move, and wins only at b2. */
static const char won_for_white[] = "(;GM[11]SZ[3]PB[Ann]PW[Ben];B[a1])";

static const playout *playout_of(const fixture *f)
{
    assert_int_equal(session_mode(f->session)->id, MODE_PLAYOUT);
    return (const playout *)session_mode(f->session);
}

static void play_out_the_hint(fixture *f, const char *record)
{
    start(f, TRI_KIND_TRI, 5, 1);
    ACT(f, ACT_OPEN_TEXT, .text = record);
    ACT(f, ACT_HINT);
    let_computer_finish(f);
    assert_non_null(offered_line(session_diagram(f->session)));
    assert_false(session_apply(f->session, play_out_offer(), f->now).failed);
}

/* The sides of a Hex board are stones too. */
static int stones_on_board(const fixture *f)
{
    const tri_game *game = session_game(f->session);
    return count_stones(game) - tri_board_equator_count(tri_game_board(game));
}

static void try_point(fixture *f, const char *name)
{
    assert_false(ACT(f, ACT_CHOOSE_NAME, .text = name).failed);
    let_computer_finish(f);
}

static void assert_says(const fixture *f, const char *words)
{
    tri_buffer text = {0};
    describe_offered_line(playout_of(f), &text);
    describe_playout(playout_of(f), &text);
    assert_mentions(tri_buffer_text(&text), words);
    tri_buffer_free(&text);
}

static void assert_ends_in_win_of(fixture *f, tri_colour winner)
{
    let_computer_finish(f);
    ACT(f, ACT_STEP_TO_END, 1);
    assert_int_equal(tri_position_winner(tri_game_position(session_game(f->session))), winner);
}

static void a_proved_hint_is_stepped_through_to_the_connection(void **state)
{
    (void)state;
    fixture f;
    play_out_the_hint(&f, won_for_white);
    assert_says(&f, "Ben plays b2");
    assert_says(&f, "Proved: Ben wins");
    int steps = 1;
    while (!ACT(&f, ACT_STEP, 1).failed)
        assert_int_equal(stones_on_board(&f), 1 + ++steps);
    assert_int_equal(steps, 5);
    assert_int_equal(tri_game_winner(session_game(f.session)), TRI_WHITE);
    session_free(f.session);
}

static void every_other_defence_is_answered_and_loses_too(void **state)
{
    (void)state;
    const char *const defences[] = {"b1", "c1", "a2", "c2", "a3", "b3", "c3"};
    fixture f;
    play_out_the_hint(&f, lost_for_black);
    for (int i = 0; i < TRI_COUNT(defences); i++) {
        ACT(&f, ACT_STEP_TO_END, -1);
        try_point(&f, defences[i]);
        assert_says(&f, "Proved: Ben wins");
        assert_ends_in_win_of(&f, TRI_WHITE);
    }
    session_free(f.session);
}

static void a_move_that_throws_the_win_away_is_told_and_punished(void **state)
{
    (void)state;
    fixture f;
    play_out_the_hint(&f, won_for_white);
    try_point(&f, "c1");
    ACT(&f, PLAYOUT_GO_TO, 2);
    try_point(&f, "a3");
    assert_int_equal(playout_of(&f)->at, 4);
    assert_says(&f, "The move a3 throws the win away. Ann plays c2");
    assert_says(&f, "Proved: Ann wins");
    assert_ends_in_win_of(&f, TRI_BLACK);
    session_free(f.session);
}

static void another_first_move_is_judged_against_the_hint(void **state)
{
    (void)state;
    fixture f;
    play_out_the_hint(&f, won_for_white);
    ACT(&f, ACT_STEP, -1);
    try_point(&f, "c3");
    assert_says(&f, "The move c3 throws the win away");
    session_free(f.session);
}

static void the_offered_line_comes_back_where_it_was_left(void **state)
{
    (void)state;
    fixture f;
    play_out_the_hint(&f, won_for_white);
    sequence offered = playout_of(&f)->line;
    assert_refusal(&f, (action){PLAYOUT_RESTORE}, "not left");
    try_point(&f, "c3");
    ACT(&f, PLAYOUT_RESTORE);
    assert_int_equal(playout_of(&f)->at, 1);
    assert_memory_equal(playout_of(&f)->line.moves, offered.moves, sizeof offered.moves);
    session_free(f.session);
}

static void the_record_is_left_alone(void **state)
{
    (void)state;
    fixture f;
    play_out_the_hint(&f, won_for_white);
    char *before = tri_sgf_write(session_match(f.session)->game, NULL);
    try_point(&f, "c3");
    ACT(&f, ACT_STOP);
    assert_int_equal(session_mode(f.session)->id, MODE_GAME);
    char *after = tri_sgf_write(session_game(f.session), NULL);
    assert_string_equal(after, before);
    assert_int_equal(stones_on_board(&f), 1);
    free(before);
    free(after);
    session_free(f.session);
}

static void the_mode_under_it_comes_back_as_it_was(void **state)
{
    (void)state;
    fixture f;
    session *s = start(&f, TRI_KIND_HEX, 3, 1);
    ACT(&f, ACT_ENTER, 0, MODE_EXPLORE);
    ACT(&f, ACT_CHOOSE_NAME, .text = "b2");
    const mode *painting = session_mode(s);
    session_apply(s, play_out_offer(), f.now);
    assert_ends_in_win_of(&f, TRI_BLACK);
    ACT(&f, PLAYOUT_LEAVE);
    assert_ptr_equal(session_mode(s), painting);
    assert_int_equal(stones_on_board(&f), 1);
    session_free(s);
}

static void every_proved_candidate_is_played_out_to_its_verdict(void **state)
{
    (void)state;
    fixture f;
    session *s = start(&f, TRI_KIND_HEX, 4, 1);
    play(&f, "a1");
    ACT(&f, ACT_ANALYSE);
    let_computer_finish(&f);
    int moves[6];
    assert_int_equal(list_candidates(session_adviser(s), moves, 6), 6);
    for (int i = 0; i < 6; i++) {
        tri_proof proof = session_adviser(s)->moves[moves[i]].proof;
        assert_true(i > 0 ? proof != TRI_UNPROVED : proof == TRI_PROVED_WIN);
        session_apply(s, play_out_candidate(moves[i]), f.now);
        assert_int_equal(tri_game_last_move(session_game(s)), moves[i]);
        assert_ends_in_win_of(&f, proof == TRI_PROVED_WIN ? TRI_WHITE : TRI_BLACK);
        ACT(&f, PLAYOUT_LEAVE);
        let_computer_finish(&f);
    }
    session_free(s);
}

static void a_line_without_a_proof_goes_on_from_its_end(void **state)
{
    (void)state;
    fixture f;
    session *s = start(&f, TRI_KIND_TRI, 7, 1);
    session_apply(s, play_out_offer(), f.now);
    let_computer_finish(&f);
    int length = playout_of(&f)->line.length;
    ACT(&f, ACT_STEP_TO_END, 1);
    let_computer_finish(&f);
    assert_true(length > 0 && playout_of(&f)->line.length > length);
    assert_says(&f, "Black's chance of winning");
    session_free(s);
}

static void a_mistake_and_the_better_move_each_have_their_line(void **state)
{
    (void)state;
    fixture f;
    session *s = start(&f, TRI_KIND_TRI, 5, 1);
    ACT(&f, ACT_OPEN_TEXT, .text = "(;GM[11]SZ[3]PB[Ann]PW[Ben];B[a1];W[b2];B[a2];W[a3])");
    ACT(&f, ACT_REVIEW);
    let_computer_finish(&f);
    ACT(&f, ACT_NEXT_MISTAKE);
    session_apply(s, play_out_offer(), f.now);
    assert_says(&f, "Ann played a1");
    assert_ends_in_win_of(&f, TRI_WHITE);
    ACT(&f, PLAYOUT_CHOOSE, 1);
    assert_says(&f, "Ann could have played");
    assert_int_equal(stones_on_board(&f), 1);
    assert_ends_in_win_of(&f, TRI_BLACK);
    session_free(s);
}

static void the_line_of_a_missed_swap_starts_with_the_swap(void **state)
{
    (void)state;
    fixture f;
    session *s = start(&f, TRI_KIND_TRI, 5, 1);
    ACT(&f, ACT_OPEN_TEXT, .text = "(;GM[11]SZ[3]TRISWAP[on];B[b2];W[a1];B[b1])");
    ACT(&f, ACT_REVIEW);
    let_computer_finish(&f);
    ACT(&f, ACT_NEXT_MISTAKE);
    session_apply(s, play_out_offer(), f.now);
    ACT(&f, PLAYOUT_CHOOSE, 1);
    assert_says(&f, "White swaps");
    assert_stones(session_game(s), TRI_WHITE, "b2");
    assert_ends_in_win_of(&f, TRI_WHITE);
    session_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_proved_hint_is_stepped_through_to_the_connection),
        scratch_test(every_other_defence_is_answered_and_loses_too),
        scratch_test(a_move_that_throws_the_win_away_is_told_and_punished),
        scratch_test(another_first_move_is_judged_against_the_hint),
        scratch_test(the_offered_line_comes_back_where_it_was_left),
        scratch_test(the_record_is_left_alone),
        scratch_test(the_mode_under_it_comes_back_as_it_was),
        scratch_test(every_proved_candidate_is_played_out_to_its_verdict),
        scratch_test(a_line_without_a_proof_goes_on_from_its_end),
        scratch_test(a_mistake_and_the_better_move_each_have_their_line),
        scratch_test(the_line_of_a_missed_swap_starts_with_the_swap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
