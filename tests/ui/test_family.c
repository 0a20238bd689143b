/* Y, Havannah, Bridg-it, misère and oblong Hex in the window. */
#include "commands/commands.h"
#include "driver.h"
#include "game_rules.h"
#include "listening.h"
#include "readable.h"

#define BEFORE_THE_DRAW "c2 c4 d4 d1 c1 a2 b3 c3 d2 e3 e2 b2 a3 b1 a1 c5 d3 e1"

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
    type_moves(d, BEFORE_THE_DRAW " b4");
    assert_title(d, "Draw");
    assert_shows(d, "1 draw");
    assert_non_null(widget_named(d, "Rematch"));
    use_menu(d, "My games");
    assert_shows(d, "Havannah, size 3 · 19 moves · Draw");
    stop_driver(d);
}

static void every_game_has_hints_and_only_some_have_counts(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    for (int kind = 0; kind < TRI_GAME_COUNT; kind++) {
        const tri_rules *rules = tri_rules_of((tri_kind)kind);
        start_new(d, rules->title);
        type_moves(d, "c1");
        assert_int_equal(tri_game_kind(own_game(d)), kind);
        assert_non_null(widget_named(d, "Hint"));
        assert_int_equal(shows(d, "Needs"), rules->has_counts);
    }
    stop_driver(d);
}

static void new_game_makes_an_oblong_misere_board_that_a_restart_keeps(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_HEX, 5, TRI_STYLE_TILE));
    press_key(d, CTRL | 'n');
    click_text(d, "Misère, series, clock and other terms");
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

/* What a screen reader is told of the last of those moves. */
static void assert_last_move_says(launch start, const char *before, const char *last,
                                  const char *words)
{
    driver *d = start_driver(start);
    type_moves(d, before);
    listen_to(d);
    type_moves(d, last);
    assert_mentions(listen_to(d), words);
    stop_driver(d);
}

static void a_draw_is_spoken_with_its_reason(void **state)
{
    (void)state;
    assert_last_move_says(launch_game(TRI_KIND_HAVANNAH, 3, TRI_STYLE_TILE), BEFORE_THE_DRAW, "b4",
                          "Black: b4. A draw: the board is full, with no ring, bridge or fork");
}

static void a_figure_is_spoken_with_its_name_and_its_cells(void **state)
{
    (void)state;
    const struct {
        tri_kind kind;
        const char *moves, *title, *cells;
    } games[] = {{TRI_KIND_HAVANNAH, "c3 a1 c4 a3 d3 g1 d5 g3 e3 b1 e4",
                  "Black wins. Has a ring: ", "c3, c4, d3, d5, e3, e4"},
                 {TRI_KIND_HAVANNAH, "g2 a1 d4 a2 d2 a3 f2 a4",
                  "White wins. Has a bridge between two corners: ", "a1, a2, a3, a4"},
                 {TRI_KIND_HAVANNAH, "b1 g1 b2 g3 a2 e1 b3 e3 b4 e5 b5",
                  "Black wins. Has a fork of three sides: ", "a2, b1, b2, b3, b4, b5"},
                 {TRI_KIND_Y, "b1 a1 a2 d1 a4 c1 a3",
                  "Black wins. Has a Y that joins all three sides: ", "a2, a3, a4, b1"}};
    for (int i = 0; i < TRI_COUNT(games); i++) {
        driver *d = start_driver(launch_game(games[i].kind, 4, TRI_STYLE_TILE));
        listen_to(d);
        type_moves(d, games[i].moves);
        const char *heard = listen_to(d);
        assert_mentions(heard, games[i].title);
        const char *list = strstr(heard, games[i].title) + strlen(games[i].title);
        assert_int_equal(strcspn(list, "."), strlen(games[i].cells));
        for (size_t at = 0; at < strlen(games[i].cells); at += 4)
            assert_mentions(list, ((char[]){games[i].cells[at], games[i].cells[at + 1], 0}));
        stop_driver(d);
    }
}

