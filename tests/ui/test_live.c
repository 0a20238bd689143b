/* A live game between two applications on loopback: the dialogs, offers and chat. */
#include "readable.h"
#include "threads.h"

#include <unistd.h>

static driver *hosting, *joining;

/* What the window's loop does when it is woken. */
static void wake(driver *d)
{
    app_wake(d->app, d->now);
    app_save(d->app);
}

/* No test is about time: this is only where waiting gives up. */
static void await_words(driver *d, const char *part)
{
    for (double give_up = tri_clock() + 60; !shows(d, part) && tri_clock() < give_up;
         usleep(2000)) {
        wake(hosting);
        wake(joining);
    }
    assert_shows(d, part);
}

static driver *start_at(const char *folder)
{
    launch start = launch_game(TRI_KIND_TRI, 5, TRI_STYLE_HEX);
    start.folder = folder;
    start.has_network = true;
    return start_driver(start);
}

static void fill_next_field(driver *d, const char *text)
{
    press_key(d, KEY_TAB);
    while (!widgets_of(d)->focus.field) {
        settle(d);
        press_key(d, KEY_TAB);
    }
    press_key(d, CTRL | 'a');
    type_text(d, text);
    settle(d);
}

static void host_as_ann(void)
{
    hosting = start_at("host");
    use_menu(hosting, "Play a friend");
    click_text(hosting, "Live, on this network");
    assert_readable_in_every_window(hosting);
    type_text(hosting, "Ann");
    fill_next_field(hosting, "127.0.0.1");
    fill_next_field(hosting, "0");
    click_text(hosting, "Host");
    assert_shows(hosting, "Waiting for your guest at 127.0.0.1:");
    assert_readable_in_every_window(hosting);
    click_text(hosting, "Copy invitation");
}

static int meet(void **state)
{
    enter_scratch(state);
    host_as_ann();
    joining = start_at("guest");
    joining->clipboard = tri_copy_text(hosting->clipboard);
    press_key(joining, CTRL | 'v');
    assert_shows(joining, "Join connects to 127.0.0.1:");
    assert_readable_in_every_window(joining);
    type_text(joining, "Bo");
    click_text(joining, "Join");
    await_words(joining, "You play White, and Ann is to move");
    await_words(hosting, "Bo");
    return 0;
}

static int part(void **state)
{
    stop_driver(joining);
    stop_driver(hosting);
    return leave_scratch(state);
}

static void move(driver *d, const char *name)
{
    click_point(d, name);
    await_words(d == hosting ? joining : hosting, "it is your move");
}

static void undo_and_diamond_wait_for_the_other_player(void **state)
{
    (void)state;
    click_point(joining, "b2");
    assert_stones(own_game(joining), TRI_BLACK, "-");
    move(hosting, "c3");
    press_key(hosting, CTRL | 'z');
    await_words(joining, "Ann asks to take back their last move");
    assert_readable_in_every_window(joining);
    assert_readable_in_every_window(hosting);
    click_text(joining, "Decline");
    await_words(hosting, "Bo has declined");
    assert_stones(own_game(hosting), TRI_BLACK, "c3");

    move(joining, "b2");
    press_key(joining, CTRL | 'z');
    await_words(hosting, "Bo asks to take back");
    click_text(hosting, "Accept");
    await_words(joining, "Ann has accepted");
    assert_stones(own_game(hosting), TRI_WHITE, "-");
    assert_stones(own_game(joining), TRI_WHITE, "-");

    click_text(joining, "Tile");
    click_text(hosting, "Diamond");
    await_words(joining, "Ann offers to change to Diamond");
    assert_int_equal(tri_game_style(own_game(hosting)), TRI_STYLE_HEX);
    assert_int_equal(tri_game_style(own_game(joining)), TRI_STYLE_TILE);
    click_text(joining, "Accept");
    await_words(hosting, "Bo has accepted");
    assert_int_equal(tri_game_style(own_game(hosting)), TRI_STYLE_DIAMOND);
    assert_int_equal(tri_game_style(own_game(joining)), TRI_STYLE_DIAMOND);
}

static void hints_come_back_at_the_end_and_a_rematch_exchanges_colours(void **state)
{
    (void)state;
    move(hosting, "c3");
    press_key(joining, CTRL | 'i');
    assert_shows(joining, "no hints or analysis");
    use_menu(joining, "Resign");
    assert_shows(joining, "cannot be taken back");
    click_text(joining, "Resign");
    await_words(hosting, "Bo has resigned");
    assert_title(hosting, "Black wins");
    await_words(joining, "The game is over");
    press_key(hosting, CTRL | 'r');
    click_text(hosting, "Play with the swap rule");
    await_words(joining, "Ann offers a rematch. You would play Black. It has the swap rule.");
    assert_null(session_refusal(app_session(joining->app), (action){ACT_REVIEW}));
    assert_readable_in_every_window(joining);
    click_text(joining, "Accept");
    await_words(hosting, "You play White, and Bo is to move");
    assert_string_equal(tri_game_player(own_game(hosting), TRI_WHITE), "Ann");
}

static void chat_stays_text_and_out_of_the_record(void **state)
{
    (void)state;
    press_key(joining, CTRL | KEY_ENTER);
    settle(joining);
    type_text(joining, "%s good luck];B[a1]");
    press_key(joining, KEY_ENTER);
    await_words(hosting, "Bo: %s good luck];B[a1]");
    assert_readable_in_every_window(joining);
    click_text(hosting, "Chat (1)");
    assert_shows(hosting, "Bo %s good luck];B[a1]");
    press_key(hosting, KEY_ESCAPE);
    press_key(hosting, CTRL | 'c');
    assert_mentions(hosting->clipboard, "PW[Bo]");
    assert_null(strstr(hosting->clipboard, "luck"));
}

static void leaving_keeps_the_game_on_both_boards(void **state)
{
    (void)state;
    move(hosting, "c3");
    click_text(hosting, "Leave");
    assert_shows(hosting, "The invitation will no longer work");
    click_text(hosting, "Leave");
    await_words(joining, "The host has left");
    assert_readable_in_every_window(joining);
    click_text(joining, "Leave");
    type_moves(joining, "b2 d4");
    assert_stones(own_game(joining), TRI_BLACK, "c3 d4");
    assert_stones(own_game(hosting), TRI_BLACK, "c3");
    assert_int_equal(count_files("host/live", ".txt") + count_files("guest/live", ".txt"), 0);
}

#define live_test(test) cmocka_unit_test_setup_teardown(test, meet, part)

int main(void)
{
    const struct CMUnitTest tests[] = {
        live_test(undo_and_diamond_wait_for_the_other_player),
        live_test(hints_come_back_at_the_end_and_a_rematch_exchanges_colours),
        live_test(chat_stays_text_and_out_of_the_record),
        live_test(leaving_keeps_the_game_on_both_boards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
