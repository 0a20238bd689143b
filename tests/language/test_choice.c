/* Which language is spoken, switching it in the window, and text that is not like English. */
#include "driver.h"
#include "language.h"

#include <libintl.h>
#include <string.h>

static void start_with(const char *list, const char *all, const char *lang)
{
    setenv("LANGUAGE", list, 1);
    setenv("LC_ALL", all, 1);
    setenv("LC_MESSAGES", "", 1);
    setenv("LANG", lang, 1);
    language_start(PROGRAMS);
}

/* The catalog that libintl has open says which it is. */
static void assert_speaks(const char *code)
{
    char line[32];
    tri_format(line, sizeof line, "\nLanguage: %s\n", code);
    if (strcmp(code, "en") == 0)
        assert_string_equal(dgettext("tri", ""), "");
    else
        assert_mentions(dgettext("tri", ""), line);
}

static void the_system_chooses_even_without_its_locale(void **state)
{
    (void)state;
    static const char *const cases[][4] = {{"", "", "de_AT.UTF-8", "de"},
                                           {"", "fr_CA", "de_DE", "fr"},
                                           {"nl:es:de", "", "C", "es"},
                                           {"en_GB:de", "", "de_DE", "en"},
                                           {"de", "C", "de_DE", "en"},
                                           {"", "", "zh_CN.GBK", "zh_CN"},
                                           {"", "", "zh_TW.UTF-8", "en"},
                                           {"", "", "fry", "en"},
                                           {"", "", "", "en"}};
    for (int i = 0; i < TRI_COUNT(cases); i++) {
        start_with(cases[i][0], cases[i][1], cases[i][2]);
        assert_speaks(cases[i][3]);
    }
}

static void a_choice_overrules_the_system_unless_it_has_no_catalog(void **state)
{
    (void)state;
    start_with("", "", "fr_FR.UTF-8");
    for (int i = ENGLISH; i < language_count(); i++) {
        assert_true(language_use(language_at(i).code));
        assert_speaks(language_at(i).code);
    }
    const char *const others[] = {"system", "tlh", "", "../catalogs/de"};
    for (int i = 0; i < TRI_COUNT(others); i++) {
        assert_int_equal(language_use(others[i]), i == 0);
        assert_speaks("fr");
    }
}

static void a_switch_takes_effect_at_once_and_is_kept(void **state)
{
    (void)state;
    start_with("", "", "C");
    assert_true(tri_folder_make("store", NULL));
    put_file("store/settings.txt", "language=pseudo\n");
    driver *d = start_driver(plain_launch());
    use_menu(d, "Puzzles");
    click_text(d, NC_("puzzles", "Forks"));
    assert_false(shows(d, "to play and win"));
    use_menu(d, "Settings");
    click_text(d, NC_("language", "The system's"));
    click_text(d, "English");
    click_text(d, "Close");
    assert_shows(d, "to play and win");
    assert_title(d, "to move - Puzzle");
    use_menu(d, "Settings");
    click_text(d, "English");
    click_text(d, "Deutsch");
    assert_speaks("de");
    stop_driver(d);
    language_use("en");
    d = start_driver(plain_launch());
    assert_speaks("de");
    stop_driver(d);
}

static void a_typed_code_has_any_case_and_an_unknown_one_is_named(void **state)
{
    (void)state;
    start_with("", "", "C");
    assert_true(tri_folder_make("store", NULL));
    put_file("store/settings.txt", "language=ZH_cn\n");
    stop_driver(start_driver(plain_launch()));
    assert_speaks("zh_CN");
    put_file("store/settings.txt", "language=Klingon\n");
    driver *d = start_driver(plain_launch());
    assert_shows(d, "a language that Tri does not have: \"Klingon\"");
    stop_driver(d);
}

static void assert_first_line(const driver *d, const char *text, const char *fits, const char *line)
{
    const widgets *w = widgets_of(d);
    size_t next;
    float width = text_width(w, body_text(w), fits, SIZE_MAX) + 1;
    assert_int_equal(text_break(w, body_text(w), text, width, &next), strlen(line));
}

static void lines_break_as_chinese_and_french_want(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    settle(d);
    assert_first_line(d, "在 c4 落子就赢了", "在 c4 落子", "在 c4 落子");
    assert_first_line(d, "黑方获胜。白方", "黑方获胜", "黑方获");
    assert_first_line(d, "黑方（先手）", "黑方（", "黑方");
    assert_first_line(d, "黑方用Diamond", "黑方用Dia", "黑方用");
    assert_first_line(d, "Qui gagne\u00A0? Noir", "Qui gagne\u00A0", "Qui");
    stop_driver(d);
}

static void text_is_cut_and_joined_between_characters(void **state)
{
    (void)state;
    language_use("en");
    char text[6];
    assert_int_equal(tri_format(text, sizeof text, "%s", "黑方"), 6);
    assert_string_equal(text, "黑");
    const char *const sentences[] = {"One", "Two.", "三。", "Four"};
    tri_buffer all = {0};
    for (int i = 0; i < TRI_COUNT(sentences); i++) {
        tri_buffer_next_sentence(&all);
        tri_buffer_add(&all, sentences[i]);
    }
    assert_string_equal(all.bytes, "One. Two. 三。Four");
    tri_buffer_free(&all);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_system_chooses_even_without_its_locale),
        cmocka_unit_test(a_choice_overrules_the_system_unless_it_has_no_catalog),
        scratch_test(a_switch_takes_effect_at_once_and_is_kept),
        scratch_test(a_typed_code_has_any_case_and_an_unknown_one_is_named),
        scratch_test(lines_break_as_chinese_and_french_want),
        cmocka_unit_test(text_is_cut_and_joined_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
