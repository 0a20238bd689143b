/* What a finger does, and what a page or a Mac offers. */
#include "driver.h"

static void touch(driver *d, vec2s from, vec2s to)
{
    hover(d, from);
    send_event(d, (event){.kind = EVENT_PRESS, .at = from, .by_touch = true});
    hover(d, to);
    send_event(d, (event){.kind = EVENT_RELEASE, .at = to, .by_touch = true});
}

static void a_finger_may_wobble_and_leaves_nothing_pointed_at(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    vec2s at = place_of_point(d, "c3");
    touch(d, at, v2(at.x + 11, at.y));
    assert_title(d, "White to move");
    assert_true(widgets_of(d)->mouse.x < 0);
    stop_driver(d);
}

static void a_finger_that_slides_points_and_one_that_is_called_off_does_nothing(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    vec2s at = place_of_point(d, "c3");
    assert_false(shows(d, "c3"));
    touch(d, place_of_point(d, "e5"), at);
    assert_shows(d, "c3");
    send_event(d, (event){.kind = EVENT_PRESS, .at = at, .by_touch = true});
    send_event(d, (event){.kind = EVENT_LEAVE});
    send_event(d, (event){.kind = EVENT_RELEASE, .at = at, .by_touch = true});
    assert_title(d, "Black to move");
    stop_driver(d);
}

static void a_tap_on_a_word_lights_its_group(void **state)
{
    (void)state;
    driver *d = start_driver_on((host_traits){.has_touch = true}, plain_launch());
    type_moves(d, "a d4 b");
    vec2s at = place_of_text(d, "ab");
    touch(d, at, at);
    assert_shows(d, "To win with this stone");
    stop_driver(d);
}

static void a_pinch_zooms_the_globe(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    click_text(d, "Globe");
    settle(d);
    float radius = stage_of(d)->sheets[0].radius;
    send_event(d, (event){.kind = EVENT_PINCH, .turn = 1.25F});
    settle(d);
    assert_float_equal(stage_of(d)->sheets[0].radius, 1.25F * radius, 0.5F);
    stop_driver(d);
}

static void a_finger_drags_a_list_and_chooses_nothing(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    app_resize(d->app, 390, 560, 1);
    use_menu(d, "Help");
    click_text(d, "Keys");
    vec2s row = place_of_text(d, "Read the last move");
    vec2s below = v2(row.x, row.y + 100);
    drag(d, (vec2s[]){below, v2(below.x, below.y - 30)}, 2);
    assert_float_equal(place_of_text(d, "Read the last move").y, row.y, 0.5F);
    touch(d, below, v2(below.x, below.y - 30));
    assert_float_equal(place_of_text(d, "Read the last move").y, row.y - 30, 0.5F);
    stop_driver(d);
}

static void a_page_offers_only_what_it_can_do(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"Game", "Other engines"}, {"Game", "Ctrl+N"}, {"File", "Save as"}, {"File", "Quit"}};
    for (int is_page = 0; is_page < 2; is_page++) {
        driver *d = start_driver_on((host_traits){.is_page = is_page}, plain_launch());
        click_text(d, "Menu");
        for (int i = 0; i < TRI_COUNT(cases); i++) {
            click_text(d, cases[i][0]);
            assert_int_equal(shows(d, cases[i][1]), !is_page);
        }
        assert_shows(d, "Ctrl+S");
        press_key(d, KEY_ESCAPE);
        click_text(d, "Help");
        click_text(d, "More about the game");
        send_event(d, (event){.kind = EVENT_MOVE, .at = v2(640, 600)});
        send_event(d, (event){.kind = EVENT_WHEEL, .turn = -20});
        assert_shows(d, "far away");
        assert_shows(d, "play live");
        stop_driver(d);
    }
}

static void a_pages_link_has_its_address_and_opens_on_a_desktop(void **state)
{
    (void)state;
    driver *d =
        start_driver_on((host_traits){true, true, "https://example.org/tri/#"}, plain_launch());
    type_moves(d, "c3");
    click_text(d, "Menu");
    click_text(d, "File");
    assert_shows(d, "Cmd+Shift+C");
    click_text(d, "Copy link");
    assert_mentions(d->clipboard, "https://example.org/tri/#tri:2");
    launch elsewhere = plain_launch();
    elsewhere.folder = "desktop";
    driver *desktop = start_driver(elsewhere);
    desktop->clipboard = tri_copy_text(d->clipboard);
    press_key(desktop, CTRL | 'v');
    assert_title(desktop, "White to move");
    stop_driver(desktop);
    drop_game(d, read_game("(;GM[11]SZ[5];B[c3])"));
    press_key(d, CTRL | SHIFT | 'c');
    assert_mentions(d->clipboard, "https://example.org/tri/#tri:2");
    stop_driver(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_finger_may_wobble_and_leaves_nothing_pointed_at),
        scratch_test(a_finger_that_slides_points_and_one_that_is_called_off_does_nothing),
        scratch_test(a_tap_on_a_word_lights_its_group),
        scratch_test(a_pinch_zooms_the_globe),
        scratch_test(a_finger_drags_a_list_and_chooses_nothing),
        scratch_test(a_page_offers_only_what_it_can_do),
        scratch_test(a_pages_link_has_its_address_and_opens_on_a_desktop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
