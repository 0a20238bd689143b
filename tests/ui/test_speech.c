/* What a screen reader is told, and what it can do. */
#include "channel.h"
#include "listening.h"
#include "threads.h"

#include <unistd.h>

static driver *listening_to(launch start)
{
    driver *d = start_driver(start);
    listen_to(d);
    return d;
}

static driver *after(const char *moves)
{
    driver *d = start_driver(launch_game(TRI_KIND_TRI, 5, TRI_STYLE_HEX));
    type_moves(d, moves);
    listen_to(d);
    return d;
}

static const char *reply_to_key(driver *d, int code)
{
    listen_to(d);
    press_key(d, code);
    return listen_to(d);
}

static const char *reply_to_move(driver *d, const char *name)
{
    listen_to(d);
    type_moves(d, name);
    return listen_to(d);
}

static void go_to(driver *d, const char *name)
{
    press_key(d, CTRL | 'd');
    type_text(d, name);
    press_key(d, KEY_ESCAPE);
}

#define ALMOST_WON "c a1 c1 a2 c2 a3 c3 a4 c4 e1"

static void the_start_names_the_game_and_the_way_to_the_board(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    const char *heard = listen_to(d);
    assert_mentions(heard, "size 7. The board is empty. Black to move. Tab goes to the board");
    assert_string_equal(listen_to(d), "");
    stop_driver(d);
}

static void a_move_is_two_words_and_walking_is_silent(void **state)
{
    (void)state;
    driver *d = after("");
    assert_string_equal(reply_to_move(d, "c4"), "Black: c4");
    assert_string_equal(reply_to_key(d, KEY_TAB),
                        "The arrows walk, Enter plays, and the digits read");
    assert_string_equal(reply_to_key(d, KEY_UP), "");
    assert_string_equal(reply_to_key(d, KEY_ENTER), "White: c2");
    assert_string_equal(reply_to_key(d, CTRL | 'z'), "Taken off: c2");
    stop_driver(d);
}

static void the_computers_move_is_spoken(void **state)
{
    (void)state;
    launch start = launch_game(TRI_KIND_TRI, 5, TRI_STYLE_HEX);
    start.simulations = 4;
    give_seat(&start, TRI_WHITE, 1);
    driver *d = listening_to(start);
    reply_to_move(d, "c3");
    await_computer(d);
    assert_mentions(listen_to(d), tri_game_move_name(own_game(d), tri_game_last_move(own_game(d))));
    stop_driver(d);
}

static void a_named_player_is_called_by_name(void **state)
{
    (void)state;
    driver *d = after("");
    drop_game(d, read_game("(;GM[Tri]SZ[5]PB[Ada]PW[Ben])"));
    assert_string_equal(reply_to_move(d, "c4"), "Ada: c4");
    assert_string_equal(reply_to_key(d, '3'), "Ada: c4. Ben to move");
    stop_driver(d);
}

static void a_threat_is_announced_without_its_place(void **state)
{
    (void)state;
    driver *d = after("c a1 c1 a2 c2 a3 c3 a4");
    assert_string_equal(reply_to_move(d, "c4"), "Black: c4. Black threatens to win");
    stop_driver(d);
}

static void a_win_is_read_as_its_path(void **state)
{
    (void)state;
    driver *d = after(ALMOST_WON);
    assert_mentions(reply_to_move(d, "c5"),
                    "Black: c5. Black wins. Path: c, c1, c2, c3, c4, c5, capital C");
    stop_driver(d);
}

static void a_win_in_a_flat_game_names_no_side(void **state)
{
    (void)state;
    driver *d = listening_to(launch_game(TRI_KIND_HEX, 2, TRI_STYLE_HEX));
    type_moves(d, "a1 b1");
    assert_mentions(reply_to_move(d, "a2"), "Black: a2. Black wins. Path: a1, a2. ");
    stop_driver(d);
}

static void the_digits_read_the_point(void **state)
{
    (void)state;
    driver *d = after("c d1 c1");
    go_to(d, "c1");
    assert_string_equal(reply_to_key(d, '1'), "Black: c. White: d1. Empty: b1, b2, c2, d");
    assert_string_equal(reply_to_key(d, '2'), "Twin: c1' south. Word: c. Group: c, c1");
    stop_driver(d);
}

