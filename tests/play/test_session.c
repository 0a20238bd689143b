/* The session alone: actions go in and changes come out, and no frame is built. */
#include "advice/analysis_text.h"
#include "fixture.h"
#include "modes/explore/explore_mode.h"
#include "modes/lesson/lesson_mode.h"

#include <math.h>

static void each_action_reports_what_it_changed(void **state)
{
    (void)state;
    fixture f;
    session *s = start(&f, TRI_KIND_TRI, 5, 1);
    assert_refusal(&f, (action){ACT_UNDO, -1}, "no earlier move");
    play(&f, "a1 a2");
    change c = ACT(&f, ACT_STEP, -1);
    assert_int_equal(c.position, POSITION_JUMPED);
    assert_int_equal(c.reveal_move, tri_game_find_move(session_game(s), "a1"));
    assert_int_equal(ACT(&f, ACT_STEP, 1).position, POSITION_REDONE);
    assert_int_equal(ACT(&f, ACT_STYLE, TRI_STYLE_HEX).position, POSITION_KEPT);
    assert_int_equal(ACT(&f, ACT_STYLE, TRI_STYLE_TILE).position, POSITION_RESTYLED);
    c = ACT(&f, ACT_COMMENT, .text = "x", .node = tri_game_root(session_game(s)));
    assert_true(c.edited && c.position == POSITION_KEPT);
    c = ACT(&f, ACT_CHOOSE_NAME, .text = "a1'");
    assert_string_equal(c.message, "The point a1' is occupied");
    assert_int_equal(count_stones(session_game(s)), 2);
    session_free(s);
}

static void only_a_change_to_the_game_in_progress_rewrites_the_autosave(void **state)
{
    (void)state;
    fixture f;
    session *s = start(&f, TRI_KIND_TRI, 5, 1);
    play(&f, "a1");
    session_autosave(s);
    char *before = tri_copy_text(current_game("store"));
    ACT(&f, ACT_POLL);
    ACT(&f, ACT_ENTER, 0, MODE_EXPLORE);
    ACT(&f, EXPLORE_FILL, 1);
    ACT(&f, ACT_ENTER, 0, MODE_GAME);
    session_autosave(s);
    assert_string_equal(current_game("store"), before);
    free(before);
    assert_int_equal(count_files("store", "painting"), 1);
    play(&f, "a2");
    ACT(&f, ACT_ENTER, 0, MODE_LESSON);
    session_autosave(s);
    assert_mentions(current_game("store"), "W[a2]");
    session_free(s);
}

static void no_other_mode_lets_the_game_in_progress_be_touched(void **state)
{
    (void)state;
    fixture f;
    session *s = start(&f, TRI_KIND_TRI, 5, 1);
    seat(&f, 0, 1);
    play(&f, "a1");
    const int in_game[] = {ACT_PLAY,         ACT_REMATCH,      ACT_PAUSE,       ACT_DROP_CLOCK,
                           ACT_SEAT_PLAYERS, ACT_COMMENT,      ACT_INFORMATION, ACT_TOOL,
                           ACT_MARK,         ACT_SAVE,         ACT_ASK_NAME,    ACT_GO_TO,
                           ACT_GO_TO_ROW,    ACT_VARIATION,    ACT_PROMOTE,     ACT_DELETE,
                           ACT_MOVE_NOW,     ACT_HINT,         ACT_REVIEW,      ACT_CLOSE_REVIEW,
                           ACT_MISTAKE,      ACT_NEXT_MISTAKE, ACT_TRY_AGAIN};
    for (mode_id id = MODE_GAME + 1; id < MODE_COUNT; id++) {
        assert_int_equal(ACT(&f, ACT_ENTER, 0, id).position, POSITION_REPLACED);
        assert_false(session_is_thinking(s));
        for (int i = 0; i < TRI_COUNT(in_game); i++)
            assert_refusal(&f, (action){in_game[i]}, "Leave");
    }
    ACT(&f, ACT_ENTER, 0, MODE_GAME);
    assert_true(session_is_thinking(s));
    assert_stones(session_game(s), TRI_BLACK, "a1");
    session_free(s);
}

static void the_computer_waits_a_moment_unless_it_is_hurried(void **state)
{
    (void)state;
    fixture f;
    session *s = start(&f, TRI_KIND_TRI, 5, 1);
    seat(&f, 1, 0);
    assert_refusal(&f, (action){ACT_CHOOSE, 0}, "the computer's move");
    assert_int_equal(session_colour_to_play(s), TRI_EMPTY);
    session_wait(s);
    assert_int_equal(ACT(&f, ACT_POLL).position, POSITION_KEPT);
    assert_float_equal(session_time_to_poll(s, 0.1), 0.25, 1e-6);
    ACT(&f, ACT_MOVE_NOW);
    assert_int_equal(ACT(&f, ACT_POLL).position, POSITION_MOVED);
    assert_int_equal(session_colour_to_play(s), TRI_WHITE);
    assert_true(isinf(session_time_to_poll(s, 0.1)));
    session_free(s);
}

