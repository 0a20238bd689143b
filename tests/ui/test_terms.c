/* Clocks and handicaps in the window. */
#include "dialogs/terms_form.h"
#include "driver.h"
#include "handicap.h"

#include <math.h>

static void step(driver *d, int kind, int way, int times)
{
    for (int i = 0; i < times; i++)
        click_request(d, REQUEST(TO_DIALOG, kind, way));
}

static void pass_time(driver *d, double seconds)
{
    d->now += seconds;
    app_wake(d->app, d->now);
}

static void a_clock_is_a_preset_or_typed(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    press_key(d, CTRL | 'n');
    click_text(d, "Misère, series, clock and other terms");
    step(d, STEP_CLOCK, 1, 3);
    assert_shows(d, "5:00 each, plus 3 s a move");
    click_text(d, "5:00+3");
    press_key(d, CTRL | 'a');
    type_text(d, "7 min");
    press_key(d, KEY_ENTER);
    assert_shows(d, "A clock is written as 5+3");
    press_key(d, CTRL | 'a');
    type_text(d, "7:30+2");
    press_key(d, KEY_ENTER);
    assert_shows(d, "7:30");
    assert_int_equal(tri_game_time_control(own_game(d)).increment, 2);
    assert_true(tri_document_is_untouched(session_document(app_session(d->app))));
    /* The dialog may have left the pointer on the equator, where the lens would be opening. */
    send_event(d, (event){.kind = EVENT_LEAVE});
    settle(d);
    settle(d);
    assert_true(isinf(app_time_to_next_frame(d->app)));
    stop_driver(d);
}

static void a_link_warns_of_the_clock_and_an_opened_record_offers_to_start_it(void **state)
{
    (void)state;
    put_file("timed.trisgf", "(;GM[Tri]SZ[5]TM[600];B[c3]BL[600];W[b2]WL[500])");
    driver *d = start_driver(plain_launch());
    drop_path(d, "timed.trisgf");
    click_text(d, "Start the clock");
    pass_time(d, 30);
    assert_true(session_time(app_session(d->app))->clock.running == TRI_BLACK);
    press_key(d, CTRL | SHIFT | 'c');
    assert_shows(d, "the clock runs on here");
    stop_driver(d);
}

static void a_pause_hides_the_board_and_a_dialog_holds_the_clock(void **state)
{
    (void)state;
    launch start = launch_game(TRI_KIND_TRI, 5, TRI_STYLE_HEX);
    start.play.clock = (tri_time_control){600, 0};
    driver *d = start_driver(start);
    type_moves(d, "c3");
    vec2s point = place_of_point(d, "a1");
    assert_shows(d, " K ");
    press_key(d, CTRL | SHIFT | 'p');
    assert_false(shows(d, " K "));
    click_at(d, point);
    assert_int_equal(count_stones(own_game(d)), 1);
    pass_time(d, 1000);
    click_text(d, "Resume");
    press_key(d, KEY_F1);
    pass_time(d, 1000);
    press_key(d, KEY_ESCAPE);
    assert_title(d, "White to move");
    pass_time(d, 1000);
    assert_title(d, "Black wins on time");
    assert_shows(d, "0:00");
    stop_driver(d);
}

static void another_programs_times_follow_the_moves(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    drop_game(d, read_game("(;GM[11]TM[10]OT[3x5 byo-yomi];B[j2]BL[9]OB[3];W[h7]WL[6]OW[3]"
                           ";B[f8]BL[5]OB[2])"));
    assert_shows(d, "0:05 (2)");
    assert_shows(d, "0:06 (3)");
    press_key(d, KEY_LEFT);
    assert_shows(d, "0:09 (3)");
    settle(d);
    assert_true(isinf(app_time_to_next_frame(d->app)));
    stop_driver(d);
}

static void stones_are_placed_by_hand_also_across_a_restart(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_HEX, 5, TRI_STYLE_TILE));
    press_key(d, CTRL | 'n');
    click_text(d, "Misère, series, clock and other terms");
    step(d, STEP_HANDICAP, 1, 4);
    assert_shows(d, "This board is too small for more");
    click_text(d, "Black chooses where the handicap stones go");
    click_text(d, "Start");
    assert_shows(d, "stone 1 of 3");
    click_point(d, "a1");
    click_point(d, "b2");
    click_point(d, "a1");
    click_point(d, "e5");
    press_key(d, CTRL | 'z');
    assert_stones(own_game(d), TRI_BLACK, "b2");
    stop_driver(d);
    d = start_driver(plain_launch());
    assert_title(d, "Black to move");
    type_moves(d, "c3 d4");
    assert_title(d, "White to move");
    type_moves(d, "a1");
    press_key(d, CTRL | 'z');
    press_key(d, CTRL | 'z');
    assert_stones(own_game(d), TRI_BLACK, "b2 c3 d4");
    stop_driver(d);
}

static void finish_and_rematch(driver *d, const char *moves, int handicap, const char *black)
{
    type_moves(d, moves);
    if (tri_game_handicap(own_game(d)) > 0)
        click_text(d, "Rematch");
    else
        use_menu(d, "Handicap rematch");
    press_key(d, KEY_ENTER);
    assert_int_equal(count_stones(own_game(d)), handicap);
    assert_string_equal(tri_game_player(own_game(d), TRI_BLACK), black);
}

static void a_rematch_moves_the_handicap_towards_the_loser(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    drop_game(d, read_game("(;GM[Tri]SZ[3]PB[One]PW[Two])"));
    finish_and_rematch(d, "a1 resign", 1, "Two");
    assert_shows(d, "Two Needs 3 more stones 0 One to move");
    finish_and_rematch(d, "a1 resign", 2, "Two");
    finish_and_rematch(d, "a1 resign", 2, "Two");
    finish_and_rematch(d, "resign", 1, "Two");
    finish_and_rematch(d, "resign", 0, "Two");
    assert_shows(d, "Two to move Needs 4 more stones 2 One Needs 4 more stones 3");
    stop_driver(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_clock_is_a_preset_or_typed),
        scratch_test(a_link_warns_of_the_clock_and_an_opened_record_offers_to_start_it),
        scratch_test(a_pause_hides_the_board_and_a_dialog_holds_the_clock),
        scratch_test(another_programs_times_follow_the_moves),
        scratch_test(stones_are_placed_by_hand_also_across_a_restart),
        scratch_test(a_rematch_moves_the_handicap_towards_the_loser),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