static void the_digits_read_the_game(void **state)
{
    (void)state;
    driver *d = after(ALMOST_WON " d");
    assert_string_equal(reply_to_key(d, '3'), "Black: d. White to move");
    assert_string_equal(reply_to_key(d, '4'),
                        "Black: c, d, c1, c2, c3, c4. Word: capital C, capital D. Word: c, d");
    assert_string_equal(reply_to_key(d, '5'), "White: a1, e1, a2, a3, a4");
    assert_mentions(reply_to_key(d, '6'), "Black needs 1: ");
    assert_string_equal(reply_to_key(d, '7'), "This game has no clock");
    assert_shows(d, "This game has no clock");
    stop_driver(d);
}

static void a_digit_after_a_letter_is_part_of_the_name(void **state)
{
    (void)state;
    driver *d = after("");
    type_text(d, "c");
    assert_string_equal(reply_to_key(d, '4'), "");
    stop_driver(d);
}

static driver *on_the_clock(void)
{
    launch start = launch_game(TRI_KIND_TRI, 5, TRI_STYLE_HEX);
    start.play.clock = (tri_time_control){120, 0};
    driver *d = listening_to(start);
    type_moves(d, "c3");
    return d;
}

static void low_time_and_a_loss_on_time_are_announced(void **state)
{
    (void)state;
    driver *d = on_the_clock();
    assert_mentions(reply_to_key(d, '7'), "Black: 2:00. White: 1:");
    app_wake(d->app, d->now = 125);
    assert_mentions(listen_to(d), "White is low on time: 0:");
    app_wake(d->app, d->now += 60);
    assert_mentions(listen_to(d), "Black wins on time");
    stop_driver(d);
}

static void a_paused_game_is_not_read(void **state)
{
    (void)state;
    driver *d = on_the_clock();
    assert_mentions(reply_to_key(d, CTRL | SHIFT | 'p'), "Paused");
    assert_string_equal(reply_to_key(d, '4'), "The game is paused: resume it first");
    const access_tree *t = nodes_of(d);
    for (int i = 0; i < t->count; i++)
        assert_int_not_equal(t->nodes[i].role, ROLE_POINT);
    stop_driver(d);
}

static void a_lesson_is_read_with_its_stones_its_rings_and_its_capitals(void **state)
{
    (void)state;
    driver *d = after("");
    start_lessons(d);
    const char *heard = listen_to(d);
    assert_mentions(heard, "Black: d, c1, c2, c4, c5");
    assert_mentions(heard, "d to capital D");
    assert_mentions(heard, "Ringed: c3");
    assert_null(strstr(heard, "capital A move"));
    assert_mentions(reply_to_key(d, '9'), "d to capital D");
    stop_driver(d);
}

static void a_path_is_read_through_the_north_from_its_small_letter(void **state)
{
    (void)state;
    driver *d = after("");
    start_lessons(d);
    assert_mentions(reply_to_move(d, "c3"), "Path: d, c1, c2, c3, c4, c5, capital D");
    stop_driver(d);
}

static void every_wrong_answer_gets_a_reply(void **state)
{
    (void)state;
    driver *d = after("");
    start_lessons(d);
    listen_to(d);
    for (int i = 0; i < 3; i++) {
        const char *heard = reply_to_move(d, "a1");
        assert_mentions(heard, "Not that one");
        assert_null(strstr(heard, "on a ball"));
    }
    stop_driver(d);
}

static void a_puzzle_gives_away_no_way_and_no_threat(void **state)
{
    (void)state;
    driver *d = after("");
    use_menu(d, "Puzzles");
    listen_to(d);
    click_text(d, NC_("puzzles", "Win in one"));
    const char *heard = listen_to(d);
    assert_mentions(heard, "to move");
    assert_null(strstr(heard, "threatens"));
    assert_string_equal(reply_to_key(d, '6'), "The shortest way would be a hint");
    stop_driver(d);
}

static void a_hint_is_spoken_and_its_marks_are_read(void **state)
{
    (void)state;
    launch start = launch_game(TRI_KIND_HEX, 2, TRI_STYLE_HEX);
    start.simulations = 20;
    driver *d = listening_to(start);
    type_moves(d, "a1 b1");
    press_key(d, CTRL | 'i');
    await_computer(d);
    assert_mentions(listen_to(d), "Hint: a2");
    assert_mentions(reply_to_key(d, '8'), "Ringed: a2");
    stop_driver(d);
}

static void a_review_says_when_it_is_ready_and_what_was_wrong(void **state)
{
    (void)state;
    driver *d = listening_to(launch_game(TRI_KIND_HEX, 3, TRI_STYLE_HEX));
    type_moves(d, "a1 b2 a2 a3 c1 c2");
    press_node(d, "Review");
    await_computer(d);
    assert_mentions(listen_to(d), "The review is ready. Turning point: move 1. Black: a1");
    press_node(d, "Next mistake");
    await_computer(d);
    assert_mentions(listen_to(d), "a1");
    stop_driver(d);
}

