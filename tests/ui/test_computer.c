/* The computer in the window. */
#include "driver.h"
#include "modes/playout/playout_mode.h"
#include "readable.h"

static driver *start_against(int size, int black, int white)
{
    launch start = launch_game(TRI_KIND_TRI, size, TRI_STYLE_HEX);
    give_seat(&start, TRI_BLACK, black);
    give_seat(&start, TRI_WHITE, white);
    return start_driver(start);
}

static void it_answers_and_undo_returns_to_the_human(void **state)
{
    (void)state;
    driver *d = start_against(7, TRI_HUMAN, 1);
    const tri_game *game = own_game(d);
    type_moves(d, "d4 a1");
    assert_shows(d, "White thinks");
    assert_shows(d, "It is the computer's move");
    await_computer(d);
    assert_int_equal(count_stones(game), 2);
    press_key(d, CTRL | 'z');
    assert_int_equal(count_stones(game), 0);
    press_key(d, KEY_RIGHT);
    await_computer(d);
    assert_int_equal(count_stones(game), 1);
    click_text(d, "Play on");
    await_computer(d);
    assert_int_equal(count_stones(game), 2);
    stop_driver(d);
    d = start_driver(plain_launch());
    assert_shows(d, "Computer, strength 4");
    stop_driver(d);
}

static void a_finished_thought_is_dropped_when_the_game_changes(void **state)
{
    (void)state;
    const int keys[][2] = {{CTRL | 'z'}, {CTRL | 'v'}, {CTRL | 'e'}, {CTRL | 'n', KEY_ENTER}};
    const int stones[] = {0, 0, 1, 0};
    for (int i = 0; i < TRI_COUNT(keys); i++) {
        driver *d = start_against(7, TRI_HUMAN, 1);
        d->clipboard = tri_copy_text("(;GM[Tri]SZ[3])");
        type_moves(d, "d4");
        assert_true(session_wait(app_session(d->app)));
        press_key(d, keys[i][0]);
        press_key(d, keys[i][1]);
        app_wake(d->app, d->now + 5);
        assert_int_equal(count_stones(own_game(d)), stones[i]);
        stop_driver(d);
    }
}

static void a_change_of_style_restarts_its_thought_and_it_can_be_hurried(void **state)
{
    (void)state;
    driver *d = start_against(7, TRI_HUMAN, 6);
    type_moves(d, "d4");
    click_text(d, "Move now");
    session_wait(app_session(d->app));
    press_key(d, CTRL | '1');
    app_wake(d->app, d->now + 0.4);
    assert_int_equal(count_stones(own_game(d)), 1);
    press_key(d, KEY_ESCAPE);
    await_computer(d);
    assert_int_equal(count_stones(own_game(d)), 2);
    stop_driver(d);
}

static void two_computers_finish_a_game_and_the_review_judges_it(void **state)
{
    (void)state;
    driver *d = start_against(3, 2, 1);
    await_computer(d);
    assert_title(d, "wins");
    press_key(d, CTRL | 'm');
    assert_shows(d, "The game is over");
    click_text(d, "Review");
    await_computer(d);
    const review *r = &session_adviser(app_session(d->app))->review;
    assert_int_equal(r->count - r->first_known, count_stones(own_game(d)) + 1);
    assert_float_equal(r->steps[r->count - 1].black_chance,
                       tri_game_winner(own_game(d)) == TRI_BLACK, 0);
    settle(d);
    assert_true(isinf(app_time_to_next_frame(d->app)));
    stop_driver(d);
}

/* The sanitizers are the judge of the quitting itself. */
static void the_window_can_close_while_the_computer_advises(void **state)
{
    (void)state;
    const char *const entries[] = {"Review", "Analysis", "Hint"};
    for (int i = 0; i < TRI_COUNT(entries); i++) {
        driver *d = start_against(7, TRI_HUMAN, TRI_HUMAN);
        type_moves(d, "d4 c3 e5");
        if (i < 2)
            use_menu(d, entries[i]);
        else
            click_text(d, entries[i]);
        assert_int_not_equal(session_adviser(app_session(d->app))->task, TASK_NONE);
        stop_driver(d);
    }
}

