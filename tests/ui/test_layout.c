/* Every text can be read, in every shape of window: none is too small, cut off or covered. An
 * argument names the language, if that is not English. */
#include "channel.h"
#include "language.h"
#include "modes/lesson/lesson_mode.h"
#include "readable.h"

#include <string.h>

static const char *language_code = "en";

static int enter_language(void **state)
{
    int status = enter_scratch(state);
    char setting[64];
    tri_format(setting, sizeof setting, "language=%s\n", language_code);
    assert_true(tri_folder_make("store", NULL));
    put_file("store/settings.txt", setting);
    return status;
}

#define language_test(test) cmocka_unit_test_setup_teardown(test, enter_language, leave_scratch)

static void play_at_random(driver *d, board_spec spec, tri_random *random)
{
    tri_game *game = make_game(spec.kind, spec.size, spec.style);
    int moves = tri_board_move_count(tri_game_board(game));
    for (int i = 0; i < moves / 2; i++)
        tri_game_play(game, tri_random_below(random, moves), NULL);
    drop_game(d, game);
}

/* The first drag ends at the north pole, however the globe was tilted. */
static void turn_globe(driver *d, float spin, float tilt)
{
    settle(d);
    vec2s centre = stage_of(d)->sheets[0].centre;
    float radius = stage_of(d)->sheets[0].radius;
    drag(d, (vec2s[]){centre, v2(centre.x, centre.y + 4 * radius)}, 2);
    drag(d, (vec2s[]){centre, v2(0, 0), v2_along(centre, v2(spin, -tilt), radius)}, 3);
}

static void the_text_on_every_board_is_readable(void **state)
{
    (void)state;
    const board_spec boards[] = {
        {TRI_KIND_TRI, 2},      {TRI_KIND_TRI, 5},     {TRI_KIND_TRI, 7},  {TRI_KIND_TRI, 13},
        {TRI_KIND_TRI, 19},     {TRI_KIND_HEX, 11},    {TRI_KIND_HEX, 19}, {TRI_KIND_GEODESIC, 1},
        {TRI_KIND_GEODESIC, 2}, {TRI_KIND_GEODESIC, 4}};
    tri_random random = {1};
    for (int i = 0; i < 3 * TRI_COUNT(boards); i++) {
        board_spec spec = {boards[i / 3].kind, boards[i / 3].size, (tri_style)(i % 3)};
        if (!tri_kind_has_style(spec.kind, spec.style))
            continue;
        driver *d = start_driver(launch_game(spec.kind, spec.size, spec.style));
        play_at_random(d, spec, &random);
        for (int round = 0; round < 16; round++) {
            if (round > 0)
                press_key(d, CTRL | 'l');
            if (round > 0 && round % 2 == 0) {
                switch_setting(d, "Coordinates");
                switch_setting(d, "Move numbers");
            }
            if (round % 4 == 0)
                press_key(d, round < 4 ? ' ' : CTRL | (round < 8 ? 'b' : 'g'));
            /* Seen from near a pole, the labels stand all round the globe's rim. */
            float tilt =
                tri_random_unit(&random) * (round < 12 ? GLM_PIf : 0.3F) * (float)(round < 14);
            if (round >= 8)
                turn_globe(d, tri_random_unit(&random) * 7, tilt);
            send_event(d, (event){.kind = EVENT_LEAVE});
            assert_readable_in_every_window(d);
        }
        press_key(d, CTRL | 'u');
        press_key(d, CTRL | 't');
        assert_readable_in_every_window(d);
        press_key(d, CTRL | 't');
        stop_driver(d);
    }
}

static int count_text(const draw_list *list, const char *text)
{
    int count = 0;
    for (int i = 0; i < list->shape_count; i++)
        count += list->shapes[i].kind == SHAPE_TEXT &&
                 strcmp(list->text + list->shapes[i].first, text) == 0;
    return count;
}

static void labels_give_way_only_in_a_crowd_and_never_those_with_stones(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_TRI, 19, TRI_STYLE_HEX));
    const tri_board *board = tri_game_board(own_game(d));
    for (int point = 0; point < 2 * board->equator_count; point++)
        assert_int_equal(count_text(settle(d), board->names[point]), 1);

    app_resize(d->app, 640, 480, 1);
    press_key(d, CTRL | 'g');
    type_moves(d, "ad");
    const draw_list *list = settle(d);
    assert_int_equal(count_text(list, "ad"), 1);
    assert_int_equal(count_text(list, "ac") + count_text(list, "ae"), 0);
    assert_int_equal(count_text(list, "aa") + count_text(list, "ag"), 2);
    stop_driver(d);
}

