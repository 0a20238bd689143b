/* What helps a player to read the game: the cards, the coach, the menu and the styles. */
#include "driver.h"

#define MIDDLE "e3 f d2 b4 c1 e6 d5 a6 a4 c2 d1 d7 g4 b2 c7 e b1 g5 a7 g1 f5 f6 i c6 b5 a5"

static void the_cards_count_the_stones_that_each_player_needs(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    type_moves(d, MIDDLE);
    assert_shows(d, "Black to move Needs 5 more");
    assert_shows(d, "White Needs 4 more");
    hover(d, place_of_text(d, "Needs 4 more stones"));
    assert_shows(d, "With 4 more stones, White would join");
    switch_setting(d, "Stones needed to win");
    assert_false(shows(d, "Needs"));
    stop_driver(d);
}

static void the_coach_names_each_kind_of_threat(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_TRI, 5, TRI_STYLE_HEX));
    assert_false(app_settings(d->app)->coach);
    use_menu(d, "Coach");
    assert_shows(d, "on the marked way");
    drop_game(d, read_game("(;GM[11]SZ[3];B[a1];W[c3])"));
    type_moves(d, "a2");
    assert_shows(d, "Black threatens to win at a3. Block it there");
    type_moves(d, "c2");
    assert_shows(d, "Black can win now, at a3");
    drop_game(d, read_game("(;GM[11]SZ[3];B[b1];W[a1];B[b2])"));
    assert_shows(d, "at a3 and at b3. Only one can be blocked");
    press_key(d, CTRL | 't');
    assert_false(shows(d, "threatens"));
    stop_driver(d);
}

static void a_style_that_would_take_the_win_away_asks_first(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_TRI, 5, TRI_STYLE_HEX));
    type_moves(d, EXAMPLE_GAME);
    click_text(d, "Tile");
    assert_int_equal(tri_game_style(own_game(d)), TRI_STYLE_TILE);
    click_text(d, "Diamond");
    assert_shows(d, "Take the win away?");
    press_key(d, KEY_ENTER);
    assert_title(d, "Black wins");
    press_key(d, CTRL | 'z');
    type_moves(d, "resign");
    click_text(d, "Diamond");
    assert_int_equal(tri_game_style(own_game(d)), TRI_STYLE_DIAMOND);
    assert_title(d, "White wins");
    stop_driver(d);
}

static tri_style style_of_new(tri_kind kind)
{
    launch start = launch_game(kind, 5, TRI_STYLE_HEX);
    start.play.game.style_given = false;
    driver *d = start_driver(start);
    tri_style style = tri_game_style(own_game(d));
    stop_driver(d);
    return style;
}

static void tri_and_hex_remember_their_own_styles_and_forget_an_undone_diamond(void **state)
{
    (void)state;
    assert_int_equal(style_of_new(TRI_KIND_HEX), TRI_STYLE_TILE);
    driver *d = start_driver(plain_launch());
    drop_game(d, read_game("(;GM[11]SZ[3];B[a1])"));
    assert_int_equal(tri_game_style(own_game(d)), TRI_STYLE_TILE);
    click_text(d, "Hex");
    click_text(d, "Diamond");
    drop_game(d, read_game("(;GM[Tri];B[a1])"));
    click_text(d, "Tile");
    click_text(d, "Diamond");
    click_text(d, "Undo");
    stop_driver(d);
    assert_int_equal(style_of_new(TRI_KIND_HEX), TRI_STYLE_HEX);
    assert_int_equal(style_of_new(TRI_KIND_TRI), TRI_STYLE_TILE);
}

static void board_only_keeps_the_turn_and_a_way_back(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    settle(d);
    float width = stage_of(d)->area.w;
    for (int by_key = 0; by_key < 2; by_key++) {
        use_menu(d, "Board only");
        assert_false(widget_named(d, "Menu") || shows(d, "Needs"));
        assert_true(stage_of(d)->area.w > width + 200);
        click_point(d, by_key ? "a1" : "a2");
        assert_shows(d, by_key ? "Black to move" : "White to move");
        if (by_key)
            press_key(d, KEY_ESCAPE);
        else
            click_text(d, "Controls");
        assert_non_null(widget_named(d, "Menu"));
    }
    stop_driver(d);
}

static void the_menu_opens_a_group_by_a_click_and_by_keys(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    click_text(d, "Menu");
    assert_false(shows(d, "Save as"));
    click_text(d, "File");
    assert_shows(d, "Save as");
    press_key(d, KEY_RIGHT);
    assert_shows(d, "Board only");
    press_key(d, KEY_ESCAPE);
    const int keys[] = {KEY_F10, KEY_DOWN, KEY_DOWN, KEY_DOWN, KEY_DOWN, KEY_ENTER};
    for (int i = 0; i < TRI_COUNT(keys); i++)
        press_key(d, keys[i]);
    assert_shows(d, "Players Name Human Computer");
    stop_driver(d);
}

static bool is_unfolded(driver *d)
{
    settle(d);
    return stage_of(d)->unfolded != NULL;
}