static void two_computers_wait_when_their_game_comes_back(void **state)
{
    (void)state;
    driver *d = start_against(3, 1, 1);
    session_wait(app_session(d->app));
    app_wake(d->app, d->now + 5);
    stop_driver(d);

    d = start_driver(plain_launch());
    await_computer(d);
    assert_int_equal(count_stones(own_game(d)), 1);
    assert_shows(d, "Play on");
    stop_driver(d);

    launch asked = plain_launch();
    give_seat(&asked, TRI_BLACK, 2);
    d = start_driver(asked);
    await_computer(d);
    assert_title(d, "wins");
    stop_driver(d);
}

/* On the 3 by 3 Hex board a1 is a losing first move, and b2 the winning answer. */
static void the_graph_leads_to_the_move_that_lost(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_HEX, 3, TRI_STYLE_HEX));
    type_moves(d, "a1 b2 a2 a3 c1 c2");
    assert_title(d, "White wins");
    click_text(d, "Review");
    await_computer(d);
    click_text(d, "Turning point: move 1");
    assert_int_equal(tri_game_last_move(own_game(d)), TRI_NO_MOVE);
    assert_shows(d, "from 100% to 0%. Better was");
    type_moves(d, "c3");
    assert_shows(d, "This move is not in the graph");
    stop_driver(d);
}

static void a_hint_is_marked_and_analysis_maps_the_winning_first_moves(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_TRI, 2, TRI_STYLE_DIAMOND));
    const tri_game *game = own_game(d);
    const adviser *c = session_adviser(app_session(d->app));
    press_key(d, CTRL | 'a');
    await_computer(d);
    const char *winners = " b d a1 b2 ";
    for (int move = 0; move < 10; move++) {
        char name[8];
        snprintf(name, sizeof name, " %s ", tri_game_move_name(game, move));
        assert_int_equal(c->moves[move].proof,
                         strstr(winners, name) ? TRI_PROVED_WIN : TRI_PROVED_LOSS);
    }
    assert_shows(d, "wins loses");
    use_menu(d, "Hint");
    await_computer(d);
    assert_true(c->hint >= 0);
    assert_int_equal(c->moves[c->hint].proof, TRI_PROVED_WIN);
    assert_int_equal(count_stones(game), 0);
    type_moves(d, "a");
    assert_int_equal(c->hint, TRI_NO_MOVE);
    stop_driver(d);
}

static void analysis_counts_the_swap(void **state)
{
    (void)state;
    launch start = launch_game(TRI_KIND_TRI, 2, TRI_STYLE_HEX);
    start.play.game.swap = true;
    driver *d = start_driver(start);
    press_key(d, CTRL | 'a');
    await_computer(d);
    assert_shows(d, "Suppose that nobody swaps. Proved: Black wins");
    type_moves(d, "b2");
    await_computer(d);
    assert_shows(d, "Swap is best. Proved: White wins");
    stop_driver(d);
}

static void it_takes_a_seat_without_the_name_unless_the_game_goes_on(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    const int keys[] = {CTRL | 'p', CTRL | 'n'};
    for (int i = 0; i < TRI_COUNT(keys); i++) {
        drop_game(d, read_game("(;GM[Tri]PW[Вера])"));
        type_moves(d, "a1");
        press_key(d, keys[i]);
        click_text(d, "Computer");
        press_key(d, KEY_ENTER);
        assert_shows(d, i == 0 ? "Вера thinks strength 2" : "Computer, strength 2");
    }
    stop_driver(d);
}

static void a_strength_comes_from_the_options_or_the_dialog_and_is_kept(void **state)
{
    (void)state;
    launch start = plain_launch();
    start.play.strength = 19;
    driver *d = start_driver(start);
    assert_shows(d, "White Computer, strength 19");
    press_key(d, CTRL | 'p');
    click_text(d, "Stronger");
    click_text(d, "Stronger");
    press_key(d, KEY_ENTER);
    stop_driver(d);
    d = start_driver(plain_launch());
    assert_shows(d, "White Computer, strength 20");
    stop_driver(d);

    give_seat(&start, TRI_BLACK, 3);
    give_seat(&start, TRI_WHITE, TRI_HUMAN);
    start.play.strength = 1;
    d = start_driver(start);
    await_computer(d);
    assert_int_equal(count_stones(own_game(d)), 1);
    assert_shows(d, "Black Computer, strength 1");
    stop_driver(d);
}