static void a_result_gives_the_score_and_a_rematch_names_the_new_game(void **state)
{
    (void)state;
    driver *d = after(ALMOST_WON " c5");
    press_node(d, "Rematch");
    assert_mentions(listen_to(d), "swap rule");
    press_key(d, KEY_ENTER);
    assert_mentions(listen_to(d), "The board is empty");
    type_moves(d, ALMOST_WON " c5");
    app_save(d->app);
    assert_mentions(listen_to(d), "1–1");
    stop_driver(d);
}

static void a_theorem_describes_its_picture(void **state)
{
    (void)state;
    driver *d = after("");
    app_request(d->app, REQUEST(TO_SESSION, ACT_ENTER, 2, MODE_THEOREM));
    assert_mentions(listen_to(d), "A map of the world");
    assert_mentions(reply_to_key(d, KEY_RIGHT), "1 °C counts");
    stop_driver(d);
}

/* Their clocks stand, or each would take the other for silent. */
static void await_speech(driver *d, driver *other, const char *part)
{
    for (double give_up = tri_clock() + 60; tri_clock() < give_up; usleep(2000)) {
        app_wake(other->app, other->now);
        app_wake(d->app, d->now);
        app_save(other->app);
        app_save(d->app);
        const access_tree *t = app_access(d->app);
        if (strstr(node_text(t, t->speech), part))
            return;
    }
    fail_msg("\"%s\" was never said", part);
}

static void a_live_games_moves_offers_and_chat_are_spoken(void **state)
{
    (void)state;
    if (!has_network)
        skip();
    launch start = launch_game(TRI_KIND_TRI, 5, TRI_STYLE_HEX);
    start.has_network = true;
    start.play.host = "127.0.0.1:0";
    driver *hosting = start_driver(start);
    use_menu(hosting, "Copy invitation");
    start = plain_launch();
    start.folder = "guest";
    start.has_network = true;
    start.play.join = hosting->clipboard;
    driver *guest = start_driver(start);
    await_speech(guest, hosting, "size 5");
    await_speech(hosting, guest, "You play Black");
    type_moves(hosting, "c3");
    await_speech(guest, hosting, ": c3");
    assert_string_equal(reply_to_move(guest, "b2"), "White: b2");
    await_speech(hosting, guest, "White: b2");
    press_key(guest, CTRL | 'd');
    press_key(hosting, CTRL | 'z');
    await_speech(guest, hosting, "Tab goes to Accept and Decline");
    press_key(guest, KEY_TAB);
    assert_string_equal(focus_name(guest), "Accept");
    press_key(hosting, CTRL | KEY_ENTER);
    type_text(hosting, "Sorry");
    press_key(hosting, KEY_ENTER);
    await_speech(guest, hosting, "Sorry");
    stop_driver(guest);
    stop_driver(hosting);
}

static void the_focus_goes_into_a_dialog_and_comes_back(void **state)
{
    (void)state;
    driver *d = after("");
    press_node(d, "New game");
    const access_tree *t = nodes_of(d);
    const access_node *n = access_find(t, t->focus, 0);
    while (n->role != ROLE_DIALOG && n->parent > 0)
        n = &t->nodes[n->parent];
    assert_int_equal(n->role, ROLE_DIALOG);
    press_key(d, KEY_ESCAPE);
    t = nodes_of(d);
    assert_int_equal(access_find(t, t->focus, 0)->role, ROLE_BUTTON);
    assert_string_equal(focus_name(d), "New game");
    stop_driver(d);
}

static void a_disabled_control_has_its_reason(void **state)
{
    (void)state;
    driver *d = after("c3");
    access_node redo = node_named(d, "Redo");
    assert_true(redo.states & NODE_DISABLED);
    assert_string_equal(node_text(nodes_of(d), redo.description),
                        session_refusal(app_session(d->app), (action){ACT_UNDO, 1}));
    stop_driver(d);
}

static void a_field_is_read_and_edited(void **state)
{
    (void)state;
    driver *d = after("c3");
    press_key(d, CTRL | 'k');
    int id = nodes_of(d)->focus;
    send_event(d, (event){.kind = EVENT_NODE_EDIT, .node = id, .text = "Зоя won", .caret = 3});
    type_text(d, "!");
    const access_tree *t = nodes_of(d);
    assert_string_equal(node_text(t, access_find(t, id, 0)->value), "Зоя! won");
    press_key(d, CTRL | KEY_ENTER);
    assert_string_equal(tri_node_comment(tri_game_current(own_game(d))), "Зоя! won");
    stop_driver(d);
}