static void a_win_unfolds_and_one_key_or_click_returns_to_the_view_from_before(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_TRI, 5, TRI_STYLE_HEX));
    press_key(d, CTRL | 'b');
    type_moves(d, EXAMPLE_GAME);
    const int keys[] = {KEY_ESCAPE, CTRL | 'u', ' ', KEY_NONE, KEY_NONE};
    for (int i = 0; i < TRI_COUNT(keys); i++) {
        assert_true(is_unfolded(d));
        assert_shows(d, "Black has joined");
        if (keys[i])
            press_key(d, keys[i]);
        else
            click_at(d, i % 2 ? place_of_text(d, "Fold back") : v2(640, 300));
        assert_true(!is_unfolded(d) && stage_of(d)->sheet_count == 2);
        assert_title(d, "Black wins");
        click_text(d, "Unfold");
    }
    press_key(d, CTRL | 'z');
    assert_false(is_unfolded(d));
    switch_setting(d, "Motion");
    type_moves(d, "a4");
    assert_true(isinf(app_time_to_next_frame(d->app)) && is_unfolded(d));
    stop_driver(d);
    d = start_driver(plain_launch());
    assert_true(!is_unfolded(d) && stage_of(d)->sheet_count == 2);
    stop_driver(d);
}

static void in_an_open_game_the_movers_way_unfolds_and_takes_clicks(void **state)
{
    (void)state;
    launch start = plain_launch();
    start.look.view = TRI_VIEW_UNFOLDED;
    driver *d = start_driver(start);
    type_moves(d, MIDDLE);
    assert_shows(d, "With 5 more stones, Black would join");
    click_point(d, "e4");
    assert_shows(d, "White would join");
    assert_true(is_unfolded(d));
    stop_driver(d);
}

static int count_ink(driver *d, rgba ink)
{
    const draw_list *list = settle(d);
    int count = 0;
    for (int i = 0; i < list->shape_count; i++)
        count += list->shapes[i].ink == ink && list->shapes[i].kind == SHAPE_LINE;
    return count;
}

static void pointing_at_a_card_shows_that_way_in_every_view_and_a_click_keeps_it(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    type_moves(d, MIDDLE);
    const char *const views[] = {"South", "Both", "Globe", "Unfold"};
    for (int i = 0; i < TRI_COUNT(views); i++) {
        (i == 0 ? click_text : use_menu)(d, views[i]);
        assert_int_equal(count_ink(d, dark_theme.white_way), 0);
        hover(d, place_of_text(d, "Needs 4 more stones"));
        assert_true(count_ink(d, dark_theme.white_way) > 2);
    }
    click_text(d, "Needs 4 more stones");
    click_text(d, "North");
    assert_true(count_ink(d, dark_theme.white_way) > 2);
    assert_int_equal(count_ink(d, dark_theme.black_way), 0);
    stop_driver(d);
}

static void hex_starts_without_the_apron_and_speaks_of_no_sphere(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    press_key(d, CTRL | SHIFT | 'a');
    settle(d);
    assert_int_equal(stage_of(d)->sheets[0].role, SHEET_MIDDLE);
    press_key(d, CTRL | 'b');
    drop_game(d, read_game("(;GM[11]SZ[3];B[a1];W[c3];B[a2];W[c2])"));
    for (int won = 0; won < 2; won++) {
        hover(d, place_of_point(d, "b2"));
        assert_false(shows(d, "twin") || shows(d, "North") || shows(d, "South") || shows(d, "'"));
        assert_int_equal(stage_of(d)->sheet_count, 1);
        type_moves(d, won ? "" : "a3");
    }
    assert_title(d, "Black wins");
    click_text(d, "Menu");
    click_text(d, "View");
    assert_false(shows(d, "North") || shows(d, "South"));
    stop_driver(d);
}

static void a_win_that_a_style_took_away_is_still_what_the_file_opens_on(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_TRI, 5, TRI_STYLE_HEX));
    type_moves(d, EXAMPLE_GAME);
    click_text(d, "Diamond");
    click_text(d, "Change style");
    assert_title(d, "White to move");
    press_key(d, CTRL | 'c');
    press_key(d, CTRL | 'v');
    assert_title(d, "Black wins");
    stop_driver(d);
}

static void a_named_players_card_and_the_result_lead_with_the_name(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    drop_game(d, read_game("(;GM[Tri]PB[Ann]PW[A name that goes on and on];B[a1])"));
    assert_shows(d, "A name that goes on … to move");
    assert_title(d, "White to move");
    type_moves(d, "resign");
    assert_shows(d, "Ann wins");
    assert_title(d, "Black wins");
    stop_driver(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_win_unfolds_and_one_key_or_click_returns_to_the_view_from_before),
        scratch_test(in_an_open_game_the_movers_way_unfolds_and_takes_clicks),
        scratch_test(pointing_at_a_card_shows_that_way_in_every_view_and_a_click_keeps_it),
        scratch_test(hex_starts_without_the_apron_and_speaks_of_no_sphere),
        scratch_test(a_win_that_a_style_took_away_is_still_what_the_file_opens_on),
        scratch_test(a_named_players_card_and_the_result_lead_with_the_name),
        scratch_test(the_cards_count_the_stones_that_each_player_needs),
        scratch_test(the_coach_names_each_kind_of_threat),
        scratch_test(a_style_that_would_take_the_win_away_asks_first),
        scratch_test(tri_and_hex_remember_their_own_styles_and_forget_an_undone_diamond),
        scratch_test(board_only_keeps_the_turn_and_a_way_back),
        scratch_test(the_menu_opens_a_group_by_a_click_and_by_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