static void pointing_at_a_candidate_numbers_its_line(void **state)
{
    (void)state;
    launch start = plain_launch();
    start.simulations = 300;
    driver *d = start_driver(start);
    press_key(d, CTRL | 'a');
    await_computer(d);
    const adviser *adv = session_adviser(app_session(d->app));
    int best = 0;
    while (!adv->marks[best].best)
        best++;
    assert_true(adv->lines[best].length >= 2);
    vec2s at = place_of_point(d, tri_game_move_name(own_game(d), best));
    hover(d, at);
    for (int i = 0; i < 2; i++) {
        vec2s number = place_of_text(d, i ? "2" : "1");
        assert_int_equal(tri_move_of(stage_pick(stage_of(d), number, NULL)),
                         adv->lines[best].moves[i]);
    }
    stop_driver(d);
}

static void a_hint_is_played_out_and_another_move_is_answered(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    drop_game(d, read_game("(;GM[11]SZ[3]PB[Ann]PW[Ben];B[a1])"));
    click_text(d, "Hint");
    await_computer(d);
    click_text(d, "Play it out");
    assert_shows(d, "Ben plays b2");
    click_point(d, "c3");
    await_computer(d);
    assert_shows(d, "The move c3 does not help. Ben plays");
    click_text(d, "Back to the line");
    press_key(d, KEY_END);
    assert_title(d, "White wins");
    press_key(d, KEY_ESCAPE);
    assert_ptr_equal(shown_game(d), own_game(d));
    assert_stones(own_game(d), TRI_WHITE, "-");
    stop_driver(d);
}

static void a_row_of_the_candidates_has_its_figures_and_opens_its_line(void **state)
{
    (void)state;
    launch start = plain_launch();
    start.simulations = 300;
    driver *d = start_driver(start);
    press_key(d, CTRL | 'a');
    await_computer(d);
    const adviser *adv = session_adviser(app_session(d->app));
    int moves[2];
    assert_int_equal(list_candidates(adv, moves, 2), 2);
    assert_true(adv->moves[moves[0]].best);
    char row[64];
    snprintf(row, sizeof row, "%s %.0f%% %.0f%% %s", tri_game_move_name(own_game(d), moves[0]),
             100 * adv->moves[moves[0]].chance, 100 * adv->moves[moves[0]].share,
             tri_game_move_name(own_game(d), adv->lines[moves[0]].moves[1]));
    assert_shows(d, "Move Chance Share Line");
    assert_shows(d, row);
    click_request(d, (request){TO_SESSION, play_out_candidate(moves[1])});
    assert_int_equal(tri_game_last_move(shown_game(d)), moves[1]);
    stop_driver(d);
}

static void pointing_at_a_row_of_the_candidates_shows_its_line(void **state)
{
    (void)state;
    launch start = plain_launch();
    start.simulations = 300;
    driver *d = start_driver(start);
    press_key(d, CTRL | 'a');
    await_computer(d);
    const adviser *adv = session_adviser(app_session(d->app));
    int best;
    list_candidates(adv, &best, 1);
    rect table = widget_named(d, "Move")->box;
    hover(d, v2(table.x + 5, table.y + table.h + 15));
    settle(d);
    assert_true(glms_vec2_distance(place_of_text(d, "1"),
                                   place_of_point(d, tri_game_move_name(own_game(d), best))) < 10);
    stop_driver(d);
}

static void analysis_leaves_a_phones_board_its_size(void **state)
{
    (void)state;
    launch start = plain_launch();
    start.simulations = 50;
    driver *d = start_driver(start);
    app_resize(d->app, 360, 640, 1);
    settle(d);
    float unit = stage_of(d)->sheets[0].unit;
    press_key(d, CTRL | 'a');
    await_computer(d);
    settle(d);
    assert_float_equal(stage_of(d)->sheets[0].unit, unit, 0.5F);
    stop_driver(d);
}

static void the_turning_point_frames_its_row_and_moves_no_button(void **state)
{
    (void)state;
    launch start = launch_game(TRI_KIND_TRI, 5, TRI_STYLE_HEX);
    start.simulations = 50;
    driver *d = start_driver(start);
    app_resize(d->app, 1264, 736, 1);
    type_moves(d, "l a a1 e5 c3 d2 b4 c4 a2 c5 a3 d3 a4 d1 a5 d");
    click_text(d, "Review");
    await_computer(d);
    float before = place_of_text(d, "Next mistake").y;
    click_text(d, "Turning point: move 15");
    assert_float_equal(place_of_text(d, "Next mistake").y, before, 0.5F);
    const widgets *w = widgets_of(d);
    int framed = 0;
    for (const widget *row = w->items; row < w->items + w->count; row++)
        if (row->role == ROLE_ROW && row->edge) {
            assert_int_equal(row->number, 15);
            assert_true(rect_contains(rect_inset(row->sight, -1, -1), row->box));
            framed++;
        }
    assert_int_equal(framed, 1);
    stop_driver(d);
}