static void pressing_a_point_plays_there_unless_a_dialog_covers_it(void **state)
{
    (void)state;
    driver *d = after("");
    int covered = node_named(d, "b2, empty").id;
    press_node(d, "c4', south, empty");
    assert_mentions(listen_to(d), "Black: c4");
    press_key(d, KEY_F1);
    send_event(d, (event){.kind = EVENT_NODE_PRESS, .node = covered});
    assert_title(d, "White to move");
    stop_driver(d);
}

static void my_games_reads_the_chosen_game(void **state)
{
    (void)state;
    driver *d = after("");
    drop_game(d, read_game("(;GM[Tri]SZ[5]PB[Ada]PW[Ben])"));
    type_moves(d, "c3");
    press_key(d, CTRL | SHIFT | 'o');
    char heard[4096];
    snprintf(heard, sizeof heard, "%s", focus_name(d));
    snprintf(heard + strlen(heard), sizeof heard - strlen(heard), "%s", listen_to(d));
    assert_mentions(heard, "Ada, Ben");
    stop_driver(d);
}

static void a_jump_over_many_moves_is_one_new_board_and_no_flood_of_changes(void **state)
{
    (void)state;
    driver *d = after(EXAMPLE_GAME);
    int before = node_named(d, "Board").id;
    press_key(d, KEY_LEFT);
    assert_int_equal(node_named(d, "Board").id, before);
    press_key(d, KEY_HOME);
    assert_int_not_equal(node_named(d, "Board").id, before);
    stop_driver(d);
}

static void a_text_that_is_no_utf8_is_mended(void **state)
{
    (void)state;
    access_tree t = {0};
    access_clear(&t);
    size_t kept = access_keep(&t, "caf\xE9 é");
    assert_string_equal(node_text(&t, kept), "caf\uFFFD é");
    access_free(&t);
}

static void the_arrows_keep_stepping_when_the_focused_button_goes(void **state)
{
    (void)state;
    driver *d = after(ALMOST_WON " c5");
    for (int i = 0; i < 60 && strcmp(focus_name(d), "Review") != 0; i++)
        press_key(d, KEY_TAB);
    assert_string_equal(focus_name(d), "Review");
    assert_mentions(reply_to_key(d, KEY_LEFT), "Button: Back to the game");
    assert_mentions(reply_to_key(d, KEY_LEFT), "Taken off: e1");
    stop_driver(d);
}

static void a_win_is_told_once(void **state)
{
    (void)state;
    driver *d = after(ALMOST_WON);
    assert_null(strstr(reply_to_move(d, "c5"), "joined"));
    assert_shows(d, "joined");
    stop_driver(d);
}

static void a_rematch_can_start_while_looking_back(void **state)
{
    (void)state;
    driver *d = after(ALMOST_WON " c5");
    press_key(d, KEY_LEFT);
    press_key(d, CTRL | 'r');
    assert_mentions(reply_to_key(d, KEY_ENTER), "The board is empty");
    stop_driver(d);
}

static void help_reads_the_keys_of_the_board_first_and_the_others_in_parts(void **state)
{
    (void)state;
    driver *d = after("");
    press_key(d, KEY_F1);
    press_node(d, "Keys");
    const char *heard = listen_to(d);
    assert_mentions(heard, "Read the last move");
    assert_null(strstr(heard, "Zoom in"));
    press_node(d, "View");
    assert_mentions(listen_to(d), "Zoom in");
    stop_driver(d);
}

static void a_lesson_names_its_board_and_so_does_nine(void **state)
{
    (void)state;
    driver *d = listening_to(plain_launch());
    start_lessons(d);
    assert_mentions(listen_to(d), "size 5");
    assert_mentions(reply_to_key(d, '9'), "size 5");
    stop_driver(d);
}

static void the_second_lesson_needs_no_sight(void **state)
{
    (void)state;
    driver *d = after("");
    app_request(d->app, REQUEST(TO_SESSION, ACT_ENTER, 1, MODE_LESSON));
    assert_mentions(listen_to(d), "to c5' south");
    const char *heard = reply_to_move(d, "c");
    assert_mentions(heard, "one unbroken path");
    assert_null(strstr(heard, "Drag"));
    stop_driver(d);
}