static void point_at_everything(driver *d)
{
    const tri_board *board = tri_game_board(shown_game(d));
    for (int point = 0; point < tri_board_point_count(board); point++) {
        hover(d, place_of_point(d, board->names[point]));
        assert_readable(d);
        int pictures = tri_board_zone(board, point) == TRI_EQUATOR ? 2 : 1;
        assert_int_equal(count_text(settle(d), board->names[point]), pictures);
    }
}

static void pointing_names_the_point_and_hides_no_label(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_TRI, 9, TRI_STYLE_HEX));
    app_resize(d->app, 640, 480, 1);
    press_key(d, CTRL | 'b');
    press_key(d, CTRL | 'l');
    point_at_everything(d);
    start_lessons(d);
    click_text(d, "Skip");
    click_text(d, "Next");
    press_key(d, CTRL | 'b');
    point_at_everything(d);
    stop_driver(d);
}

static void every_lesson_is_readable(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    start_lessons(d);
    while (shown_game(d) != own_game(d)) {
        const lesson_run *run = (const lesson_run *)session_mode(app_session(d->app));
        assert_readable_in_every_window(d);
        if (!lesson_current_step(run)->goal) {
            press_key(d, KEY_ENTER);
            continue;
        }
        if (!lesson_is_game(run))
            type_moves(d, "a"); /* a is never the answer */
        assert_readable_in_every_window(d);
        click_text(d, "Skip");
    }
    stop_driver(d);
}

static void every_slide_of_the_theorems_is_readable(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    use_menu(d, "Theorems");
    while (!session_refusal(app_session(d->app), (action){ACT_STEP, 1})) {
        press_key(d, KEY_RIGHT);
        assert_readable_in_every_window(d);
    }
    stop_driver(d);
}

static void messages_panels_and_dialogs_are_readable(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_TRI, 5, TRI_STYLE_HEX));
    assert_readable_in_every_window(d);
    type_moves(d, EXAMPLE_GAME);
    const int keys[] = {
        CTRL | 'l', CTRL | '1',         CTRL | '2', CTRL | 'g',         CTRL | 'z',
        CTRL | '1', CTRL | 'm',         CTRL | 'l', CTRL | 'm',         CTRL | 'e',
        CTRL | 'b', CTRL | 'k',         CTRL | 'e', CTRL | 'n',         KEY_ESCAPE,
        CTRL | 'p', KEY_ESCAPE,         CTRL | 'k', KEY_ESCAPE,         CTRL | 's',
        KEY_ESCAPE, CTRL | 'o',         KEY_ENTER,  KEY_ESCAPE,         CTRL | SHIFT | 'e',
        KEY_ESCAPE, CTRL | 'j',         KEY_ESCAPE, CTRL | SHIFT | 'b', CTRL | 'y',
        CTRL | 'u', CTRL | SHIFT | 'b', KEY_F1};
    for (int i = 0; i < TRI_COUNT(keys); i++) {
        press_key(d, keys[i]);
        assert_readable_in_every_window(d);
    }
    click_text(d, "More about the game");
    assert_readable_in_every_window(d);
    click_text(d, "Keys");
    assert_readable_in_every_window(d);
    click_text(d, "Lessons");
    assert_readable_in_every_window(d);
    stop_driver(d);
}

static void puzzles_ratings_and_reviews_are_readable(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_HEX, 3, TRI_STYLE_HEX));
    type_moves(d, "a1 b2 a2 a3 c1 c2");
    const char *const clicks[] = {"Review",
                                  "Next mistake",
                                  "Try again",
                                  "Show me",
                                  NC_("of puzzles", "Themes"),
                                  NC_("puzzles", "Forks"),
                                  "Show me",
                                  NC_("of puzzles", "Themes"),
                                  NC_("puzzles", "Mixed run")};
    for (int i = 0; i < TRI_COUNT(clicks); i++) {
        click_text(d, clicks[i]);
        send_event(d, (event){.kind = EVENT_LEAVE});
        assert_readable_in_every_window(d);
        await_computer(d);
        assert_readable_in_every_window(d);
    }
    use_menu(d, "Rated games");
    assert_readable_in_every_window(d);
    press_key(d, KEY_ENTER);
    await_computer(d);
    send_event(d, (event){.kind = EVENT_LEAVE});
    assert_readable_in_every_window(d);
    type_moves(d, "resign");
    assert_readable_in_every_window(d);
    stop_driver(d);
}

