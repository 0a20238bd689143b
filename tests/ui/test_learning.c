/* The lessons, and Explore. */
#include "driver.h"
#include "modes/explore/explore_mode.h"
#include "modes/lesson/lesson_mode.h"
#include "modes/progress.h"

static const lesson_run *lesson_of(const driver *d)
{
    const mode *m = session_mode(app_session(d->app));
    assert_int_equal(m->id, MODE_LESSON);
    return (const lesson_run *)m;
}

static int count_ticks(void)
{
    change c = no_change();
    progress learned = load_progress("store", &c);
    int count = 0;
    for (int tick = 0; tick < MAX_LESSONS; tick++)
        count += has_tick(&learned, tick);
    progress_free(&learned);
    return count;
}

/* For each step that asks for a move: a wrong one, a right one, and what the window then shows
 * that the text claims. The lesson with none is a game. */
static const struct {
    const char *wrong, *right, *then;
} answers[][6] = {
    {{"b3", "c3", "Black wins"}, {"c3", "c1", "Two stones appeared"}, {"a", "b", "glued together"}},
    {{"e", "c", "one unbroken path"}},
    {{"c3", "c5'", "that same South"}, {"c3", "b5'", "Its twin has appeared"}},
    {{"c", "c1", "BE be"}, {"e5", "e4", "BE h H be"}},
    {{"a1", "a4", "★ BEH beh"}},
    {{"c3", "c5'", "has joined BE be"}, {"a1", "c3", "Black wins"}},
    {{"b2", "c3", "fills the gap"}, {"b", "d5'", "Blocked"}},
    {{"d2", "d3", "White has taken one"},
     {"b3", "c3", "cross the equator"},
     {"b", "d", "twice as fast"}},
    {{"d3", "c3", "White has blocked the left"}, {"a1", "d3", "Black wins"}},
    {{"c4", "b4", "White had to block"},
     {"d4", "c4", "that is a ladder"},
     {"e4", "d4", "was a fork"},
     {"e1", "e4", "Black wins"}},
    {{"a1", "b3", "Has joined the two black sides"}},
    {{"a1", "c2", "White has swapped"},
     {"a1", "swap", "It is yours"},
     {"j", "b3", "keeps the weak stone"},
     {"c2", "b", "about even"}},
    {{NULL}},
    {{"e", "c", "Those are the four"},
     {"b2", "b3", "The two answers"},
     {"d1", "d4", "takes the very middle"}},
    {{"a", "d", "five more stones"},
     {"l", "k", "cuts the corner off"},
     {"f", "c3", "gained a move"},
     {"a1", "f", "Black wins"}},
    {{"b", "d", "both its ends"},
     {"c4", "c5'", "both need three"},
     {"e1", "d", "That was a fork"},
     {"a1", "a5", "Black wins"}},
    {{"c3", "d2", "White had to block"},
     {"c1", "d1", "come to the equator"},
     {"c", "d", "blocked in the South"},
     {"b1", "d6'", "come back in"},
     {"f5", "e5", "run into your stone"},
     {"a1", "f4", "Black wins"}},
    {{"d4", "d3", "and so a fork"},
     {"d3", "d4", "blocked the straight way"},
     {"a1", "e3", "Black wins"},
     {"c2", "c3", "Every strong point"}},
    {{"a1", "c3", "Has a Y"}, {"a5", "a1", "Has a Y"}},
    {{"a1", "e4", "Your ring is closed"},
     {"b5", "a4", "two upper corners"},
     {"a4", "b5", "Has a fork"}},
    {{"a5", "c5", "you have won"}, {"e1", "e3", "A good bridge"}},
    {{"a3", "c3", "White had only one cell left"}},
};

static void assert_needs_no_scrolling(driver *d)
{
    settle(d);
    for (int i = 0; i < widgets_of(d)->count; i++)
        assert_false(widgets_of(d)->items[i].scroller && is_reachable(&widgets_of(d)->items[i]));
}

