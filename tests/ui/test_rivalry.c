/* The swap rule's offer, people, a series and a game's story, as two players meet them. */
#include "driver.h"
#include "readable.h"

#include <math.h>

#define WON_GAME "b c3 b1 c2 c1 d2 d1 b3 e b4 h e2 e3 c4 e4 i d5 b2 a5 d3 a4"

static void type_into(driver *d, const char *name, int index, const char *text)
{
    settle(d);
    const widgets *w = widgets_of(d);
    for (const widget *item = w->items; item < w->items + w->count; item++)
        if (item->field && strcmp(item->name, name) == 0 && index-- == 0) {
            click_at(d, rect_centre(item->box));
            break;
        }
    type_text(d, text);
}

static driver *ann_and_ben(const char *goal)
{
    driver *d = start_driver(plain_launch());
    click_text(d, "New game");
    type_into(d, "Name", 0, "Ann");
    type_into(d, "Name", 1, "Ben");
    if (goal) {
        click_text(d, "Misère, series, clock and other terms");
        click_text(d, goal);
    }
    click_text(d, "Start");
    return d;
}

static void a_series_is_fair_outlasts_a_restart_and_ends_with_a_plaque(void **state)
{
    (void)state;
    driver *d = ann_and_ben("2");
    assert_false(tri_game_swap_rule(own_game(d)));
    type_moves(d, "d4 resign");
    assert_shows(d, "First to 2 · Ann leads 1–0");
    click_text(d, "Next game");
    assert_shows(d, "The first move is a large advantage");
    assert_readable_in_every_window(d);
    click_text(d, "Play with the swap rule");
    stop_driver(d);
    d = start_driver(plain_launch());
    click_text(d, "Fair first moves");
    assert_shows(d, "estimate");
    assert_readable_in_every_window(d);
    type_moves(d, "b");
    click_text(d, "Take the stone");
    assert_shows(d, "Ann has swapped");
    type_moves(d, "resign");
    assert_shows(d, "Ann wins the series 2–0");
    assert_readable_in_every_window(d);
    click_text(d, "New series");
    assert_shows(d, "First to 2 · 0–0");
    assert_true(tri_game_swap_rule(own_game(d)));
    stop_driver(d);
}

static void new_game_goes_on_with_a_series_after_other_games(void **state)
{
    (void)state;
    driver *d = ann_and_ben("3");
    type_moves(d, "d4 resign");
    click_text(d, "Next game");
    click_text(d, "Play with the swap rule");
    use_menu(d, "Rated games");
    click_text(d, "Start");
    click_text(d, "New game");
    click_text(d, "Human");
    type_into(d, "Name", 0, "Ann");
    type_into(d, "Name", 1, "Ben");
    assert_shows(d, "Go on with your series: Ben has Black, at 0–1");
    click_text(d, "Start");
    assert_shows(d, "First to 3 · Ann leads 1–0");
    assert_string_equal(tri_game_player(own_game(d), TRI_BLACK), "Ben");
    assert_true(tri_game_swap_rule(own_game(d)));
    stop_driver(d);
}

static void another_ending_counts_only_when_asked(void **state)
{
    (void)state;
    driver *d = ann_and_ben("2");
    type_moves(d, "d4 resign");
    press_key(d, CTRL | 'z');
    type_moves(d, "c3 resign");
    assert_shows(d, "does not count");
    click_text(d, "Make it count");
    assert_shows(d, "Ben leads 1–0");
    stop_driver(d);
}

static void new_game_says_where_the_swap_rule_is_not_enough(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    click_text(d, "New game");
    click_text(d, "Swap rule (recommended)");
    assert_false(shows(d, "no even first move"));
    type_text(d, "5");
    assert_shows(d, "no even first move");
    click_text(d, "Start");
    assert_int_equal(app_settings(d->app)->swap_rule, TRI_SWAP_ON);
    stop_driver(d);
}

static void a_name_is_offered_again_and_can_be_renamed(void **state)
{
    (void)state;
    driver *d = ann_and_ben(NULL);
    type_moves(d, "d4 resign");
    use_menu(d, "People");
    assert_shows(d, "1–0 against Ben");
    assert_readable_in_every_window(d);
    click_text(d, "Rename or merge");
    settle(d);
    type_text(d, "Zoë");
    press_key(d, KEY_ENTER);
    assert_shows(d, "1–0 against Ben");
    click_text(d, "Games");
    assert_shows(d, "Zoë won");
    press_key(d, KEY_ESCAPE);
    click_text(d, "New game");
    type_into(d, "Name", 0, "");
    press_key(d, CTRL | 'a');
    type_text(d, "z");
    click_text(d, "Zoë");
    click_text(d, "Start");
    assert_string_equal(tri_game_player(own_game(d), TRI_BLACK), "Zoë");
    stop_driver(d);
}

static void someone_else_gets_a_rating_of_their_own(void **state)
{
    (void)state;
    assert_true(tri_folder_make("store", NULL));
    put_file("store/ratings.txt", "version=1\n2026-03-14 tri black 3 won 1050\n");
    driver *d = start_driver(plain_launch());
    use_menu(d, "Rated games");
    assert_shows(d, "Your rating: 1050");
    click_text(d, "Someone else");
    type_text(d, "Ben");
    assert_readable_in_every_window(d);
    press_key(d, KEY_ENTER);
    assert_shows(d, "Your rating: 800");
    click_text(d, "Someone else");
    click_text(d, "Player 1");
    click_text(d, "OK");
    assert_shows(d, "Your rating: 1050");
    stop_driver(d);
}

static void the_story_takes_about_twenty_seconds_and_leaves_the_game_alone(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_TRI, 5, TRI_STYLE_HEX));
    type_moves(d, WON_GAME);
    const tri_node *end = tri_game_current(own_game(d));
    click_text(d, "Story");
    const session *s = app_session(d->app);
    double begun = d->now;
    while (session_wait(s)) {
        double wait = session_time_to_poll(s, d->now);
        app_wake(d->app, d->now += isinf(wait) ? 0.04 : wait + 0.001);
    }
    assert_in_range(lround(d->now - begun), 16, 20);
    assert_shows(d, "The turning point");
    assert_shows(d, "After 21 moves");
    assert_readable_in_every_window(d);
    click_text(d, "Leave");
    assert_ptr_equal(tri_game_current(own_game(d)), end);
    stop_driver(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_series_is_fair_outlasts_a_restart_and_ends_with_a_plaque),
        scratch_test(new_game_goes_on_with_a_series_after_other_games),
        scratch_test(another_ending_counts_only_when_asked),
        scratch_test(new_game_says_where_the_swap_rule_is_not_enough),
        scratch_test(a_name_is_offered_again_and_can_be_renamed),
        scratch_test(someone_else_gets_a_rating_of_their_own),
        scratch_test(the_story_takes_about_twenty_seconds_and_leaves_the_game_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
