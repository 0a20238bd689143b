/* Two people at one window. */
#include "commands/commands.h"

#include "readable.h"

/* On the plain hemisphere, where each point is drawn once. */
static driver *start_example(void)
{
    launch start = launch_game(TRI_KIND_TRI, 5, TRI_STYLE_HEX);
    start.look.apron = 0;
    driver *d = start_driver(start);
    type_moves(d, EXAMPLE_GAME);
    press_key(d, KEY_ESCAPE);
    return d;
}

static int count_ink(const draw_list *list, shape_kind kind, rgba ink)
{
    int count = 0;
    for (int i = 0; i < list->shape_count; i++)
        count += list->shapes[i].kind == kind && list->shapes[i].ink == ink;
    return count;
}

static void a_win_is_announced_and_diamond_takes_it_away(void **state)
{
    (void)state;
    driver *d = start_example();
    assert_title(d, "Black wins");
    assert_shows(d, "★ BEH beh");
    /* Seven steps on the board, and twelve on the small globe. */
    assert_int_equal(count_ink(settle(d), SHAPE_LINE, dark_theme.accent), 7 + 12);
    click_point(d, "a1");
    assert_shows(d, "The game is over");
    assert_int_equal(count_stones(own_game(d)), 21);
    click_text(d, "Diamond");
    assert_title(d, "Black wins");
    click_text(d, "Change style");
    assert_title(d, "White to move");
    assert_shows(d, "take Black's win away");
    send_event(d, (event){.kind = EVENT_LEAVE});
    assert_int_equal(count_ink(settle(d), SHAPE_LINE, dark_theme.accent), 0);
    click_text(d, "Undo");
    assert_shows(d, "A change of style is undone: it is the Hex style again");
    press_key(d, CTRL | 'y');
    assert_shows(d, "A change of style is redone: it is Diamond again");
    click_text(d, "Tile");
    click_text(d, "Change style");
    assert_shows(d, "give Black the win");
    assert_int_equal(count_ink(settle(d), SHAPE_LINE, dark_theme.grid), 0);
    click_text(d, "Undo");
    assert_title(d, "Black to move");
    stop_driver(d);
}

static void wrong_clicks_and_names_place_nothing(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    click_point(d, "c4");
    click_point(d, "c4");
    assert_shows(d, "The point c4 is occupied");
    click_at(d, v2(20, 400));
    type_moves(d, "z9");
    assert_shows(d, "This board has no point z9");
    type_text(d, "d4");
    press_key(d, KEY_ESCAPE);
    press_key(d, KEY_ENTER);
    assert_int_equal(count_stones(own_game(d)), 1);
    type_text(d, "d44");
    press_key(d, KEY_BACKSPACE);
    press_key(d, KEY_ENTER);
    type_moves(d, "H b2'");
    assert_stones(own_game(d), TRI_WHITE, "b2 d4");
    assert_stones(own_game(d), TRI_BLACK, "h c4");
    for (int i = 0; i < 20; i++)
        send_event(d, (event){.kind = EVENT_KEY, .key = CTRL | 'z', .repeat = i > 0});
    assert_int_equal(count_stones(own_game(d)), 0);
    press_key(d, KEY_END);
    assert_int_equal(count_stones(own_game(d)), 4);
    stop_driver(d);
}

static void the_preview_has_the_colour_that_will_be_played(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    type_moves(d, "a1 a2 a3");
    hover(d, place_of_point(d, "h"));
    for (int back = 0; back < 3; back++, press_key(d, KEY_LEFT)) {
        rgba ghost = ink_fade(back % 2 ? dark_theme.black : dark_theme.white, 0.66F);
        assert_int_equal(count_ink(settle(d), SHAPE_CIRCLE, ghost), 2);
    }
    press_key(d, KEY_END);
    hover(d, place_of_point(d, "e2"));
    assert_shows(d, "e2 has its twin");
    stop_driver(d);
}

