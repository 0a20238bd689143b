/* The door to playing a friend, and the dialogs of a game through the test's own broker. No test
 * here hosts or joins at a public one. */
#include "own_broker.h"
#include "readable.h"
#include "threads.h"

#include <unistd.h>

#define PAGE "http://127.0.0.1:8000/tri/"

static driver *hosting, *joining;

static driver *start_at(const char *folder, host_traits platform)
{
    launch start = launch_game(TRI_KIND_TRI, 5, TRI_STYLE_HEX);
    start.folder = folder;
    start.has_network = true;
    return start_driver_on(platform, start);
}

static int leave(void **state)
{
    if (joining)
        stop_driver(joining);
    stop_driver(hosting);
    hosting = joining = NULL;
    kill_broker();
    return leave_scratch(state);
}

/* No test is about time: this is only where waiting gives up. */
static void await_words(driver *d, const char *part)
{
    driver *both[] = {hosting, joining};
    for (double give_up = tri_clock() + 60; !shows(d, part) && tri_clock() < give_up; usleep(2000))
        for (int i = 0; i < 2 && both[i]; i++) {
            app_wake(both[i]->app, both[i]->now);
            app_save(both[i]->app);
        }
    assert_shows(d, part);
}

static const field *field_named(const char *name)
{
    settle(hosting);
    const widgets *w = widgets_of(hosting);
    for (const widget *item = w->items; item < w->items + w->count; item++)
        if (item->field && strcmp(item->name, name) == 0)
            return item->field;
    return NULL;
}

static void fill(const char *name, const char *text)
{
    const field *wanted = field_named(name);
    assert_non_null(wanted);
    for (; widgets_of(hosting)->focus.field != wanted; settle(hosting))
        press_key(hosting, KEY_TAB);
    press_key(hosting, CTRL | 'a');
    type_text(hosting, text);
}

static void open_form(host_traits platform)
{
    hosting = start_at("host", platform);
    use_menu(hosting, "Play a friend");
    click_text(hosting, "Live, through a relay");
}

static void host_with_page(void)
{
    start_broker();
    open_form((host_traits){0});
    fill("Relay", broker_address(DOOR_WS));
    fill("Tri's web page, if you know one", PAGE);
    click_text(hosting, "Host");
    await_words(hosting, "let them scan it");
    click_text(hosting, "Copy invitation");
}

static void the_door_copies_a_link_for_play_at_leisure(void **state)
{
    (void)state;
    hosting = start_at("host", (host_traits){0});
    type_moves(hosting, "c3");
    use_menu(hosting, "Play a friend");
    click_text(hosting, "By links, at leisure");
    assert_mentions(hosting->clipboard, "tri:");
    assert_false(shows(hosting, "Live, through a relay"));
}

static void a_page_is_not_offered_its_own_network(void **state)
{
    (void)state;
    hosting = start_at("host", (host_traits){.is_page = true});
    use_menu(hosting, "Play a friend");
    assert_shows(hosting, "Live, through a relay");
    assert_false(shows(hosting, "on this network"));
}

static void a_build_without_the_network_offers_only_links(void **state)
{
    (void)state;
    hosting = start_driver(plain_launch());
    use_menu(hosting, "Play a friend");
    assert_shows(hosting, "By links, at leisure");
    assert_false(shows(hosting, "Live, ") || shows(hosting, "Join a game"));
}

static void no_relay_is_chosen_until_the_player_chooses(void **state)
{
    (void)state;
    open_form((host_traits){0});
    assert_int_equal(field_named("Relay")->text.length, 0);
    click_text(hosting, "Host");
    assert_shows(hosting, "Choose a relay");
}

static void a_public_relay_is_only_filled_in(void **state)
{
    (void)state;
    open_form((host_traits){0});
    assert_shows(hosting, "third parties' services, and we have not tried them");
    click_text(hosting, "test.mosquitto.org");
    assert_string_equal(field_named("Relay")->text.bytes, "wss://test.mosquitto.org:8081");
    assert_readable_in_every_window(hosting);
}

static void a_page_is_told_which_relays_it_cannot_use(void **state)
{
    (void)state;
    open_form((host_traits){.is_page = true, .address = "https://127.0.0.1/#"});
    fill("Relay", "mqtt://127.0.0.1:1");
    click_text(hosting, "Host");
    assert_shows(hosting, "A browser can use only a relay at wss:// or ws://");
}

static void the_relay_and_the_page_are_remembered(void **state)
{
    (void)state;
    host_with_page();
    use_menu(hosting, "Leave the game");
    press_key(hosting, KEY_ENTER);
    stop_driver(hosting);
    open_form((host_traits){0});
    assert_string_equal(field_named("Relay")->text.bytes, broker_address(DOOR_WS));
    assert_string_equal(field_named("Tri's web page, if you know one")->text.bytes, PAGE);
}