static void a_misere_result_says_who_has_joined(void **state)
{
    (void)state;
    const tri_kind kinds[] = {TRI_KIND_MISERE_HEX, TRI_KIND_MISERE_Y};
    for (int i = 0; i < TRI_COUNT(kinds); i++)
        assert_last_move_says(launch_game(kinds[i], 3, TRI_STYLE_TILE), "a1 b1 a2 b2", "a3",
                              "White wins. Black has joined, and loses: ");
}

static void misere_keeps_its_goal_in_sight_when_there_are_words(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_MISERE_TRI, 5, TRI_STYLE_HEX));
    type_moves(d, "a e b f");
    assert_shows(d, "Must not join twins AB");
    app_resize(d->app, 360, 640, 1);
    assert_shows(d, "Must not join");
    assert_readable_in_every_window(d);
    stop_driver(d);
}

static void a_misere_picture_says_that_it_is_one(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_MISERE_Y, 3, TRI_STYLE_TILE));
    type_moves(d, "a1 b1 a2 b2 a3");
    press_key(d, CTRL | SHIFT | 'e');
    click_text(d, "Copy SVG");
    assert_mentions(d->clipboard, "Misère: whoever joins, loses. White wins");
    stop_driver(d);
}

static void misere_promises_the_first_move_no_advantage(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_MISERE_HEX, 3, TRI_STYLE_TILE));
    type_moves(d, "a1 b1 a2 b2 a3");
    const int keys[] = {CTRL | 'n', CTRL | 'r'};
    for (int i = 0; i < TRI_COUNT(keys); i++) {
        press_key(d, keys[i]);
        assert_shows(d, "swap rule");
        assert_false(shows(d, "advantage"));
        press_key(d, KEY_ESCAPE);
    }
    stop_driver(d);
}

static void explore_offers_a_filling_only_where_it_has_one_winner(void **state)
{
    (void)state;
    const tri_kind kinds[] = {TRI_KIND_Y, TRI_KIND_HAVANNAH};
    for (int i = 0; i < TRI_COUNT(kinds); i++) {
        driver *d = start_driver(launch_game(kinds[i], 4, TRI_STYLE_TILE));
        press_key(d, CTRL | 'e');
        assert_shows(d, "Play from here");
        assert_int_equal(shows(d, "Fill the rest"), kinds[i] == TRI_KIND_Y);
        stop_driver(d);
    }
}

static void a_hex_win_marks_only_the_two_labels_where_its_line_ends(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_HEX, 3, TRI_STYLE_TILE));
    type_moves(d, "a1 b1 a2 b2 a3");
    const draw_list *list = settle(d);
    int marked = 0;
    for (const shape *s = list->shapes + 1; s < list->shapes + list->shape_count; s++)
        marked += s->kind == SHAPE_TEXT && s[-1].kind == SHAPE_CIRCLE &&
                  glms_vec2_distance(s->at, s[-1].at) < 1;
    assert_int_equal(marked, 2);
    stop_driver(d);
}

static void a_hex_win_shows_nothing_of_its_twin_behind_the_board(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_HEX, 4, TRI_STYLE_TILE));
    type_moves(d, "a1 c1 a2 c2 a3 d3 a4");
    const draw_list *list = settle(d);
    float beyond = place_of_point(d, "b4").x;
    rect board = stage_of(d)->area;
    int joints = 0;
    for (const shape *s = list->shapes; s < list->shapes + list->shape_count; s++)
        if (s->kind == SHAPE_CIRCLE && s->ink == widgets_of(d)->theme->accent &&
            rect_holds(board, s->at)) {
            assert_true(s->at.x < beyond);
            joints++;
        }
    assert_true(joints > 0);
    stop_driver(d);
}