static void clocks_and_handicaps_are_readable(void **state)
{
    (void)state;
    launch start = launch_game(TRI_KIND_TRI, 7, TRI_STYLE_HEX);
    start.play.clock = (tri_time_control){5400, 30};
    start.play.handicap = 3;
    give_seat(&start, TRI_WHITE, 1);
    driver *d = start_driver(start);
    await_computer(d);
    type_moves(d, "a1");
    const int keys[] = {CTRL | SHIFT | 'b', CTRL | SHIFT | 'b', CTRL | SHIFT | 'p', CTRL | 'n'};
    for (int i = 0; i < TRI_COUNT(keys); i++) {
        press_key(d, keys[i]);
        assert_readable_in_every_window(d);
    }
    press_key(d, KEY_ESCAPE);
    use_menu(d, "Resign");
    assert_readable_in_every_window(d);
    press_key(d, CTRL | 'r');
    assert_readable_in_every_window(d);
    stop_driver(d);
}

static void the_other_engines_are_readable(void **state)
{
    (void)state;
    put_file("store/engines.txt", "1\t600\tMoHex\t./no-such-program\n");
    driver *d = start_driver(plain_launch());
    use_menu(d, "Other engines");
    const char *const clicks[] = {NC_("that an engine answers", "Check"), "Edit"};
    for (int i = 0; i < TRI_COUNT(clicks); i++) {
        click_text(d, clicks[i]);
        send_event(d, (event){.kind = EVENT_LEAVE});
        await_computer(d);
        assert_readable_in_every_window(d);
    }
    press_key(d, KEY_ESCAPE);
    press_key(d, CTRL | 'p');
    click_text(d, NC_("a player: another engine", "Other"));
    send_event(d, (event){.kind = EVENT_LEAVE});
    assert_readable_in_every_window(d);
    stop_driver(d);
}

static void look(driver *d)
{
    send_event(d, (event){.kind = EVENT_LEAVE});
    assert_readable_in_every_window(d);
}

static void every_view_and_the_coach_are_readable(void **state)
{
    (void)state;
    const int keys[] = {CTRL | 't', ' ',        CTRL | 'b', CTRL | 'u',
                        CTRL | 'g', CTRL | 'l', CTRL | 'a'};
    for (tri_kind kind = TRI_KIND_TRI; kind <= TRI_KIND_HEX; kind++) {
        launch start = launch_game(kind, 4, TRI_STYLE_HEX);
        start.simulations = 50;
        start.play.game.swap = true;
        driver *d = start_driver(start);
        type_moves(d, "b2");
        for (int i = 0; i < TRI_COUNT(keys); i++) {
            press_key(d, keys[i]);
            await_computer(d);
            look(d);
        }
        /* In a small window a long hint may lie over the board until the next action. */
        press_key(d, CTRL | 'i');
        await_computer(d);
        assert_readable(d);
        press_key(d, KEY_ESCAPE);
        press_key(d, CTRL | 'z');
        press_key(d, KEY_F1);
        look(d);
        press_key(d, KEY_ESCAPE);
        press_key(d, CTRL | 'l');
        press_key(d, CTRL | 't');
        stop_driver(d);
    }
}

static void the_menu_and_the_settings_are_readable(void **state)
{
    (void)state;
    const char *const groups[] = {"Game", "File", NC_("menu", "View"), "Learn",
                                  NC_("menu: games between two machines", "Friend")};
    launch start = plain_launch();
    start.has_network = true;
    driver *d = start_driver(start);
    click_text(d, "Menu");
    for (int i = 0; i < TRI_COUNT(groups); i++) {
        click_text(d, groups[i]);
        look(d);
    }
    click_text(d, "Settings");
    look(d);
    int index = language_index(language_code);
    click_text(d, index == SYSTEM_LANGUAGE ? NC_("language", "The system's")
                                           : language_at(index).name);
    look(d);
    stop_driver(d);
}

static void opening_and_its_faults_are_readable(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    type_moves(d, "a1 b2");
    put_file("f.sgf", "(;GM[Tri]SZ[5];B[a1];W[b2];B[a1])");
    drop_path(d, "f.sgf");
    look(d);
    put_file("f.sgf", "(;GM[Tri]SZ[5]C[\xE9];B[a1])");
    drop_path(d, "f.sgf");
    click_text(d, "Choose the encoding");
    look(d);
    put_file("f.sgf", "(;GM[Tri]SZ[5]RE[W+Time];AB[b2];W[a1])(;GM[11]SZ[5];B[a1])(;GM[1])");
    drop_path(d, "f.sgf");
    look(d);
    press_key(d, KEY_ENTER);
    look(d);
    use_menu(d, "My games");
    look(d);
    press_key(d, KEY_ESCAPE);
    press_key(d, CTRL | 'k');
    type_text(d, "x");
    press_key(d, KEY_ESCAPE);
    look(d);
    click_text(d, "Discard");
    press_key(d, CTRL | 'e');
    look(d);
    stop_driver(d);
}