static void only_the_top_strength_thinks_on_a_persons_time_and_only_if_allowed(void **state)
{
    (void)state;
    fixture f;
    session *s = start(&f, TRI_KIND_TRI, 7, 1);
    seat(&f, 0, TRI_MAX_LEVEL);
    for (int allowed = 0; allowed < 2; allowed++) {
        f.settings.ponder = allowed;
        ACT(&f, ACT_UNDO, -1);
        play(&f, "c3");
        assert_false(session_is_pondering(s));
        let_computer_finish(&f);
        assert_int_equal(session_is_pondering(s), allowed);
        assert_int_equal(count_stones(session_game(s)), 2);
    }
    seat(&f, 0, TRI_MAX_LEVEL - 1);
    assert_false(session_is_pondering(s));
    seat(&f, 0, TRI_MAX_LEVEL);
    assert_true(session_is_pondering(s));
    for (int allowed = 0; allowed < 2; allowed++) {
        f.settings.ponder = allowed;
        ACT(&f, ACT_POLL);
        assert_int_equal(session_is_pondering(s), allowed);
    }
    /* It ends by itself, and plays no move for the person. */
    while (session_is_pondering(s))
        ACT(&f, ACT_POLL);
    assert_int_equal(count_stones(session_game(s)), 2);
    session_free(s);
}

static void solved_first_moves_show_before_the_engine_has_answered(void **state)
{
    (void)state;
    fixture f;
    session *s = start(&f, TRI_KIND_HEX, 7, 1);
    const adviser *adv = session_adviser(s);
    const tri_game *game = session_game(s);
    ACT(&f, ACT_ANALYSE);
    for (int round = 0; round < 2; round++) {
        assert_int_equal(adv->marks[tri_game_find_move(game, "a4")].proof, TRI_PROVED_WIN);
        assert_int_equal(adv->marks[tri_game_find_move(game, "d2")].proof, TRI_PROVED_LOSS);
        let_computer_finish(&f);
    }
    play(&f, "a4");
    assert_false(adv->is_solved_opening);
    session_free(s);
}

static void assert_analysis_says(const session *s, const char *words)
{
    tri_buffer line = {0};
    describe_analysis(session_adviser(s), session_game(s), TRI_NO_MOVE, &line);
    assert_mentions(tri_buffer_text(&line), words);
    tri_buffer_free(&line);
}

static int count_marks(const session *s)
{
    int count = 0;
    for (int move = 0; move < TRI_MAX_MOVES; move++)
        count += session_adviser(s)->marks[move].weight > 0;
    return count;
}

static void a_solved_first_move_stays_solved_once_it_is_played(void **state)
{
    (void)state;
    fixture f;
    session *s = start(&f, TRI_KIND_TRI, 5, 1);
    ACT(&f, ACT_ANALYSE);
    play(&f, "b");
    let_computer_finish(&f);
    assert_analysis_says(s, "Proved: White wins. The winning move is only an estimate");
    assert_true(count_marks(s) > 0);
    ACT(&f, ACT_UNDO, -1);
    play(&f, "c");
    let_computer_finish(&f);
    assert_analysis_says(s, "Proved: Black wins");
    assert_int_equal(count_marks(s), 0);
    play(&f, "a1");
    assert_int_equal(session_adviser(s)->position.proof, TRI_UNPROVED);
    session_free(s);
}

static void a_solved_empty_board_keeps_its_map_clear_of_proofs_and_lines(void **state)
{
    (void)state;
    fixture f;
    session *s = start(&f, TRI_KIND_TRI, 3, 1);
    ACT(&f, ACT_ANALYSE);
    let_computer_finish(&f);
    assert_true(session_adviser(s)->analysed);
    assert_null(adviser_diagram(session_adviser(s)));
    for (int move = 0; move < TRI_MAX_MOVES; move++)
        assert_null(adviser_line(session_adviser(s), move));
    assert_analysis_says(s, "Every first move is solved");
    session_free(s);
}

static char *game_of_two_computers(uint64_t seed)
{
    fixture f;
    session *s = start(&f, TRI_KIND_TRI, 7, seed);
    seat(&f, 6, 6);
    ACT(&f, ACT_STOP);
    assert_false(session_wait(s));
    ACT(&f, ACT_MOVE_NOW);
    let_computer_finish(&f);
    assert_int_not_equal(tri_game_winner(session_game(s)), TRI_EMPTY);
    char *text = tri_sgf_write(session_game(s), NULL);
    session_free(s);
    return text;
}

static void two_computers_pause_and_a_seed_repeats_their_game(void **state)
{
    (void)state;
    char *texts[] = {game_of_two_computers(1), game_of_two_computers(1), game_of_two_computers(2)};
    assert_string_equal(texts[0], texts[1]);
    assert_string_not_equal(texts[0], texts[2]);
    for (int i = 0; i < TRI_COUNT(texts); i++)
        free(texts[i]);
}

