/* Studying a game: side variations, the tree, marks, information and comments. */
#include "driver.h"
#include "panels/tree_layout.h"

static char *copied(driver *d)
{
    press_key(d, CTRL | 'c');
    return d->clipboard;
}

static void assert_main_line(driver *d, const char *black, const char *white)
{
    tri_game *game = read_game(copied(d));
    assert_stones(game, TRI_BLACK, black);
    assert_stones(game, TRI_WHITE, white);
    tri_game_free(game);
}

static void a_trial_move_in_an_opened_game_stays_aside_even_after_a_restart(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    drop_game(d, read_game("(;GM[Tri];B[a1];W[a2];B[a3])"));
    press_key(d, KEY_LEFT);
    type_moves(d, "c3");
    assert_shows(d, "This is a side variation");
    stop_driver(d);
    d = start_driver(plain_launch());
    press_key(d, KEY_HOME);
    type_moves(d, "d4 d5");
    assert_stones(own_game(d), TRI_BLACK, "d4");
    assert_main_line(d, "a1 a3", "a2");
    stop_driver(d);
}

static void a_finished_game_keeps_its_main_line_and_an_open_one_follows_the_players(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    type_moves(d, "a1 a2");
    press_key(d, CTRL | 'z');
    type_moves(d, "b2 resign");
    assert_main_line(d, "a1", "b2");
    press_key(d, KEY_HOME);
    type_moves(d, "c3");
    assert_main_line(d, "a1", "b2");
    assert_mentions(copied(d), "RE[W+Resign]");
    stop_driver(d);
}

static void the_wheel_steps_by_whole_notches_but_zooms_the_globe(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    type_moves(d, "a1 a2 a3");
    hover(d, v2(640, 300));
    const float turns[] = {1, 0.4F, 0.4F, 0.4F, -2};
    const int stones[] = {2, 2, 2, 1, 3};
    for (int i = 0; i < TRI_COUNT(turns); i++) {
        send_event(d, (event){.kind = EVENT_WHEEL, .turn = turns[i]});
        assert_int_equal(count_stones(own_game(d)), stones[i]);
    }
    press_key(d, CTRL | 'g');
    send_event(d, (event){.kind = EVENT_WHEEL, .turn = 1});
    assert_int_equal(count_stones(own_game(d)), 3);
    stop_driver(d);
}

static int count_nodes(const tri_node *node)
{
    int count = 0;
    for (; node; node = tri_node_next_sibling(node))
        count += 1 + count_nodes(tri_node_first_child(node));
    return count;
}

/* No node lies on another, or on the branch that runs along the row above a variation's start. */
static void the_tree_gives_every_node_a_place_of_its_own(void **state)
{
    (void)state;
    tri_random random = {5};
    tree_layout tree = {0};
    int widest = 0;
    for (int round = 0; round < 40; round++) {
        tri_game *game = random_game(&random, (board_spec){TRI_KIND_TRI, 4});
        lay_out_tree(&tree, game);
        assert_int_equal(tree.count, count_nodes(tri_game_root(game)));
        assert_ptr_equal(tree.places[tree.current].node, tri_game_current(game));
        for (const tree_place *a = tree.places; a < tree.places + tree.count; a++)
            for (const tree_place *b = tree.places; b < tree.places + tree.count; b++) {
                assert_true(a == b || a->row != b->row || a->column != b->column);
                assert_false(b->row == a->row - 1 && b->column > a->parent_column &&
                             b->column <= a->column);
                if (b->node == tri_node_parent(a->node))
                    assert_true(b->row == a->row - 1 && b->column == a->parent_column);
            }
        widest = tree.columns > widest ? tree.columns : widest;
        tri_game_free(game);
    }
    assert_true(widest > 3);
    free(tree.places);
}

static int count_shapes(driver *d, shape_kind kind, rgba ink)
{
    const draw_list *list = settle(d);
    int count = 0;
    for (int i = 0; i < list->shape_count; i++)
        count += list->shapes[i].kind == kind && list->shapes[i].ink == ink;
    return count;
}

static void a_click_in_the_tree_goes_there_and_a_branch_shows_on_the_board(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    drop_game(d, read_game("(;GM[Tri];B[d4](;W[c4];B[c5])(;W[e4];B[e3]))"));
    tri_node *branch = tri_node_first_child(tri_game_root(own_game(d)));
    tri_node *last = tri_node_first_child(tri_node_next_sibling(tri_node_first_child(branch)));
    press_key(d, CTRL | 'l');
    click_text(d, "Tree");
    click_request(d, REQUEST(TO_SESSION, ACT_GO_TO, .node = last));
    assert_stones(own_game(d), TRI_BLACK, "e3 d4");
    press_key(d, CTRL | 'l');
    assert_int_equal(count_shapes(d, SHAPE_CIRCLE, dark_theme.accent), 0);
    press_key(d, CTRL | 'l');
    click_request(d, REQUEST(TO_SESSION, ACT_GO_TO, .node = branch));
    press_key(d, CTRL | 'l');
    assert_int_equal(count_shapes(d, SHAPE_CIRCLE, dark_theme.accent), 1);
    stop_driver(d);
}