static void pass_what_is_only_read(driver *d)
{
    while (!lesson_current_step(lesson_of(d))->goal && !lesson_is_done(lesson_of(d))) {
        assert_needs_no_scrolling(d);
        press_key(d, KEY_ENTER);
    }
    assert_needs_no_scrolling(d);
}

static void every_lesson_plays_through_and_leaves_the_game_alone(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    type_moves(d, "a1 a2");
    app_save(d->app);
    char *autosave = tri_copy_text(current_game("store"));

    use_menu(d, "Lessons");
    click_text(d, "1.  A move and its twin");
    app_resize(d->app, 1280, 720, 1);
    assert_shows(d, "The aim is to join any point to its twin");
    for (int index = 0; index < TRI_COUNT(answers); index++) {
        const lesson_run *run = lesson_of(d);
        assert_int_equal(run->script.count, TRI_COUNT(answers));
        if (lesson_is_game(run))
            click_text(d, "Skip");
        assert_needs_no_scrolling(d);
        for (int step = 0; !lesson_is_done(run); step++) {
            const char *right = answers[index][step].right;
            int move = tri_game_find_move(shown_game(d), right);
            int stones = count_stones(shown_game(d));
            int reached = run->step;
            click_point(d, answers[index][step].wrong);
            click_point(d, answers[index][step].wrong);
            assert_shows(d, "Not that one.");
            assert_needs_no_scrolling(d);
            assert_int_equal(count_stones(shown_game(d)), stones);
            assert_true(move == TRI_SWAP || run->targets[move]);
            assert_int_equal(tri_game_turn(shown_game(d)), lesson_side(run));
            assert_int_equal(tri_game_winner(shown_game(d)), TRI_EMPTY);
            if (move == TRI_SWAP)
                click_request(d, REQUEST(TO_SESSION, ACT_PLAY, TRI_SWAP));
            else
                click_point(d, right);
            settle(d);
            assert_int_equal(run->step, reached + 1);
            assert_shows(d, "Right.");
            assert_shows(d, answers[index][step].then);
            app_save(d->app);
            assert_string_equal(current_game("store"), autosave);
            pass_what_is_only_read(d);
        }
        press_key(d, KEY_ENTER);
    }
    assert_int_equal(count_ticks(), TRI_COUNT(answers) - 1);
    assert_ptr_equal(shown_game(d), own_game(d));
    assert_stones(shown_game(d), TRI_WHITE, "a2");
    settle(d);
    assert_true(stage_of(d)->sheets[0].role == SHEET_ALONE &&
                stage_of(d)->sheets[0].side == TRI_NORTH);
    free(autosave);
    stop_driver(d);
}

static void a_lesson_holds_the_lens_open_and_leaves_the_setting_alone(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    use_menu(d, "Apron");
    click_text(d, "Learn");
    click_text(d, "2.  Crossing the equator");
    send_event(d, (event){.kind = EVENT_LEAVE});
    settle(d);
    assert_int_equal(stage_of(d)->sheets[0].role, SHEET_ALONE);
    assert_true(lens_holds(stage_of(d)->lens, place_of_point(d, "c5'")));
    assert_true(app_time_to_next_frame(d->app) > 1);
    assert_int_equal(app_settings(d->app)->apron, TRI_APRON_ON);
    click_text(d, "Leave");
    settle(d);
    assert_int_equal(stage_of(d)->sheets[0].role, SHEET_MIDDLE);
    stop_driver(d);
}

static void skip_names_the_answer(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    start_lessons(d);
    click_text(d, "Skip");
    assert_shows(d, "Skipped. A right move is c3.");
    stop_driver(d);
}

static void a_lesson_says_why_it_has_no_tick_and_leads_to_that_step(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    click_text(d, "Learn");
    click_text(d, "9.  The fork");
    type_moves(d, "c3");
    click_text(d, "Skip");
    assert_shows(d, "No tick yet: you skipped step 2.");
    click_text(d, "Try that step");
    type_moves(d, "d3");
    assert_shows(d, "This lesson has its tick.");
    click_text(d, "Back");
    assert_shows(d, "White has blocked the left");
    stop_driver(d);
}

