/* MSAA, as a second process has it: see windows/reader.c. */
#include "wine.h"

#include <signal.h>

#define READER "wine \"$TRI_WINDOWS_BUILD/tests/cross_reader.exe\" "

static program listener;

static program start_with_reader(void)
{
    listener = start_service(READER "listen >heard 2>&1");
    await_text("heard", "listening");
    return start_in_wine("'" GAME "/tri.exe' --size 3");
}

static void press(const char *keys, const char *line)
{
    shell("xdotool key %s", keys);
    await_text("heard", line);
}

static void stop_both(program p)
{
    quit_by_key(p);
    end_program(listener, SIGTERM);
}

static void a_reader_hears_the_cursor_the_moves_and_the_win(void **state)
{
    (void)state;
    program p = start_with_reader();
    press("Tab", "focus|b2, empty|button|");
    press("Return", "speech|Black: b2|");
    shell(READER "press 'a1, empty'");
    await_text("heard", "speech|White: a1|");
    press("b 1 Return a 2 Return b 3 Return", "Black threatens to win");
    press("a 3 Return b Return", "Black wins. Path: b, b1, b2, b3, capital B");
    stop_both(p);
}

static void a_reader_finds_roles_states_and_reasons(void **state)
{
    (void)state;
    program p = start_with_reader();
    press("b 2 Return", "speech|Black: b2|");
    const char *objects = output_of(READER "list | grep -aE 'Redo|North|b2'");
    assert_mentions(objects, "|Redo|button|disabled||There is no later move|");
    assert_mentions(objects, "|North|choice|on|");
    assert_mentions(objects, "|b2', south, black|button|");
    stop_both(p);
}

static void a_reader_follows_into_a_dialog_and_edits_its_field(void **state)
{
    (void)state;
    program p = start_with_reader();
    press("ctrl+k", "|field|");
    shell(READER "fill 'Зоя 棋'");
    await_text("heard", "|field||Зоя 棋|");
    press("ctrl+Return", "speech|Comment: Зоя 棋|");
    stop_both(p);
}

int run_reader_tests(void)
{
    const struct CMUnitTest tests[] = {
        wine_test(a_reader_hears_the_cursor_the_moves_and_the_win),
        wine_test(a_reader_finds_roles_states_and_reasons),
        wine_test(a_reader_follows_into_a_dialog_and_edits_its_field),
    };
    return cmocka_run_group_tests(tests, start_desktop, stop_desktop);
}