static void the_move_list_shows_a_review_after_a_restart(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_HEX, 3, TRI_STYLE_HEX));
    type_moves(d, "a1 b2 a2 a3 c1 c2");
    click_text(d, "Review");
    await_computer(d);
    stop_driver(d);
    d = start_driver(plain_launch());
    press_key(d, CTRL | 'l');
    assert_shows(d, "1 a1 ? Better: ");
    stop_driver(d);
}

static void a_line_that_is_played_out_is_readable(void **state)
{
    (void)state;
    launch start = plain_launch();
    start.simulations = 50;
    driver *d = start_driver(start);
    drop_game(d, read_game("(;GM[11]SZ[4]PB[Ann]PW[Ben];B[a1];W[b3];B[c2])"));
    use_menu(d, "Review");
    await_computer(d);
    click_text(d, "Next mistake");
    send_event(d, (event){.kind = EVENT_LEAVE});
    assert_readable_in_every_window(d);
    click_text(d, "Play it out");
    type_moves(d, "d4");
    await_computer(d);
    send_event(d, (event){.kind = EVENT_LEAVE});
    assert_shows(d, "Ann played a1");
    assert_readable_in_every_window(d);
    stop_driver(d);
}

static void another_engine_is_entered_checked_and_seated(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_HEX, 7, TRI_STYLE_HEX));
    use_menu(d, "Other engines");
    click_text(d, "Add");
    type_text(d, "Mock");
    press_key(d, KEY_ENTER);
    assert_shows(d, "needs a command");
    press_key(d, KEY_TAB);
    type_text(d, "sh mock none");
    click_text(d, "Save and check");
    await_computer(d);
    assert_shows(d, "Mock ended without answering");
    char *script = get_file(TEST_DATA "/../play/mock_engine.sh");
    put_file("mock", script);
    free(script);
    put_file("moves", "d4");
    click_text(d, "Check");
    await_computer(d);
    assert_shows(d, "It answers as Mock 1.0");
    click_text(d, "Hints and analysis");
    click_text(d, "Play White");
    type_moves(d, "c3");
    await_computer(d);
    assert_stones(own_game(d), TRI_WHITE, "d4");
    stop_driver(d);

    d = start_driver(plain_launch());
    assert_shows(d, "Mock by GTP");
    put_file("moves", "a1");
    press_key(d, CTRL | 'i');
    await_computer(d);
    assert_shows(d, "Hint from Mock: a1");
    press_key(d, CTRL | 'n');
    click_text(d, "Human");
    press_key(d, KEY_ENTER);
    assert_false(shows(d, "Mock"));
    press_key(d, CTRL | 'p');
    click_text(d, "Other");
    press_key(d, KEY_ENTER);
    assert_shows(d, "Mock by GTP");
    stop_driver(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(another_engine_is_entered_checked_and_seated),
        scratch_test(it_answers_and_undo_returns_to_the_human),
        scratch_test(a_finished_thought_is_dropped_when_the_game_changes),
        scratch_test(a_change_of_style_restarts_its_thought_and_it_can_be_hurried),
        scratch_test(two_computers_finish_a_game_and_the_review_judges_it),
        scratch_test(the_window_can_close_while_the_computer_advises),
        scratch_test(two_computers_wait_when_their_game_comes_back),
        scratch_test(analysis_counts_the_swap),
        scratch_test(a_strength_comes_from_the_options_or_the_dialog_and_is_kept),
        scratch_test(pointing_at_a_candidate_numbers_its_line),
        scratch_test(a_hint_is_played_out_and_another_move_is_answered),
        scratch_test(a_row_of_the_candidates_has_its_figures_and_opens_its_line),
        scratch_test(pointing_at_a_row_of_the_candidates_shows_its_line),
        scratch_test(analysis_leaves_a_phones_board_its_size),
        scratch_test(the_turning_point_frames_its_row_and_moves_no_button),
        scratch_test(the_move_list_shows_a_review_after_a_restart),
        scratch_test(a_line_that_is_played_out_is_readable),
        scratch_test(the_graph_leads_to_the_move_that_lost),
        scratch_test(a_hint_is_marked_and_analysis_maps_the_winning_first_moves),
        scratch_test(it_takes_a_seat_without_the_name_unless_the_game_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