/* Black does as the coach says, or else plays where neither way runs. */
static void play_the_first_game(driver *d, bool well)
{
    while (tri_game_winner(shown_game(d)) == TRI_EMPTY) {
        const outlook *sides = session_outlooks(app_session(d->app));
        const tri_position *position = tri_game_position(shown_game(d));
        int move = TRI_NO_MOVE;
        tri_position_way(position, TRI_BLACK, &move, 1);
        if (sides[0].win_count == 0 && sides[1].win_count > 0)
            move = sides[1].wins[0];
        for (int other = 0, most = 0; !well && other < position->board->move_count; other++) {
            tri_position after = *position;
            tri_position_set(&after, other, TRI_BLACK);
            int worth = 100 + tri_position_way(&after, TRI_BLACK, NULL, 0) -
                        2 * tri_position_way(&after, TRI_WHITE, NULL, 0);
            if (tri_position_at(position, other) == TRI_EMPTY && worth > most) {
                most = worth;
                move = other;
            }
        }
        type_moves(d, tri_game_move_name(shown_game(d), move));
        await_computer(d);
    }
}

static void the_last_lesson_is_a_coached_game_that_leads_on(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    use_menu(d, "Lessons");
    click_text(d, "13.  Your first game");
    assert_shows(d, "on the marked way");
    assert_int_equal(tri_game_seat(shown_game(d), TRI_WHITE).strength, 1);
    play_the_first_game(d, false);
    assert_shows(d, "White has won this time");
    int stones = count_stones(shown_game(d));
    press_key(d, CTRL | 'z');
    assert_int_equal(count_stones(shown_game(d)), stones - 2);
    assert_int_equal(count_ticks(), 0);

    for (int tries = 0; tries < 10 && !lesson_is_done(lesson_of(d)); tries++) {
        click_text(d, "Again");
        play_the_first_game(d, true);
    }
    settle(d);
    assert_non_null(stage_of(d)->unfolded);
    assert_int_equal(count_ticks(), 1);
    assert_false(app_settings(d->app)->coach);
    click_text(d, "Puzzles");
    assert_shows(d, "Fork");
    press_key(d, KEY_ESCAPE);
    click_text(d, "Rated games");
    assert_shows(d, "Geodesic");
    assert_int_equal(count_stones(own_game(d)), 0);
    stop_driver(d);
}

static void help_lists_both_courses_and_opens_a_chapter(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    click_text(d, "Learn");
    assert_shows(d, "The game of Tri 0 of 13");
    assert_shows(d, "The sphere 0 of 5");
    click_text(d, "4.  Strategy stealing");
    assert_int_equal(session_mode(app_session(d->app))->id, MODE_THEOREM);
    stop_driver(d);
}

static void problems_among_games_are_solved_from_the_list_and_open_as_records(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    put_file("club.sgf", "(;GM[11]SZ[3]PB[Ann]PW[Ben];B[a1];W[b2])"
                         "(;GM[11]SZ[3]AB[b1][b2]AW[a3][c1]C[Finish it.];B[b3])");
    drop_path(d, "club.sgf");
    click_text(d, "Solve 1 problem");
    assert_shows(d, "Finish it.");
    click_point(d, "b3");
    click_text(d, "Themes");
    assert_shows(d, "Your problems 1 of 1");
    click_text(d, "Close");
    click_text(d, "Open the record");
    assert_stones(own_game(d), TRI_BLACK, "b1 b2");
    assert_non_null(tri_node_first_child(tri_game_current(own_game(d))));
    stop_driver(d);
}

static void help_has_the_rules_of_the_game_on_the_board(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_HEX, 7, TRI_STYLE_TILE));
    press_key(d, KEY_F1);
    assert_shows(d, "joining the top to the bottom");
    assert_false(shows(d, "twin"));
    stop_driver(d);
    d = start_driver(launch_game(TRI_KIND_TRI, 7, TRI_STYLE_TILE));
    press_key(d, KEY_F1);
    assert_shows(d, "joins any point to its twin");
    assert_false(shows(d, "equator"));
    click_text(d, "More about the game");
    assert_shows(d, "equator");
    stop_driver(d);
}

