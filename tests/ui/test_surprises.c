/* The first screen has few controls, and nothing that a player does there surprises. */
#include "driver.h"

static int count_controls(driver *d)
{
    settle(d);
    int count = 0;
    for (int i = 0; i < widgets_of(d)->count; i++)
        count +=
            is_reachable(&widgets_of(d)->items[i]) && widgets_of(d)->items[i].role == ROLE_BUTTON;
    return count;
}

static void the_first_screen_has_five_buttons_beside_the_views_and_styles(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    assert_int_equal(count_controls(d), 5);
    assert_shows(d, "North South Both Diamond Hex Tile");
    assert_shows(d, "Play the computer Learn New game");
    stop_driver(d);
}

static void the_computer_is_two_clicks_away(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    click_text(d, "Play the computer");
    click_text(d, "Start");
    type_moves(d, "c3");
    await_computer(d);
    assert_int_equal(count_stones(own_game(d)), 2);
    stop_driver(d);
}

static void what_belongs_to_a_finished_game_appears_with_it(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_TRI, 5, TRI_STYLE_HEX));
    type_moves(d, EXAMPLE_GAME);
    assert_shows(d, "Rematch Story Unfold Review");
    press_key(d, CTRL | 'z');
    assert_false(shows(d, "Rematch") || shows(d, "Unfold") || shows(d, "Review"));
    stop_driver(d);
}

static void a_style_that_would_end_the_game_asks_first(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    type_moves(d, "p a2 a1 a3 b2 a4 c3 a5 d4 a6 e5 a7 f6 b7 g7");
    click_text(d, "Diamond");
    assert_shows(d, "End the game?");
    press_key(d, KEY_ENTER);
    assert_title(d, "White to move");
    click_text(d, "Diamond");
    click_text(d, "Change style");
    assert_title(d, "Black wins");
    stop_driver(d);
}

static driver *start_looking_back(void)
{
    driver *d = start_driver(plain_launch());
    type_moves(d, "a1 a2 a3 a4");
    send_event(d, (event){.kind = EVENT_WHEEL, .turn = 2});
    return d;
}

static void looking_back_is_marked_and_one_click_returns(void **state)
{
    (void)state;
    driver *d = start_looking_back();
    assert_shows(d, "Looking back: move 2 of 4");
    click_text(d, "Back to the game");
    assert_int_equal(count_stones(own_game(d)), 4);
    assert_false(shows(d, "Looking back"));
    stop_driver(d);
}

static void a_click_while_looking_back_asks_before_it_replaces_the_main_line(void **state)
{
    (void)state;
    driver *d = start_looking_back();
    click_point(d, "e5");
    assert_int_equal(count_stones(own_game(d)), 2);
    click_text(d, "Play here");
    assert_stones(own_game(d), TRI_BLACK, "a1 e5");
    stop_driver(d);
}

static void a_click_after_undo_just_plays(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    type_moves(d, "a1 a2");
    click_text(d, "Undo");
    assert_false(shows(d, "Looking back"));
    click_point(d, "e5");
    assert_stones(own_game(d), TRI_WHITE, "e5");
    stop_driver(d);
}

static void after_a_move_in_a_game_by_link_the_next_step_is_to_send_it(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    type_moves(d, "a1");
    assert_null(widget_named(d, "Copy link"));
    d->clipboard = tri_copy_text("https://hexworld.org/board/#5c1,c3");
    press_key(d, CTRL | 'v');
    assert_null(widget_named(d, "Copy link"));
    type_moves(d, "b2");
    click_text(d, "Copy link");
    assert_mentions(d->clipboard, "c3b2");
    assert_null(widget_named(d, "Copy link"));
    stop_driver(d);
}

static void a_message_leaves_the_board_its_size(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    app_resize(d->app, 390, 844, 1);
    type_moves(d, "a1");
    settle(d);
    float height = stage_of(d)->area.h;
    drop_path(d, "a file that is not there, and whose name takes several lines of a small window");
    assert_shows(d, "several");
    assert_true(stage_of(d)->area.h == height);
    stop_driver(d);
}

static void a_dialog_that_grows_keeps_its_controls_in_their_places(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    click_text(d, "New game");
    vec2s at = place_of_text(d, "Computer");
    click_at(d, at);
    assert_shows(d, "strength 1 is gentle");
    assert_true(glms_vec2_distance(place_of_text(d, "Computer"), at) < 1);
    stop_driver(d);
}