static void hosting_and_joining_are_readable(void **state)
{
    (void)state;
    if (!has_network)
        skip();
    launch start = plain_launch();
    start.has_network = true;
    driver *d = start_driver(start);
    type_moves(d, "a1");
    const char *const entries[] = {"Live, through a relay", "Live, on this network", "Join a game"};
    for (int i = 0; i < TRI_COUNT(entries); i++) {
        use_menu(d, "Play a friend");
        look(d);
        click_text(d, entries[i]);
        look(d);
        press_key(d, KEY_ESCAPE);
    }
    stop_driver(d);
    start.play.host = "127.0.0.1:0";
    d = start_driver(start);
    look(d);
    press_key(d, CTRL | KEY_ENTER);
    look(d);
    use_menu(d, "Leave the game");
    look(d);
    stop_driver(d);
}

static void the_move_list_keeps_the_current_move_in_sight_when_it_shrinks(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_TRI, 5, TRI_STYLE_HEX));
    press_key(d, CTRL | 'l');
    type_moves(d, EXAMPLE_GAME);
    app_resize(d->app, 900, 640, 1);
    assert_shows(d, "21 a4");
    press_key(d, CTRL | 'k');
    type_text(d, "One\ntwo\nthree");
    press_key(d, CTRL | KEY_ENTER);
    assert_shows(d, "21 a4");
    stop_driver(d);
}

static void numbers_too_wide_for_their_stones_are_left_out_but_for_the_latest(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_TRI, 19, TRI_STYLE_HEX));
    tri_game *game = make_game(TRI_KIND_TRI, 19, TRI_STYLE_HEX);
    for (int i = 0; i < 120; i++)
        assert_true(tri_game_play(game, tri_game_board(game)->equator_count + 3 * i, NULL));
    drop_game(d, game);
    switch_setting(d, "Move numbers");
    app_resize(d->app, 1920, 1080, 1);
    assert_int_equal(count_text(settle(d), "100"), 1);
    app_resize(d->app, 640, 480, 1);
    assert_int_equal(count_text(settle(d), "100"), 0);
    assert_int_equal(count_text(settle(d), "120"), 1);
    type_moves(d, "b19 c19"); /* side by side */
    assert_int_equal(count_text(settle(d), "122"), 1);
    stop_driver(d);
}

int main(int argc, char **argv)
{
    /* Of an engine, its shell's complaint, languages, files and keys. */
    static const char *const names[] = {
        "MoHex", "not",    "found", "such",   "program", "English",  "Deutsch", "Espa",
        "Fran",  "ais",    "store", "game",   "trisgf",  "autosave", "test",    "mosquitto",
        "org",   "broker", "emqx",  "hivemq", "com",     NULL};
    const struct CMUnitTest of_the_board[] = {
        scratch_test(the_text_on_every_board_is_readable),
        scratch_test(labels_give_way_only_in_a_crowd_and_never_those_with_stones),
        scratch_test(pointing_names_the_point_and_hides_no_label),
        scratch_test(the_move_list_keeps_the_current_move_in_sight_when_it_shrinks),
        scratch_test(numbers_too_wide_for_their_stones_are_left_out_but_for_the_latest),
    };
    const struct CMUnitTest of_messages[] = {
        language_test(every_lesson_is_readable),
        language_test(every_slide_of_the_theorems_is_readable),
        language_test(the_other_engines_are_readable),
        language_test(puzzles_ratings_and_reviews_are_readable),
        language_test(clocks_and_handicaps_are_readable),
        language_test(messages_panels_and_dialogs_are_readable),
        language_test(every_view_and_the_coach_are_readable),
        language_test(the_menu_and_the_settings_are_readable),
        language_test(opening_and_its_faults_are_readable),
        language_test(hosting_and_joining_are_readable),
    };
    if (argc < 2)
        return cmocka_run_group_tests(of_the_board, NULL, NULL) +
               cmocka_run_group_tests(of_messages, NULL, NULL);
    language_code = argv[1];
    language_start(PROGRAMS);
    if (!language_use(language_code)) {
        print_error("The language %s has no catalog, or this system cannot use it\n",
                    language_code);
        return EXIT_FAILURE;
    }
    if (strcmp(language_code, "pseudo") == 0)
        expect_pseudo_language(names);
    return cmocka_run_group_tests(of_messages, NULL, NULL);
}