static void the_theorems_read_no_hidden_board(void **state)
{
    (void)state;
    driver *d = after("c3");
    app_request(d->app, REQUEST(TO_SESSION, ACT_ENTER, 0, MODE_THEOREM));
    assert_mentions(reply_to_key(d, '2'), "There is no board here");
    stop_driver(d);
}

static void a_slide_keeps_its_winner_to_itself(void **state)
{
    (void)state;
    driver *d = after("");
    app_request(d->app, REQUEST(TO_SESSION, ACT_ENTER, 1, MODE_THEOREM));
    press_key(d, KEY_RIGHT);
    assert_null(strstr(reply_to_key(d, '9'), "Path"));
    assert_mentions(reply_to_key(d, '3'), "The proof has not come to that yet");
    stop_driver(d);
}

static void a_list_has_its_rows_that_are_out_of_sight(void **state)
{
    (void)state;
    driver *d = after(ALMOST_WON);
    app_resize(d->app, 1280, 720, 1);
    press_key(d, CTRL | 'l');
    const access_tree *t = nodes_of(d);
    int rows = 0;
    for (int i = 0; i < t->count; i++)
        rows += t->nodes[i].role == ROLE_ROW;
    assert_int_equal(rows, 11);
    stop_driver(d);
}

static void an_unticked_entry_is_known_as_a_switch(void **state)
{
    (void)state;
    driver *d = after("");
    press_key(d, KEY_F10);
    press_node(d, "Learn");
    assert_int_equal(node_named(d, "Coach").states & (NODE_ON | NODE_IS_SWITCH), NODE_IS_SWITCH);
    assert_false(node_named(d, "Puzzles").states & NODE_IS_SWITCH);
    stop_driver(d);
}

static void a_stepped_value_has_its_title(void **state)
{
    (void)state;
    driver *d = after("");
    press_key(d, CTRL | 'n');
    listen_to(d);
    press_node(d, "A larger board");
    assert_string_equal(listen_to(d), "Size: 6");
    stop_driver(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_start_names_the_game_and_the_way_to_the_board),
        scratch_test(a_move_is_two_words_and_walking_is_silent),
        scratch_test(the_computers_move_is_spoken),
        scratch_test(a_named_player_is_called_by_name),
        scratch_test(a_threat_is_announced_without_its_place),
        scratch_test(a_win_is_read_as_its_path),
        scratch_test(a_win_in_a_flat_game_names_no_side),
        scratch_test(the_digits_read_the_point),
        scratch_test(the_digits_read_the_game),
        scratch_test(a_digit_after_a_letter_is_part_of_the_name),
        scratch_test(low_time_and_a_loss_on_time_are_announced),
        scratch_test(a_paused_game_is_not_read),
        scratch_test(a_lesson_is_read_with_its_stones_its_rings_and_its_capitals),
        scratch_test(a_path_is_read_through_the_north_from_its_small_letter),
        scratch_test(every_wrong_answer_gets_a_reply),
        scratch_test(a_puzzle_gives_away_no_way_and_no_threat),
        scratch_test(a_hint_is_spoken_and_its_marks_are_read),
        scratch_test(a_review_says_when_it_is_ready_and_what_was_wrong),
        scratch_test(a_result_gives_the_score_and_a_rematch_names_the_new_game),
        scratch_test(a_theorem_describes_its_picture),
        scratch_test(a_live_games_moves_offers_and_chat_are_spoken),
        scratch_test(the_focus_goes_into_a_dialog_and_comes_back),
        scratch_test(a_disabled_control_has_its_reason),
        scratch_test(a_field_is_read_and_edited),
        scratch_test(pressing_a_point_plays_there_unless_a_dialog_covers_it),
        scratch_test(my_games_reads_the_chosen_game),
        scratch_test(a_jump_over_many_moves_is_one_new_board_and_no_flood_of_changes),
        scratch_test(a_text_that_is_no_utf8_is_mended),
        scratch_test(the_arrows_keep_stepping_when_the_focused_button_goes),
        scratch_test(a_win_is_told_once),
        scratch_test(a_rematch_can_start_while_looking_back),
        scratch_test(help_reads_the_keys_of_the_board_first_and_the_others_in_parts),
        scratch_test(a_lesson_names_its_board_and_so_does_nine),
        scratch_test(the_second_lesson_needs_no_sight),
        scratch_test(the_theorems_read_no_hidden_board),
        scratch_test(a_slide_keeps_its_winner_to_itself),
        scratch_test(a_list_has_its_rows_that_are_out_of_sight),
        scratch_test(an_unticked_entry_is_known_as_a_switch),
        scratch_test(a_stepped_value_has_its_title),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