static void tab_scrolls_to_what_it_reaches(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    app_resize(d->app, 640, 360, 1);
    use_menu(d, "Settings");
    for (int i = 0; i < 30; i++) {
        press_key(d, KEY_TAB);
        settle(d);
        const widget *focused = widget_focused(widgets_of(d));
        assert_true(rect_holds(focused->sight, rect_centre(focused->box)));
    }
    stop_driver(d);
}

static void settings_choose_the_apron_and_for_a_finger_the_second_tap(void **state)
{
    (void)state;
    driver *d = start_driver_on((host_traits){.has_touch = true}, plain_launch());
    use_menu(d, "Settings");
    click_text(d, NC_("of the apron", "All"));
    click_text(d, "Always");
    settle(d);
    assert_int_equal(stage_of(d)->sheets[0].role, SHEET_MIDDLE);
    assert_int_equal(app_settings(d->app)->confirm_taps, TRI_CONFIRM_ON);
    stop_driver(d);
}

static void the_plain_hemisphere_covers_28_percent_of_the_default_window(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    settle(d);
    int on_board = 0;
    for (int x = 0; x < 1280; x += 10)
        for (int y = 0; y < 800; y += 10)
            on_board += stage_pick(stage_of(d), v2((float)x, (float)y), NULL) >= 0;
    print_message("%.1f%% of the window takes a click\n", on_board / 102.4);
    assert_true(on_board >= 0.28 * 128 * 80);
    stop_driver(d);
}

static void a_review_takes_its_panel_along_when_it_goes(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_TRI, 5, TRI_STYLE_HEX));
    type_moves(d, EXAMPLE_GAME);
    click_text(d, "Review");
    assert_shows(d, "Next mistake");
    click_text(d, "Rematch");
    click_text(d, "Play without it");
    assert_false(shows(d, "Moves") || app_settings(d->app)->move_list);
    stop_driver(d);
}

static void a_double_click_on_next_is_one_step(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    start_lessons(d);
    type_moves(d, "c3");
    vec2s at = place_of_text(d, "Next");
    click_at(d, at);
    send_event(d, (event){.kind = EVENT_PRESS, .at = at, .repeat = true});
    send_event(d, (event){.kind = EVENT_RELEASE, .at = at});
    assert_false(shows(d, "First make the move"));
    stop_driver(d);
}

static void the_small_globe_opens_on_the_hemisphere_in_sight(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    type_moves(d, "d4 c4 g1");
    click_text(d, "Globe");
    settle(d);
    int stone = point_named(tri_game_board(own_game(d)), "g1");
    assert_true(sheet_point(&stage_of(d)->sheets[0], stone).facing > 0.3F);
    stop_driver(d);
}

static void the_interface_grows_with_a_4k_window(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    app_resize(d->app, 3840, 2160, 1);
    assert_true(app_scale(d->app) == 2);
    stop_driver(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_first_screen_has_five_buttons_beside_the_views_and_styles),
        scratch_test(the_computer_is_two_clicks_away),
        scratch_test(what_belongs_to_a_finished_game_appears_with_it),
        scratch_test(a_style_that_would_end_the_game_asks_first),
        scratch_test(looking_back_is_marked_and_one_click_returns),
        scratch_test(a_click_while_looking_back_asks_before_it_replaces_the_main_line),
        scratch_test(a_click_after_undo_just_plays),
        scratch_test(after_a_move_in_a_game_by_link_the_next_step_is_to_send_it),
        scratch_test(a_message_leaves_the_board_its_size),
        scratch_test(a_dialog_that_grows_keeps_its_controls_in_their_places),
        scratch_test(tab_scrolls_to_what_it_reaches),
        scratch_test(settings_choose_the_apron_and_for_a_finger_the_second_tap),
        scratch_test(the_plain_hemisphere_covers_28_percent_of_the_default_window),
        scratch_test(a_review_takes_its_panel_along_when_it_goes),
        scratch_test(a_double_click_on_next_is_one_step),
        scratch_test(the_small_globe_opens_on_the_hemisphere_in_sight),
        scratch_test(the_interface_grows_with_a_4k_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