static void a_stone_or_a_word_lights_its_group_and_the_mirror(void **state)
{
    (void)state;
    driver *d = start_example();
    press_key(d, CTRL | 'z');
    assert_int_equal(count_ink(settle(d), SHAPE_POLYGON, dark_theme.wash), 0);
    hover(d, place_of_point(d, "c1"));
    assert_int_equal(count_ink(settle(d), SHAPE_POLYGON, dark_theme.wash), 6);
    assert_true(count_ink(settle(d), SHAPE_POLYGON, ink_fade(dark_theme.wash, 0.5F)) >= 7);
    hover(d, place_of_text(d, "BE"));
    assert_int_equal(count_ink(settle(d), SHAPE_POLYGON, dark_theme.wash), 7);
    press_key(d, CTRL | 'b');
    assert_int_equal(count_ink(settle(d), SHAPE_POLYGON, dark_theme.accent), 0);
    hover(d, place_of_point(d, "c"));
    assert_int_equal(count_ink(settle(d), SHAPE_POLYGON, dark_theme.accent), 1);
    stop_driver(d);
}

static void new_game_takes_more_than_a_stray_click(void **state)
{
    (void)state;
    driver *d = start_example();
    vec2s at = place_of_text(d, "New game");
    click_at(d, at);
    click_at(d, at);
    at = place_of_text(d, "Cancel");
    click_at(d, at);
    send_event(d, (event){.kind = EVENT_PRESS, .at = place_of_point(d, "a1"), .repeat = true});
    send_event(d, (event){.kind = EVENT_RELEASE, .at = place_of_point(d, "a1")});
    assert_false(shows(d, "The game is over"));
    assert_int_equal(count_stones(own_game(d)), 21);
    click_text(d, "New game");
    click_text(d, "Geodesic");
    at = place_of_text(d, "A larger board");
    for (int i = 0; i < 5; i++)
        click_at(d, at);
    click_text(d, "Start");
    assert_int_equal(tri_game_kind(own_game(d)), TRI_KIND_GEODESIC);
    assert_int_equal(tri_game_size(own_game(d)), 4);
    click_text(d, "Diamond");
    assert_shows(d, "the geodesic board has no squares");
    assert_int_equal(tri_game_style(own_game(d)), TRI_STYLE_HEX);
    stop_driver(d);
}

static void tab_to(driver *d, const char *text)
{
    vec2s at = place_of_text(d, text);
    for (int i = 0; i < 80; i++) {
        press_key(d, KEY_TAB);
        if (rect_holds(widgets_of(d)->focus.box, at))
            return;
    }
    fail_msg("Tab does not reach %s", text);
}

static void a_sitting_by_keyboard_with_swap_resignation_and_rematch(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    press_key(d, CTRL | 'n');
    tab_to(d, "Classic Hex");
    press_key(d, KEY_ENTER);
    tab_to(d, "A larger board");
    press_key(d, KEY_TAB);
    type_text(d, "Ünal");
    tab_to(d, "Swap rule (recommended)");
    press_key(d, ' ');
    tab_to(d, "Name");
    type_text(d, "Вера");
    press_key(d, KEY_ENTER);
    assert_shows(d, "Must join the two black sides");
    assert_shows(d, "Ünal, open with a stone that you would not mind losing");
    type_moves(d, "a2");
    assert_shows(d, "Вера, do you want the stone on a2?");
    tab_to(d, "Take the stone");
    press_key(d, KEY_ENTER);
    assert_stones(own_game(d), TRI_WHITE, "b1");
    assert_false(shows(d, "Take the stone"));
    press_key(d, KEY_F10);
    tab_to(d, "Resign");
    press_key(d, KEY_ENTER);
    assert_title(d, "White wins");
    assert_shows(d, "Ünal resigned 0 Вера wins 1");
    press_key(d, CTRL | 'r');
    assert_shows(d, "Вера to move Needs 11 more stones 1 Ünal");
    assert_true(tri_game_swap_rule(own_game(d)));
    type_moves(d, "resign");
    assert_shows(d, "Вера resigned 1 Ünal wins 1");
    press_key(d, CTRL | 'z');
    /* Undo leaves the result in My games, and so in the score. */
    assert_shows(d, "Ünal Needs 11 more stones 1");
    stop_driver(d);
}