static void each_tool_adds_its_mark_and_takes_it_away(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    type_moves(d, "d4");
    press_key(d, CTRL | 'l');
    const char *const clicks[][3] = {{"Aa", "c3", "d4"}, {"△", "c4", "h"},  {"○", "c5", "c4"},
                                     {"□", "e3", "e3"},  {"✕", "e4", "e5"}, {"↗", "b2", "f5"}};
    for (int i = 0; i < TRI_COUNT(clicks); i++) {
        click_text(d, clicks[i][0]);
        click_point(d, clicks[i][1]);
        click_point(d, clicks[i][2]);
    }
    const char *const written[] = {"LB[c3:A][d4:B]", "TR[h]", "CR[c5][c4]", "MA[e4][e5]",
                                   "AR[b2:f5]"};
    for (int i = 0; i < TRI_COUNT(written); i++)
        assert_mentions(copied(d), written[i]);
    assert_null(strstr(copied(d), "SQ"));
    press_key(d, KEY_ESCAPE);
    click_point(d, "a1");
    assert_int_equal(count_stones(own_game(d)), 2);
    stop_driver(d);
}

static void marks_show_in_every_view(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    drop_game(d, read_game("(;GM[Tri];B[d4]LB[d5:Ωx]AR[c4:e4])"));
    const char *const views[] = {"North", "South", "Both", "Globe", "Unfold"};
    for (int i = 0; i < TRI_COUNT(views); i++) {
        (i < 4 ? click_text : use_menu)(d, views[i]);
        assert_shows(d, "Ωx");
        assert_true(count_shapes(d, SHAPE_POLYGON, dark_theme.accent) > 0);
    }
    press_key(d, KEY_LEFT);
    assert_false(shows(d, "Ωx"));
    stop_driver(d);
}

static void information_is_shown_and_a_wrong_field_changes_none(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    drop_game(d, read_game("(;GM[Tri]EV[Club night]DT[2024-05-01]TM[300];B[d4]BL[291.5])"));
    press_key(d, CTRL | 'l');
    assert_shows(d, "Club night · 2024-05-01 · 5:00");
    assert_shows(d, "4:51 left");
    for (int right = 0; right < 2; right++) {
        press_key(d, CTRL | 'j');
        const char *const texts[] = {"Зоя", "Ben", "Final [1]", right ? "2025-01-02" : "yesterday"};
        for (int i = 0; i < TRI_COUNT(texts); i++) {
            press_key(d, KEY_TAB);
            type_text(d, texts[i]);
        }
        press_key(d, KEY_ENTER);
        assert_true(shows(d, "Game information") != right);
        assert_string_equal(tri_game_player(own_game(d), TRI_BLACK), right ? "Зоя" : "");
        press_key(d, KEY_ESCAPE);
        if (!right)
            click_text(d, "Discard");
    }
    assert_mentions(copied(d), "EV[Final [1\\]]");
    assert_mentions(copied(d), "DT[2025-01-02]");
    stop_driver(d);
}

static void a_comment_is_edited_beside_the_board(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    press_key(d, CTRL | 'k');
    assert_int_equal(count_shapes(d, SHAPE_BOX, dark_theme.veil), 0);
    assert_true(rect_overlap(widget_focused(widgets_of(d))->box, stage_of(d)->area) == 0);
    hover(d, place_of_point(d, "c4"));
    assert_shows(d, "c4");
    stop_driver(d);
}

static void saving_takes_in_the_comment_that_is_open(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    put_file("game.sgf", "(;GM[Tri];B[a1])");
    drop_path(d, "game.sgf");
    press_key(d, CTRL | 'k');
    type_text(d, "Too near the rim");
    press_key(d, CTRL | 's');
    char *text = get_file("game.sgf");
    assert_mentions(text, "B[a1]C[Too near the rim]");
    free(text);
    stop_driver(d);
}

static void a_trial_wins_no_point_and_a_new_main_line_keeps_the_old_result(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    drop_game(d, read_game("(;GM[11]SZ[2]RE[W+R];B[a1];W[b1];B[b2])"));
    press_key(d, KEY_LEFT);
    type_moves(d, "a2");
    assert_title(d, "Black wins");
    assert_int_equal(session_standing(app_session(d->app))->rivalry.wins[0], 0);
    press_key(d, CTRL | 'l');
    click_text(d, "Main line");
    assert_shows(d, "W+Resign is saved as a comment");
    assert_mentions(copied(d), "RE[B+]");
    assert_mentions(copied(d), "B[b2]C[Result: W+Resign]");
    stop_driver(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_trial_move_in_an_opened_game_stays_aside_even_after_a_restart),
        scratch_test(a_finished_game_keeps_its_main_line_and_an_open_one_follows_the_players),
        scratch_test(the_wheel_steps_by_whole_notches_but_zooms_the_globe),
        cmocka_unit_test(the_tree_gives_every_node_a_place_of_its_own),
        scratch_test(a_click_in_the_tree_goes_there_and_a_branch_shows_on_the_board),
        scratch_test(each_tool_adds_its_mark_and_takes_it_away),
        scratch_test(marks_show_in_every_view),
        scratch_test(information_is_shown_and_a_wrong_field_changes_none),
        scratch_test(a_comment_is_edited_beside_the_board),
        scratch_test(saving_takes_in_the_comment_that_is_open),
        scratch_test(a_trial_wins_no_point_and_a_new_main_line_keeps_the_old_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