static void nobody_plays_on_a_side_or_a_post(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_HEX, 4, TRI_STYLE_TILE));
    click_point(d, "c");
    assert_shows(d, "Nobody plays on the board's sides");
    start_new(d, NC_("game", "Bridg-it"));
    assert_shows(d, "the gap between two of your posts");
    type_moves(d, "b1");
    assert_shows(d, "b1 is a post");
    click_point(d, "c2");
    assert_shows(d, "c2 is a post");
    click_at(d, glms_vec2_lerp(place_of_point(d, "c2"), place_of_point(d, "c3"), 0.35F));
    assert_int_equal(tri_game_last_move(own_game(d)), tri_game_find_move(own_game(d), "c3"));
    stop_driver(d);
}

static void a_flat_board_refuses_to_start_as_a_globe(void **state)
{
    (void)state;
    launch start = launch_game(TRI_KIND_HAVANNAH, 4, TRI_STYLE_TILE);
    start.look.view = TRI_VIEW_GLOBE;
    driver *d = start_driver(start);
    assert_shows(d, "This board is only shown flat");
    stop_driver(d);
    d = start_driver(launch_game(TRI_KIND_HEX, 4, TRI_STYLE_TILE));
    settle(d);
    assert_true(stage_of(d)->sheets[0].wrap == 0);
    stop_driver(d);
}

static void misere_is_named_and_gives_its_loser_no_star(void **state)
{
    (void)state;
    const tri_kind kinds[] = {TRI_KIND_TRI, TRI_KIND_MISERE_TRI};
    for (int i = 0; i < TRI_COUNT(kinds); i++) {
        driver *d = start_driver(launch_game(kinds[i], 2, TRI_STYLE_HEX));
        type_moves(d, "a1 a b1 b a2 c b2 d e");
        assert_int_equal(shows(d, "Misère Tri"), i);
        assert_int_equal(shows(d, "★"), !i);
        stop_driver(d);
    }
}

static void a_games_own_lesson_comes_first_and_keeps_to_that_game(void **state)
{
    (void)state;
    driver *d = start_driver(launch_game(TRI_KIND_MISERE_Y, 4, TRI_STYLE_TILE));
    use_menu(d, "Lessons");
    assert_true(place_of_text(d, "The other games").y < place_of_text(d, "The game of Tri").y);
    click_text(d, "4.  Misère");
    assert_false(shows(d, "North"));
    press_key(d, KEY_F1);
    assert_shows(d, "How to play misère Hex");
    stop_driver(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(each_guides_game_can_be_clicked_to_its_end),
        scratch_test(a_win_is_named_for_what_it_is),
        scratch_test(a_draw_shows_in_the_title_the_score_and_my_games),
        scratch_test(every_game_has_hints_and_only_some_have_counts),
        scratch_test(new_game_makes_an_oblong_misere_board_that_a_restart_keeps),
        scratch_test(the_globe_gives_way_to_a_flat_board),
        scratch_test(every_command_is_safe_on_every_board),
        scratch_test(the_theorems_open_over_any_game),
        scratch_test(the_cursor_steps_over_a_post_and_stops_at_a_flat_boards_edge),
        scratch_test(a_draw_is_spoken_with_its_reason),
        scratch_test(a_figure_is_spoken_with_its_name_and_its_cells),
        scratch_test(a_misere_result_says_who_has_joined),
        scratch_test(misere_keeps_its_goal_in_sight_when_there_are_words),
        scratch_test(a_misere_picture_says_that_it_is_one),
        scratch_test(misere_promises_the_first_move_no_advantage),
        scratch_test(explore_offers_a_filling_only_where_it_has_one_winner),
        scratch_test(a_hex_win_marks_only_the_two_labels_where_its_line_ends),
        scratch_test(a_hex_win_shows_nothing_of_its_twin_behind_the_board),
        scratch_test(nobody_plays_on_a_side_or_a_post),
        scratch_test(a_flat_board_refuses_to_start_as_a_globe),
        scratch_test(misere_is_named_and_gives_its_loser_no_star),
        scratch_test(a_games_own_lesson_comes_first_and_keeps_to_that_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