static void a_variation_is_deleted_only_when_confirmed_and_takes_its_review_along(void **state)
{
    (void)state;
    fixture f;
    session *s = start(&f, TRI_KIND_HEX, 3, 1);
    play(&f, "a1 a2");
    ACT(&f, ACT_UNDO, -1);
    play(&f, "b2 a2 a3 c1 c2");
    ACT(&f, ACT_REVIEW);
    let_computer_finish(&f);
    const review *r = &session_adviser(s)->review;
    tri_buffer text = {0};
    describe_mistake(r, review_turning_point(r), session_game(s), &text);
    assert_mentions(text.bytes, "Move 1, a1, took Black's chance from 100% to 0%");
    tri_buffer_free(&text);
    ACT(&f, ACT_STEP_TO_END, 1);
    change asked = ACT(&f, ACT_DELETE);
    assert_mentions(asked.question.text, "starts with b2");
    assert_int_equal(session_adviser(s)->review.count, 7);
    session_apply(s, asked.question.action, 0);
    assert_int_equal(session_adviser(s)->review.count, 0);
    assert_int_equal(session_line(s)->count, 3);
    session_free(s);
}

static void promoting_makes_the_line_main_and_keeps_the_place(void **state)
{
    (void)state;
    fixture f;
    session *s = start(&f, TRI_KIND_TRI, 5, 1);
    ACT(&f, ACT_OPEN_TEXT, .text = "(;GM[Tri];B[a1](;W[a2])(;W[b2];B[c3]))");
    assert_refusal(&f, (action){ACT_PROMOTE}, "This is the main line");
    assert_string_equal(ACT(&f, ACT_VARIATION, 1).message, "Variation 2 of 2");
    assert_false(session_line(s)->is_main);
    assert_true(ACT(&f, ACT_PROMOTE).edited);
    assert_true(session_line(s)->is_main && session_line(s)->current == 2);
    session_free(s);
}

static void the_score_follows_the_players_and_starts_again_with_others(void **state)
{
    (void)state;
    fixture f;
    session *s = start(&f, TRI_KIND_TRI, 5, 1);
    assert_refusal(&f, (action){ACT_REMATCH}, "Finish this game first");
    play(&f, "resign");
    ACT(&f, ACT_REMATCH, .confirmed = true);
    terms setup = terms_of(session_match(s), false);
    setup.size = 3;
    ACT(&f, ACT_NEW_GAME, .setup = &setup);
    assert_int_equal(session_standing(s)->rivalry.wins[0], 1);
    assert_int_equal(session_standing(s)->rivalry.wins[1], 0);
    setup.names[0] = "Other";
    ACT(&f, ACT_NEW_GAME, .setup = &setup);
    assert_int_equal(session_standing(s)->rivalry.wins[0], 0);
    session_free(s);
}

static void a_lesson_sets_the_view_and_gives_it_back(void **state)
{
    (void)state;
    fixture f;
    session *s = start(&f, TRI_KIND_TRI, 5, 1);
    f.settings.view = TRI_VIEW_SOUTH;
    assert_int_equal(ACT(&f, ACT_ENTER, 1, MODE_LESSON).view, TRI_VIEW_NORTH);
    assert_refusal(&f, (action){LESSON_NEXT}, "First make the move");
    change c = ACT(&f, ACT_CHOOSE_NAME, .text = "c");
    assert_true(c.view == TRI_VIEW_GLOBE && c.next.kind == LESSON_NEXT);
    assert_int_equal(ACT(&f, ACT_ENTER, 0, MODE_GAME).view, TRI_VIEW_SOUTH);
    session_free(s);
}

static void a_wrong_line_of_a_script_is_named(void **state)
{
    (void)state;
    lesson_script script;
    tri_error error;
    assert_false(lesson_script_read(&script, "lesson One\nstep\nview sideways\n", &error));
    assert_mentions(error.message, "view sideways");
    free(script.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(each_action_reports_what_it_changed),
        scratch_test(only_a_change_to_the_game_in_progress_rewrites_the_autosave),
        scratch_test(no_other_mode_lets_the_game_in_progress_be_touched),
        scratch_test(the_computer_waits_a_moment_unless_it_is_hurried),
        scratch_test(only_the_top_strength_thinks_on_a_persons_time_and_only_if_allowed),
        scratch_test(a_solved_first_move_stays_solved_once_it_is_played),
        scratch_test(a_solved_empty_board_keeps_its_map_clear_of_proofs_and_lines),
        scratch_test(solved_first_moves_show_before_the_engine_has_answered),
        scratch_test(two_computers_pause_and_a_seed_repeats_their_game),
        scratch_test(a_variation_is_deleted_only_when_confirmed_and_takes_its_review_along),
        scratch_test(promoting_makes_the_line_main_and_keeps_the_place),
        scratch_test(the_score_follows_the_players_and_starts_again_with_others),
        scratch_test(a_lesson_sets_the_view_and_gives_it_back),
        cmocka_unit_test(a_wrong_line_of_a_script_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