static void variations_are_chosen_promoted_commented_and_deleted(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    const tri_game *game = own_game(d);
    type_moves(d, "a1 a2 a3 a4");
    use_menu(d, "Move list");
    click_text(d, "a2");
    assert_int_equal(count_stones(game), 2);
    type_moves(d, "b3 b4");
    assert_shows(d, "1 of 2");
    press_key(d, KEY_DOWN);
    assert_stones(game, TRI_BLACK, "a1 a3");
    click_text(d, "Main line");
    assert_ptr_equal(tri_node_first_child(tri_node_parent(tri_game_current(game))),
                     tri_game_current(game));
    click_text(d, "Comment");
    type_text(d, "größer");
    press_key(d, KEY_ENTER);
    type_text(d, "[x]é");
    press_key(d, KEY_BACKSPACE);
    press_key(d, KEY_UP);
    press_key(d, KEY_HOME);
    press_key(d, KEY_DELETE);
    press_key(d, CTRL | KEY_ENTER);
    assert_string_equal(tri_node_comment(tri_game_current(game)), "rößer\n[x]");
    assert_shows(d, "rößer [x]");
    press_key(d, KEY_UP);
    click_text(d, "Delete");
    press_key(d, KEY_ENTER);
    assert_stones(game, TRI_BLACK, "a1 b3");
    click_text(d, "Delete");
    click_text(d, "Delete");
    press_key(d, KEY_END);
    assert_stones(game, TRI_WHITE, "a2 a4");
    assert_false(shows(d, "of 2"));
    stop_driver(d);
}

static void numbers_and_coordinates_are_optional(void **state)
{
    (void)state;
    driver *d = start_example();
    assert_false(shows(d, "21") || shows(d, "e5"));
    switch_setting(d, "Move numbers");
    switch_setting(d, "Coordinates");
    assert_true(glms_vec2_distance(place_of_text(d, "21"), place_of_point(d, "a4")) < 4);
    assert_true(glms_vec2_distance(place_of_text(d, "e5"), place_of_point(d, "e5")) < 4);
    stop_driver(d);
}

static void words_that_have_no_room_are_one_click_away(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_TRI, 19, TRI_STYLE_HEX));
    tri_game *game = make_game(TRI_KIND_TRI, 19, TRI_STYLE_HEX);
    for (int move = 0; move < 39; move++)
        if (move % 3 < 2)
            tri_game_play_as(game, TRI_BLACK, move, NULL);
    drop_game(d, game);
    app_resize(d->app, 3800, 1400, 1);
    assert_shows(d, "ak-al");
    assert_false(shows(d, "All…"));
    app_resize(d->app, 640, 480, 1);
    assert_false(shows(d, "ak-al"));
    click_text(d, "All…");
    press_key(d, KEY_END);
    assert_shows(d, "ak-al");
    stop_driver(d);
}

static void note_commands(driver *d, bool *seen)
{
    assert_readable(d);
    const widgets *w = widgets_of(d);
    for (int i = 0; i < w->count; i++)
        if (is_reachable(&w->items[i]) && w->items[i].request.to == TO_COMMAND)
            seen[w->items[i].request.action.kind] = true;
}