static void the_lessons_are_in_sight_from_the_first_screen(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    start_lessons(d);
    assert_shows(d, "Lesson 1 of 13");
    click_text(d, "Leave");
    click_point(d, "c4");
    assert_stones(own_game(d), TRI_BLACK, "c4");
    stop_driver(d);
}

static void explore_paints_fills_saves_and_plays_on(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());

    type_moves(d, "a1 a2");
    use_menu(d, "Explore");
    const exploration *e = (const exploration *)session_mode(app_session(d->app));
    press_key(d, CTRL | 'z');
    assert_stones(shown_game(d), TRI_BLACK, "a1");
    click_point(d, "c3");
    click_point(d, "a2");
    click_text(d, "Erase");
    click_point(d, "a1");
    assert_stones(shown_game(d), TRI_BLACK, "a2 c3");
    assert_stones(own_game(d), TRI_BLACK, "a1");

    click_text(d, "Once");
    click_text(d, "1,000 times");
    assert_int_equal(count_stones(shown_game(d)), 65);
    assert_int_equal(e->tally[TRI_BLACK] + e->tally[TRI_WHITE], 1001);
    assert_true(e->tally[TRI_BLACK] > 300 && e->tally[TRI_WHITE] > 200);
    assert_shows(d, "Draws 0");
    click_request(d, REQUEST(TO_SESSION, ACT_PLAY_ON, TRI_BLACK));
    assert_shows(d, "Undo takes the random filling away");
    press_key(d, CTRL | 'z');
    assert_stones(shown_game(d), TRI_BLACK, "a2 c3");

    press_key(d, CTRL | 's');
    press_key(d, KEY_ENTER);
    tri_game *saved = tri_sgf_load("game.trisgf", NULL);
    assert_non_null(saved);
    assert_stones(saved, TRI_BLACK, "a2 c3");
    tri_game_free(saved);
    assert_null(session_document(app_session(d->app))->file.path);

    send_event(d, (event){.kind = EVENT_PRESS, .at = place_of_point(d, "a3")});
    send_event(d, (event){.kind = EVENT_RELEASE, .at = place_of_point(d, "g3")});
    assert_stones(shown_game(d), TRI_BLACK, "a2");
    click_request(d, REQUEST(TO_SESSION, ACT_PLAY_ON, TRI_WHITE));
    assert_shows(d, "The one before is in My games");
    type_moves(d, "g7");
    assert_stones(own_game(d), TRI_WHITE, "g7");
    use_menu(d, "My games");
    press_key(d, KEY_ENTER);
    assert_stones(own_game(d), TRI_WHITE, "a2");
    use_menu(d, "My games");
    assert_shows(d, "Tri, size 7 · Set-up and 1 move");
    assert_shows(d, "Tri, size 7 · 2 moves");
    stop_driver(d);
}

static int count_ends_at(const draw_list *list, vec2s at)
{
    int count = 0;
    for (int i = 0; i < list->shape_count; i++) {
        const shape *item = &list->shapes[i];
        for (int end = 0; end < 2 && item->ink == dark_theme.border; end++)
            count += glms_vec2_distance(list->points[item->first + end], at) < 5;
    }
    return count;
}

/* Two ends in every triangle of two colours, and none elsewhere: curves that close and never meet.
 */
static void on_a_full_board_the_borders_neither_end_nor_touch(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_TRI, 4, TRI_STYLE_HEX));
    press_key(d, CTRL | 'e');
    click_text(d, "Colour borders");
    click_text(d, "Once");
    const draw_list *list = settle(d);
    const sheet *s = &stage_of(d)->sheets[0];
    const tri_position *position = tri_game_position(shown_game(d));
    int mixed_triangles = 0;
    for (int t = 0; t < position->board->triangle_count; t += 2) {
        int sum = 0;
        for (int i = 0; i < 3; i++)
            sum += position->colours[tri_move_of(position->board->triangles[t][i])];
        bool mixed = sum % 3 != 0;
        mixed_triangles += mixed;
        assert_int_equal(count_ends_at(list, sheet_project(s, s->mesh->centres[t]).at), 2 * mixed);
    }
    assert_true(mixed_triangles > 0);
    click_text(d, "Leave");
    assert_false(session_is_on(app_session(d->app), (action){ACT_BORDERS}));
    stop_driver(d);
}

