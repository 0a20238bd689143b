/* Every text can be read, in every shape of window: none is too small, cut off or covered. */

#include "modes/lesson_mode.h"
#include "readable.h"

#include <string.h>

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
    app_resize(d->app, MIN_WIDTH, MIN_HEIGHT, 1);
    for (int point = 0; point < 2 * board->equator_count; point++)
        assert_int_equal(count_text(settle(d), board->names[point]), 1);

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
    app_resize(d->app, MIN_WIDTH, MIN_HEIGHT, 1);
    press_key(d, CTRL | 'b');
    press_key(d, CTRL | 'l');
    point_at_everything(d);
    click_text(d, "Take the lessons");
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
    click_text(d, "Take the lessons");
    while (shown_game(d) != own_game(d)) {
        const lesson_run *run = (const lesson_run *)session_mode(app_session(d->app));
        assert_readable_in_every_window(d);
        if (!*lesson_current_step(run)->goal) {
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
    const char *const clicks[] = {"Review",  "Next mistake", "Try again",
                                  "Show me", "Themes",       "Forks"};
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
    assert_true(tri_folder_make("store", NULL));
    put_file("store/engines.txt", "1\t600\tMoHex\t./no-such-program\n");
    driver *d = start_driver(plain_launch());
    use_menu(d, "Other engines");
    const char *const clicks[] = {"Check", "Edit"};
    for (int i = 0; i < TRI_COUNT(clicks); i++) {
        click_text(d, clicks[i]);
        send_event(d, (event){.kind = EVENT_LEAVE});
        await_computer(d);
        assert_readable_in_every_window(d);
    }
    press_key(d, KEY_ESCAPE);
    press_key(d, CTRL | 'p');
    click_text(d, "Other");
    send_event(d, (event){.kind = EVENT_LEAVE});
    assert_readable_in_every_window(d);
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
    assert_shows(d, "21 ✎ a4");
    stop_driver(d);
}

static void numbers_too_wide_for_their_stones_are_left_out_but_for_the_latest(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_TRI, 19, TRI_STYLE_HEX));
    tri_game *game = make_game(TRI_KIND_TRI, 19, TRI_STYLE_HEX);
    for (int i = 0; i < 120; i++)
        assert_true(tri_game_play(game, TRI_MAX_EQUATOR + 3 * i, NULL));
    drop_game(d, game);
    click_text(d, "Apron");
    switch_setting(d, "Move numbers");
    assert_int_equal(count_text(settle(d), "100"), 1);
    app_resize(d->app, MIN_WIDTH, MIN_HEIGHT, 1);
    assert_int_equal(count_text(settle(d), "100"), 0);
    assert_int_equal(count_text(settle(d), "120"), 1);
    type_moves(d, "b19 c19"); /* side by side */
    assert_int_equal(count_text(settle(d), "122"), 1);
    stop_driver(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_text_on_every_board_is_readable),
        scratch_test(labels_give_way_only_in_a_crowd_and_never_those_with_stones),
        scratch_test(pointing_names_the_point_and_hides_no_label),
        scratch_test(every_lesson_is_readable),
        scratch_test(every_slide_of_the_theorems_is_readable),
        scratch_test(the_move_list_keeps_the_current_move_in_sight_when_it_shrinks),
        scratch_test(the_other_engines_are_readable),
        scratch_test(puzzles_ratings_and_reviews_are_readable),
        scratch_test(clocks_and_handicaps_are_readable),
        scratch_test(messages_panels_and_dialogs_are_readable),
        scratch_test(numbers_too_wide_for_their_stones_are_left_out_but_for_the_latest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