static void a_camera_reads_the_invitation_in_every_size_of_window(void **state)
{
    (void)state;
    const int sizes[][2] = {{360, 640}, {640, 360}, {1280, 800}};
    host_with_page();
    assert_mentions(hosting->clipboard, PAGE "#tri://ws/127.0.0.1:");
    assert_readable_in_every_window(hosting);
    for (int i = 0; i < TRI_COUNT(sizes); i++) {
        tri_buffer png = {0};
        app_resize(hosting->app, sizes[i][0], sizes[i][1], 1);
        const draw_list *list = settle(hosting);
        const widgets *w = widgets_of(hosting);
        assert_true(w->host->render_png(w->host->painter, list, w->window, 1, w->theme->window,
                                        &png, NULL));
        assert_true(tri_file_write("window.png", png.bytes, png.length, NULL));
        assert_mentions(output_of("zbarimg --quiet --raw --nodbus window.png"), hosting->clipboard);
        tri_buffer_free(&png);
    }
}

static void the_code_leaves_room_for_the_chat(void **state)
{
    (void)state;
    host_with_page();
    press_key(hosting, CTRL | KEY_ENTER);
    assert_readable_in_every_window(hosting);
}

static void the_relay_is_named_before_the_guest_joins(void **state)
{
    (void)state;
    host_with_page();
    joining = start_at("guest", (host_traits){0});
    joining->clipboard = tri_copy_text(hosting->clipboard);
    press_key(joining, CTRL | 'v');
    assert_shows(joining, "Join connects to the relay ws://127.0.0.1:");
    assert_string_equal(output_of("grep -c 'New client' broker/log"), "1\n");
    click_text(joining, "Join");
    await_words(hosting, "You play Black, and it is your move");
    assert_null(widget_named(hosting, "The invitation as a QR code"));
}

static void host_at_a_dead_relay(void)
{
    start_broker();
    open_form((host_traits){0});
    fill("Relay", broker_address(DOOR_WS));
    kill_broker();
    click_text(hosting, "Host");
    await_words(hosting, "it is not running");
}

static void a_relay_that_fails_is_changed_in_one_step(void **state)
{
    (void)state;
    host_at_a_dead_relay();
    assert_null(widget_named(hosting, "Copy invitation"));
    assert_readable_in_every_window(hosting);
    click_text(hosting, "Change relay");
    assert_non_null(field_named("Relay"));
}

static void a_relay_that_fails_leaves_the_other_ways_open(void **state)
{
    (void)state;
    host_at_a_dead_relay();
    use_menu(hosting, "Play a friend");
    click_text(hosting, "Live, on this network");
    assert_non_null(field_named("Port"));
}

static void leaving_before_a_guest_has_come_speaks_of_no_other_board(void **state)
{
    (void)state;
    host_with_page();
    click_text(hosting, "Leave");
    assert_shows(hosting, "Nobody has joined yet");
}

static void a_relay_that_stops_in_mid_game_is_no_mistake_of_the_players(void **state)
{
    (void)state;
    host_with_page();
    joining = start_at("guest", (host_traits){0});
    joining->clipboard = tri_copy_text(hosting->clipboard);
    press_key(joining, CTRL | 'v');
    click_text(joining, "Join");
    await_words(hosting, "it is your move");
    kill_broker();
    await_words(hosting, "may be restarting. The game is safe.");
    assert_null(widget_named(hosting, "Change relay"));
}

static void the_host_learns_that_a_browser_cannot_use_its_relay(void **state)
{
    (void)state;
    open_form((host_traits){0});
    fill("Relay", "mqtt://127.0.0.1:1");
    assert_shows(hosting, "A browser cannot join");
    fill("Relay", "ws://127.0.0.1:1");
    assert_false(shows(hosting, "A browser cannot join"));
}

#define friend_test(test) cmocka_unit_test_setup_teardown(test, enter_scratch, leave)

int main(void)
{
    const struct CMUnitTest tests[] = {
        friend_test(the_door_copies_a_link_for_play_at_leisure),
        friend_test(a_page_is_not_offered_its_own_network),
        friend_test(a_build_without_the_network_offers_only_links),
        friend_test(no_relay_is_chosen_until_the_player_chooses),
        friend_test(a_public_relay_is_only_filled_in),
        friend_test(a_page_is_told_which_relays_it_cannot_use),
        friend_test(the_relay_and_the_page_are_remembered),
        friend_test(a_camera_reads_the_invitation_in_every_size_of_window),
        friend_test(the_code_leaves_room_for_the_chat),
        friend_test(the_relay_is_named_before_the_guest_joins),
        friend_test(a_relay_that_fails_is_changed_in_one_step),
        friend_test(a_relay_that_fails_leaves_the_other_ways_open),
        friend_test(leaving_before_a_guest_has_come_speaks_of_no_other_board),
        friend_test(a_relay_that_stops_in_mid_game_is_no_mistake_of_the_players),
        friend_test(the_host_learns_that_a_browser_cannot_use_its_relay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
