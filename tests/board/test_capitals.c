/* Which capitals in a sentence are set as the board's labels are. */
#include "draw/capitals.h"
#include "draw/svg.h"
#include "testing.h"

static void assert_lone(const char *line, const char *expected)
{
    char found[16] = {0};
    for (size_t at = 0, count = 0; line[at]; at++)
        if (is_lone_capital(FONT_SANS, line, at))
            found[count++] = line[at];
    assert_string_equal(found, expected);
}

static void the_name_of_a_point_is_one(void **state)
{
    (void)state;
    assert_lone("C is on the equator; its twin is c", "C");
    assert_lone("Black has joined a to its twin A, and (O) to I.", "AOI");
    assert_lone("Von „S“ nach s\u00A0: K\u202F!", "SK");
    assert_lone("连接c和C。", "C");
}

static void a_word_or_a_key_is_none(void **state)
{
    (void)state;
    assert_lone("A game that I won. A draw: Y luego", "");
    assert_lone("1.  A move and its twin", "");
    assert_lone("Ctrl+C, F1 and T-shirt", "");
    assert_lone("C'est l’O, C’est Côté, ÉTÉ", "");
    assert_lone("C", "");
    assert_lone("z. B. heute, z.\u00A0B. morgen", "");
}

static void a_picture_sets_it_apart_too(void **state)
{
    (void)state;
    draw_list list = {0};
    tri_buffer svg = {0};
    draw_text(&list, v2(0, 0), ALIGN_LEFT, (pen){FONT_SANS, 14, 255}, "c to C");
    svg_write(&svg, &list, (rect){0, 0, 99, 99}, 0, "c to C", "");
    assert_non_null(strstr(svg.bytes, "font-weight=\"bold\">C</tspan></text>"));
    assert_non_null(strstr(svg.bytes, "<title>c to C</title>"));
    tri_buffer_free(&svg);
    draw_free(&list);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_name_of_a_point_is_one),
        cmocka_unit_test(a_word_or_a_key_is_none),
        cmocka_unit_test(a_picture_sets_it_apart_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
