/* The keyboard's cursor on the board. */
#include "game_rules.h"
#include "input/cursor.h"
#include "listening.h"

static driver *on_board(tri_kind kind, int size, tri_style style)
{
    driver *d = start_driver(launch_game(kind, size, style));
    press_key(d, KEY_TAB);
    return d;
}

static void go_to(driver *d, const char *name)
{
    type_text(d, name);
    press_key(d, KEY_ESCAPE);
}

static void assert_step(driver *d, int code, const char *name)
{
    press_key(d, code);
    assert_string_equal(focus_name(d), name);
}

static void tab_goes_to_the_middle_of_the_board_in_any_window(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    app_resize(d->app, 360, 640, 1);
    assert_step(d, KEY_TAB, "d4, empty");
    stop_driver(d);
}

static void the_arrows_follow_rows_and_columns_and_shift_the_third_direction(void **state)
{
    (void)state;
    driver *d = on_board(TRI_KIND_TRI, 7, TRI_STYLE_HEX);
    assert_step(d, KEY_RIGHT, "e4, empty");
    assert_step(d, KEY_UP, "e3, empty");
    assert_step(d, KEY_LEFT, "d3, empty");
    assert_step(d, KEY_DOWN, "d4, empty");
    assert_step(d, SHIFT | KEY_UP, "e3, empty");
    assert_step(d, SHIFT | KEY_DOWN, "d4, empty");
    stop_driver(d);
}

static void enter_plays_at_the_cursor(void **state)
{
    (void)state;
    driver *d = on_board(TRI_KIND_TRI, 7, TRI_STYLE_HEX);
    press_key(d, KEY_LEFT);
    assert_step(d, KEY_ENTER, "c4, black");
    assert_title(d, "White to move");
    stop_driver(d);
}

static void the_arrows_step_through_the_game_unless_the_board_has_the_focus(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    type_moves(d, "c4");
    press_key(d, CTRL | 'd');
    press_key(d, KEY_LEFT);
    assert_title(d, "White to move");
    press_key(d, KEY_ESCAPE);
    press_key(d, KEY_LEFT);
    assert_title(d, "Black to move");
    stop_driver(d);
}

static void coordinates_show_only_while_it_is_in_use(void **state)
{
    (void)state;
    driver *d = on_board(TRI_KIND_TRI, 7, TRI_STYLE_HEX);
    assert_shows(d, "f6");
    click_point(d, "a1");
    assert_false(shows(d, "f6"));
    assert_int_equal(cursor_point(d), -1);
    stop_driver(d);
}

static void it_crosses_the_equator_in_the_lens_and_then_flips_the_board(void **state)
{
    (void)state;
    driver *d = on_board(TRI_KIND_TRI, 7, TRI_STYLE_HEX);
    go_to(d, "d1");
    assert_step(d, KEY_UP, "d, empty");
    assert_true(stage_of(d)->lens.radius > 0);
    press_key(d, KEY_UP);
    assert_mentions(focus_name(d), "7', south");
    assert_int_equal(stage_of(d)->sheets[0].side, TRI_NORTH);
    for (int i = 0; i < 4 && stage_of(d)->sheets[0].side == TRI_NORTH; i++) {
        press_key(d, KEY_UP);
        assert_mentions(focus_name(d), "south");
    }
    assert_int_equal(stage_of(d)->sheets[0].side, TRI_SOUTH);
    stop_driver(d);
}

static void a_held_arrow_stops_at_the_equator(void **state)
{
    (void)state;
    driver *d = on_board(TRI_KIND_TRI, 7, TRI_STYLE_HEX);
    for (int i = 0; i < 9; i++)
        send_event(d, (event){.kind = EVENT_KEY, .key = KEY_DOWN, .repeat = true});
    assert_string_equal(focus_name(d), "D, capital, empty");
    stop_driver(d);
}

static void a_flip_takes_it_to_the_twin(void **state)
{
    (void)state;
    driver *d = on_board(TRI_KIND_TRI, 7, TRI_STYLE_HEX);
    go_to(d, "b2");
    assert_step(d, ' ', "b2', south, empty");
    stop_driver(d);
}

