/* Y, Havannah, Bridg-it, misère and oblong Hex in the window. */
#include "commands/commands.h"
#include "driver.h"
#include "game_rules.h"

#define DRAWN_GAME "c2 c4 d4 d1 c1 a2 b3 c3 d2 e3 e2 b2 a3 b1 a1 c5 d3 e1 b4"

static void start_new(driver *d, const char *title)
{
    press_key(d, CTRL | 'n');
    click_text(d, title);
    click_text(d, NC_("a game", "Start"));
}

static void each_guides_game_can_be_clicked_to_its_end(void **state)
{
    (void)state;
    tri_kind kind;
    for (int i = 0; tri_nth_kind(i, &kind); i++) {
        const tri_guide *guide = tri_rules_of(kind)->guide;
        if (tri_rules_of(kind)->has_twins)
            continue;
        driver *d = start_driver(launch_game(kind, guide->size, tri_rules_of(kind)->style));
        for (const char *const *move = guide->moves; *move; move++)
            click_point(d, *move);
        assert_title(d, tri_kind_is_misere(kind) ? "White wins" : "Black wins");
        stop_driver(d);
    }
}

static void a_win_is_named_for_what_it_is(void **state)
{
    (void)state;
    const char *const games[][2] = {{"c3 a1 c4 a3 d3 g1 d5 g3 e3 b1 e4", "Has a ring"},
                                    {"a1 d4 a2 d2 a3 f2 a4", "Has a bridge between two corners"},
                                    {"b1 g1 b2 g3 a2 e1 b3 e3 b4 e5 b5", "Has a fork"}};
    for (int i = 0; i < TRI_COUNT(games); i++) {
        driver *d = start_driver(launch_game(TRI_KIND_HAVANNAH, 4, TRI_STYLE_TILE));
        type_moves(d, games[i][0]);
        assert_shows(d, games[i][1]);
        stop_driver(d);
    }
}

static void a_draw_shows_in_the_title_the_score_and_my_games(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_HAVANNAH, 3, TRI_STYLE_TILE));
    type_moves(d, DRAWN_GAME);
    assert_title(d, "Draw");
    assert_shows(d, "1 draw");
    assert_non_null(widget_named(d, "Rematch"));
    use_menu(d, "My games");
    assert_shows(d, "Havannah, size 3 · 19 moves · Draw");
    stop_driver(d);
}

static void the_computer_is_offered_only_where_it_plays(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    for (int kind = 0; kind < TRI_GAME_COUNT; kind++) {
        const tri_rules *rules = tri_rules_of((tri_kind)kind);
        start_new(d, rules->title);
        type_moves(d, "c1");
        assert_int_equal(tri_game_kind(own_game(d)), kind);
        assert_int_equal(widget_named(d, "Hint") != NULL, rules->has_computer);
        assert_int_equal(shows(d, "Needs"), rules->has_counts);
    }
    stop_driver(d);
}

static void new_game_makes_an_oblong_misere_board_that_a_restart_keeps(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_HEX, 5, TRI_STYLE_TILE));
    press_key(d, CTRL | 'n');
    click_text(d, "Series, style, clock and other terms");
    click_text(d, "One row fewer");
    click_text(d, "Misère: whoever joins, loses");
    assert_false(shows(d, "Swap rule"));
    click_text(d, NC_("a game", "Start"));
    type_moves(d, "e4");
    stop_driver(d);
    d = start_driver(plain_launch());
    assert_int_equal(tri_game_kind(own_game(d)), TRI_KIND_MISERE_HEX);
    assert_int_equal(tri_game_size(own_game(d)), tri_size_of(5, 4));
    stop_driver(d);
}

static void the_globe_gives_way_to_a_flat_board(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_HEX, 5, TRI_STYLE_TILE));
    click_request(d, REQUEST(TO_COMMAND, DO_VIEW + TRI_VIEW_GLOBE));
    settle(d);
    assert_true(stage_of(d)->sheets[0].wrap == 1);
    start_new(d, NC_("game", "Havannah"));
    settle(d);
    assert_true(stage_of(d)->sheets[0].wrap == 0);
    stop_driver(d);
}