static void a_stroke_paints_one_unbroken_path(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_GEODESIC, 4, TRI_STYLE_HEX));
    press_key(d, CTRL | 'e');
    send_event(d, (event){.kind = EVENT_PRESS, .at = place_of_point(d, "j38")});
    send_event(d, (event){.kind = EVENT_RELEASE, .at = place_of_point(d, "j9")});
    const tri_position *position = tri_game_position(shown_game(d));
    int group = tri_position_group(position, point_named(position->board, "j38"));
    assert_true(group >= 0);
    assert_int_equal(tri_position_group(position, point_named(position->board, "j9")), group);
    stop_driver(d);
}

static void a_finished_lesson_keeps_its_tick(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    start_lessons(d);
    click_text(d, "Next");
    assert_shows(d, "Lesson 1 of 13");
    click_text(d, "Skip");
    assert_shows(d, "You have won!");
    click_text(d, "Next");
    type_moves(d, "c1 b");
    click_text(d, "Next");
    click_point(d, "c");
    stop_driver(d);
    d = start_driver(plain_launch());
    use_menu(d, "Lessons");
    int finished = widget_named(d, "2.  Crossing the equator")->parent;
    int skipped = widget_named(d, "1.  A move and its twin")->parent;
    assert_true(widgets_of(d)->items[finished].on);
    assert_false(widgets_of(d)->items[skipped].on);
    stop_driver(d);
}

static void a_small_window_has_both_halves_of_a_long_word(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_TRI, 19, TRI_STYLE_HEX));
    app_resize(d->app, 640, 480, 1);
    press_key(d, CTRL | 'e');
    for (int move = 0; move < TRI_MAX_EQUATOR; move++)
        type_moves(d, tri_game_move_name(shown_game(d), move));
    assert_shows(d, "★ A-");
    assert_shows(d, "… a-");
    click_request(d, REQUEST(TO_SESSION, ACT_PLAY_ON, TRI_BLACK));
    assert_shows(d, "This position is already won");
    stop_driver(d);
}

static void earlier_has_the_strokes_without_their_filling_and_switches_back(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());

    press_key(d, CTRL | 'e');
    type_moves(d, "a1 a2");
    click_text(d, "Once");
    click_text(d, "Leave");
    press_key(d, CTRL | 'e');
    type_moves(d, "g7");
    click_text(d, "Earlier");
    assert_stones(shown_game(d), TRI_BLACK, "a1 a2");
    click_text(d, "Earlier");
    assert_stones(shown_game(d), TRI_BLACK, "g7");
    stop_driver(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_lesson_plays_through_and_leaves_the_game_alone),
        scratch_test(a_lesson_holds_the_lens_open_and_leaves_the_setting_alone),
        scratch_test(skip_names_the_answer),
        scratch_test(a_lesson_says_why_it_has_no_tick_and_leads_to_that_step),
        scratch_test(the_last_lesson_is_a_coached_game_that_leads_on),
        scratch_test(help_lists_both_courses_and_opens_a_chapter),
        scratch_test(problems_among_games_are_solved_from_the_list_and_open_as_records),
        scratch_test(help_has_the_rules_of_the_game_on_the_board),
        scratch_test(the_lessons_are_in_sight_from_the_first_screen),
        scratch_test(explore_paints_fills_saves_and_plays_on),
        scratch_test(on_a_full_board_the_borders_neither_end_nor_touch),
        scratch_test(a_stroke_paints_one_unbroken_path),
        scratch_test(a_finished_lesson_keeps_its_tick),
        scratch_test(a_small_window_has_both_halves_of_a_long_word),
        scratch_test(earlier_has_the_strokes_without_their_filling_and_switches_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