static void in_a_flat_game_it_stops_at_the_side_and_says_whose_that_is(void **state)
{
    (void)state;
    driver *d = on_board(TRI_KIND_HEX, 5, TRI_STYLE_TILE);
    go_to(d, "c1");
    assert_step(d, KEY_UP, "c1, empty");
    assert_mentions(listen_to(d), "This side is Black's");
    stop_driver(d);
}

static void at_the_edge_of_a_board_with_no_equator_it_says_where_it_is(void **state)
{
    (void)state;
    driver *d = on_board(TRI_KIND_Y, 3, TRI_STYLE_HEX);
    go_to(d, "a1");
    assert_step(d, KEY_UP, "a1, empty");
    assert_mentions(listen_to(d), "a1 is a corner");
    stop_driver(d);
}

/* From each point that has been reached it tries every key. */
static void assert_walks_everywhere(driver *d)
{
    const tri_game *game = shown_game(d);
    const tri_board *board = tri_game_board(game);
    bool is_reached[TRI_MAX_POINTS] = {false};
    int queue[TRI_MAX_POINTS] = {cursor_point(d)};
    int count = 1;
    is_reached[queue[0]] = true;
    for (int i = 0; i < 8 * count; i++) {
        int from = queue[i / 8];
        go_to(d, board->names[from]);
        press_key(d, (KEY_LEFT + i % 4) | (i & 4 ? SHIFT : 0));
        int to = cursor_point(d);
        assert_true(to == from || tri_board_edge_between(board, from, to) >= 0 ||
                    tri_board_has_posts(board));
        assert_true(sheet_showing(stage_of(d), to, v2(0, 0)) >= 0);
        if (!is_reached[to])
            queue[count++] = to;
        is_reached[to] = true;
    }
    int moves = board->move_count - tri_game_first_free_move(game);
    assert_int_equal(count, tri_game_rules(game)->has_twins ? 2 * moves : moves);
}

static void it_reaches_every_point_by_links_and_in_sight_in_every_game_and_view(void **state)
{
    (void)state;
    for (int kind = 0; kind < TRI_GAME_COUNT; kind++)
        for (int shown = 0; shown < TRI_VIEW_COUNT; shown++) {
            const tri_rules *rules = tri_rules_of((tri_kind)kind);
            bool is_diamond = shown % 2 && tri_kind_has_style((tri_kind)kind, TRI_STYLE_DIAMOND);
            launch start = launch_game((tri_kind)kind, rules->min_size + (rules->min_size > 1),
                                       is_diamond ? TRI_STYLE_DIAMOND : TRI_STYLE_HEX);
            start.look.view = shown;
            driver *d = start_driver(start);
            press_key(d, KEY_TAB);
            assert_walks_everywhere(d);
            stop_driver(d);
        }
}

static void a_lesson_lends_the_focus_to_next_and_gives_it_back(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    start_lessons(d);
    press_key(d, KEY_TAB);
    assert_string_equal(focus_name(d), "c3, empty, ringed");
    assert_step(d, KEY_ENTER, "Next");
    for (int i = 0; i < 4 && cursor_point(d) < 0; i++)
        press_key(d, KEY_ENTER);
    assert_true(cursor_point(d) >= 0);
    stop_driver(d);
}

static void help_says_how_to_get_there(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    press_key(d, KEY_F1);
    click_text(d, "Keys");
    assert_shows(d, "Ctrl+D Go to the board");
    stop_driver(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(tab_goes_to_the_middle_of_the_board_in_any_window),
        scratch_test(the_arrows_follow_rows_and_columns_and_shift_the_third_direction),
        scratch_test(enter_plays_at_the_cursor),
        scratch_test(the_arrows_step_through_the_game_unless_the_board_has_the_focus),
        scratch_test(coordinates_show_only_while_it_is_in_use),
        scratch_test(it_crosses_the_equator_in_the_lens_and_then_flips_the_board),
        scratch_test(a_held_arrow_stops_at_the_equator),
        scratch_test(a_flip_takes_it_to_the_twin),
        scratch_test(in_a_flat_game_it_stops_at_the_side_and_says_whose_that_is),
        scratch_test(at_the_edge_of_a_board_with_no_equator_it_says_where_it_is),
        scratch_test(it_reaches_every_point_by_links_and_in_sight_in_every_game_and_view),
        scratch_test(a_lesson_lends_the_focus_to_next_and_gives_it_back),
        scratch_test(help_says_how_to_get_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