static void the_cursor_steps_over_a_post_and_stops_at_a_flat_boards_edge(void **state)
{
    (void)state;
    const struct {
        tri_kind kind;
        int steps;
        const char *reached;
    } walks[] = {{TRI_KIND_BRIDGIT, 1, "e3"}, {TRI_KIND_HAVANNAH, 3, "c5"}};
    for (int i = 0; i < TRI_COUNT(walks); i++) {
        driver *d = start_driver(launch_game(walks[i].kind, 3, TRI_STYLE_TILE));
        for (int tabs = 0; tabs < 30 && !(widget_focused(widgets_of(d)) &&
                                          widget_focused(widgets_of(d))->role == ROLE_BOARD);
             tabs++)
            press_key(d, KEY_TAB);
        for (int step = 0; step < walks[i].steps; step++)
            press_key(d, KEY_RIGHT);
        press_key(d, KEY_ENTER);
        assert_stones(own_game(d), TRI_BLACK, walks[i].reached);
        stop_driver(d);
    }
}

/* The edges of each game's sizes, which the random events seldom reach. */
static void every_command_is_safe_on_every_board(void **state)
{
    (void)state;
    const int boards[][3] = {{TRI_KIND_Y, 2, 2},         {TRI_KIND_HAVANNAH, 3, 3},
                             {TRI_KIND_BRIDGIT, 2, 2},   {TRI_KIND_HEX, 1, 1},
                             {TRI_KIND_HEX, 1, 4},       {TRI_KIND_MISERE_TRI, 2, 2},
                             {TRI_KIND_MISERE_HEX, 2, 2}};
    for (int i = 0; i < TRI_COUNT(boards); i++) {
        tri_kind kind = (tri_kind)boards[i][0];
        driver *d =
            start_driver(launch_game(kind, tri_size_of(boards[i][1], boards[i][2]), TRI_STYLE_HEX));
        type_moves(d, "a1");
        for (int id = 0; id < DO_OPEN; id++) {
            if (command_of(id).key != KEY_NONE)
                press_key(d, command_of(id).key);
            settle(d);
            press_key(d, KEY_ESCAPE);
        }
        assert_int_equal(tri_game_kind(own_game(d)), kind);
        stop_driver(d);
    }
}

static void the_theorems_open_over_any_game(void **state)
{
    (void)state;
    const int boards[][3] = {{TRI_KIND_HAVANNAH, 3, 3},
                             {TRI_KIND_BRIDGIT, 3, 3},
                             {TRI_KIND_HEX, 1, 1},
                             {TRI_KIND_HEX, 3, 4},
                             {TRI_KIND_MISERE_TRI, 3, 3}};
    for (int i = 0; i < TRI_COUNT(boards); i++) {
        driver *d = start_driver(launch_game(
            (tri_kind)boards[i][0], tri_size_of(boards[i][1], boards[i][2]), TRI_STYLE_HEX));
        use_menu(d, "Theorems");
        click_text(d, "Exactly one winner");
        assert_int_equal(tri_game_kind(shown_game(d)), TRI_KIND_TRI);
        stop_driver(d);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(each_guides_game_can_be_clicked_to_its_end),
        scratch_test(a_win_is_named_for_what_it_is),
        scratch_test(a_draw_shows_in_the_title_the_score_and_my_games),
        scratch_test(the_computer_is_offered_only_where_it_plays),
        scratch_test(new_game_makes_an_oblong_misere_board_that_a_restart_keeps),
        scratch_test(the_globe_gives_way_to_a_flat_board),
        scratch_test(every_command_is_safe_on_every_board),
        scratch_test(the_theorems_open_over_any_game),
        scratch_test(the_cursor_steps_over_a_post_and_stops_at_a_flat_boards_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