/* A drag does what the keys that turn the globe do, and Settings steps to the normal size. */
static void every_command_has_a_button_on_a_phone(void **state)
{
    (void)state;
    launch start = launch_game(TRI_KIND_TRI, 5, TRI_STYLE_HEX);
    start.play.clock = (tri_time_control){3600, 0};
    start.has_network = true;
    driver *d = start_driver(start);
    app_resize(d->app, 360, 640, 1);
    bool seen[COMMAND_COUNT] = {[DO_TURN_LEFT] = true, true, true, true, [DO_NORMAL_SIZE] = true};
    /* These are for keys and screen readers: a finger and an eye have the board itself. */
    for (int id = 0; id < COMMAND_COUNT; id++)
        seen[id] |= id == DO_BOARD || command_of(id).request.to == TO_READING;
    note_commands(d, seen);
    drop_game(d, read_game("(;GM[Tri]SZ[5]TM[60](;B[a1])(;B[a2]))"));
    use_menu(d, "Start the clock");
    const int keys[] = {KEY_NONE,  CTRL | 'l', KEY_F10,   KEY_RIGHT,
                        KEY_RIGHT, KEY_RIGHT,  KEY_RIGHT, KEY_ESCAPE};
    for (int i = 0; i < TRI_COUNT(keys); i++) {
        press_key(d, keys[i]);
        note_commands(d, seen);
    }
    press_key(d, CTRL | 'l');
    use_menu(d, "Settings");
    note_commands(d, seen);
    for (int id = 0; id < COMMAND_COUNT; id++) {
        if (!seen[id])
            fail_msg("%s has no button", command_of(id).label);
        assert_true(!command_of(id).key || (int)command_for_key(command_of(id).key) == id);
    }
    press_key(d, KEY_ESCAPE);
    press_key(d, KEY_F1);
    click_text(d, "Keys");
    click_text(d, "Game");
    press_key(d, KEY_END);
    assert_shows(d, "Ctrl+Q");
    stop_driver(d);
}

static void a_new_stone_lights_no_group_until_the_mouse_comes_back(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    vec2s at = place_of_point(d, "c4");
    click_at(d, at);
    hover(d, v2(at.x + 2, at.y));
    assert_int_equal(count_ink(settle(d), SHAPE_POLYGON, dark_theme.wash), 0);
    press_key(d, CTRL | 'z');
    assert_shows(d, "c4 has its twin");
    press_key(d, CTRL | 'y');
    hover(d, place_of_point(d, "d4"));
    hover(d, at);
    assert_int_equal(count_ink(settle(d), SHAPE_POLYGON, dark_theme.wash), 1);
    assert_shows(d, "To win with this stone, Black must join c4 to its twin c4' in the south");
    stop_driver(d);
}

static void hex_is_spoken_of_as_hex(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    press_key(d, CTRL | 'g');
    click_text(d, "New game");
    tab_to(d, "Classic Hex");
    press_key(d, KEY_ENTER);
    click_text(d, "Swap rule (recommended)");
    click_text(d, "Start");
    assert_int_equal(app_settings(d->app)->view, TRI_VIEW_NORTH);
    type_moves(d, "g4");
    click_text(d, "Take the stone");
    assert_shows(d, "now white, and mirrored to d7");
    press_key(d, KEY_ESCAPE);
    hover(d, place_of_point(d, "g4"));
    assert_shows(d, "g4 is in column g and row 4");
    press_key(d, ' ');
    click_point(d, "d7'");
    assert_shows(d, "The point d7' is occupied");
    use_menu(d, "Resign");
    assert_false(shows(d, "Must join"));
    stop_driver(d);
}

static void new_game_leads_to_a_friend_with_the_chosen_board(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    press_key(d, CTRL | 'n');
    type_text(d, "9");
    click_text(d, "Play a friend");
    assert_shows(d, "By links, at leisure");
    assert_int_equal(tri_game_size(own_game(d)), 9);
    stop_driver(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_win_is_announced_and_diamond_takes_it_away),
        scratch_test(wrong_clicks_and_names_place_nothing),
        scratch_test(the_preview_has_the_colour_that_will_be_played),
        scratch_test(a_stone_or_a_word_lights_its_group_and_the_mirror),
        scratch_test(new_game_takes_more_than_a_stray_click),
        scratch_test(a_sitting_by_keyboard_with_swap_resignation_and_rematch),
        scratch_test(variations_are_chosen_promoted_commented_and_deleted),
        scratch_test(numbers_and_coordinates_are_optional),
        scratch_test(words_that_have_no_room_are_one_click_away),
        scratch_test(every_command_has_a_button_on_a_phone),
        scratch_test(a_new_stone_lights_no_group_until_the_mouse_comes_back),
        scratch_test(hex_is_spoken_of_as_hex),
        scratch_test(new_game_leads_to_a_friend_with_the_chosen_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
