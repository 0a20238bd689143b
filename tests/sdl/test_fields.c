/* Text fields and labels, with the real fonts: other directions, input methods and limits. */
#include "driver.h"

#define SHIN "\u05E9"
#define RESH "\u05E8"
#define HE "\u05D4"

static driver *start_commenting(void)
{
    driver *d = start_driver(plain_launch());
    press_key(d, CTRL | 'k');
    return d;
}

static void assert_comment(driver *d, const char *comment)
{
    press_key(d, CTRL | KEY_ENTER);
    assert_string_equal(tri_node_comment(tri_game_current(own_game(d))), comment);
    stop_driver(d);
}

static vec2s caret_of(driver *d)
{
    settle(d);
    return rect_centre(widgets_of(d)->caret);
}

static void compose(driver *d, const char *text)
{
    send_event(d, (event){.kind = EVENT_COMPOSE, .text = text});
}

static void in_hebrew_the_arrows_and_a_click_go_where_they_point(void **state)
{
    (void)state;
    driver *d = start_commenting();
    type_text(d, SHIN RESH HE);
    vec2s end = caret_of(d);
    press_key(d, KEY_RIGHT);
    vec2s inside = caret_of(d);
    press_key(d, KEY_HOME);
    vec2s start = caret_of(d);
    assert_true(end.x < inside.x && inside.x < start.x);
    press_key(d, KEY_LEFT);
    assert_true(inside.x < caret_of(d).x && caret_of(d).x < start.x);
    click_at(d, inside);
    type_text(d, "-");
    assert_comment(d, SHIN RESH "-" HE);
}

static void a_hebrew_label_is_cut_at_its_left_end(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    widgets w = {.host = widgets_of(d)->host};
    label(&w, (rect){0, 0, 50, 20}, ALIGN_LEFT, (pen){FONT_SANS, 14, 255},
          SHIN RESH HE SHIN RESH HE SHIN RESH HE);
    assert_int_equal(w.list.shape_count, 2);
    const shape *name = &w.list.shapes[0];
    const shape *dots = &w.list.shapes[1];
    assert_memory_equal(w.list.text + name->first, SHIN RESH HE, 6);
    assert_string_equal(w.list.text + dots->first, "…");
    assert_true(dots->at.x == 0 && name->at.x > 0);
    widgets_free(&w);
    stop_driver(d);
}

static void a_composition_is_replaced_until_it_is_final(void **state)
{
    (void)state;
    driver *d = start_commenting();
    type_text(d, "()");
    press_key(d, KEY_LEFT);
    compose(d, "n");
    compose(d, "ni");
    assert_shows(d, "(ni)");
    type_text(d, "你");
    compose(d, "h");
    compose(d, "");
    compose(d, "한");
    compose(d, NULL);
    compose(d, "글");
    assert_comment(d, "(你한글)");
}

static void a_paste_that_is_cut_or_fails_says_so(void **state)
{
    (void)state;
    enum { SIZE = 1200000 };
    driver *d = start_commenting();
    press_key(d, CTRL | 'v');
    assert_shows(d, "Nothing was pasted. It holds no text");
    d->clipboard = calloc(SIZE + 1, 1);
    assert_non_null(d->clipboard);
    memset(d->clipboard, 'x', SIZE);
    press_key(d, CTRL | 'v');
    assert_shows(d, "The rest was left out: a field takes 1 MB");
    press_key(d, KEY_BACKSPACE);
    assert_false(shows(d, "The rest was left out"));
    stop_driver(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(in_hebrew_the_arrows_and_a_click_go_where_they_point),
        scratch_test(a_hebrew_label_is_cut_at_its_left_end),
        scratch_test(a_composition_is_replaced_until_it_is_final),
        scratch_test(a_paste_that_is_cut_or_fails_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
