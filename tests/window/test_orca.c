/* The real Orca, on a bus of the test's own. It has no voice, and logs what it would say. */
#include "desktop.h"

#include <signal.h>

static program orca, game;
static size_t heard; /* how much of its speech has been matched */

static const char *speech(void)
{
    static char all[1 << 16];
    FILE *lines = popen(
        "grep -aF 'SPEECH OUTPUT' orca.log | sed -n \"s/.*SPEECH OUTPUT: '\\(.*\\)'[ {].*/\\1/p\"",
        "r");
    assert_non_null(lines);
    all[fread(all, 1, sizeof all - 1, lines)] = '\0';
    pclose(lines);
    return all;
}

/* Waits until it has said that, after all that was awaited before. */
static void await_speech(const char *part)
{
    const char *all = "";
    const char *found = NULL;
    AWAIT((usleep(100000), all = speech(), found = strstr(all + heard, part)),
          "Orca never said \"%s\", but:\n%s", part, all + heard);
    heard = (size_t)(found - all) + strlen(part);
}

static void press(const char *keys, const char *reply)
{
    shell("xdotool key %s", keys);
    await_speech(reply);
}

static void tab_to(const char *name)
{
    for (int i = 0; i < 12; i++) {
        size_t before = heard;
        press("Tab", " button");
        if (strstr(speech() + before, name))
            return;
    }
    fail_msg("Tab does not reach \"%s\"", name);
}

/* It takes seconds to start, so the tests share it. */
static void need_orca(void)
{
    if (orca.process)
        return;
    shell("mkdir orca && : >orca.log");
    /* Its log would otherwise come in large blocks. */
    put_file("orca/orca-customizations.py",
             "import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n");
    /* Even on Wayland it needs an X server, which a desktop has in Xwayland. */
    char command[512];
    snprintf(command, sizeof command,
             "env DISPLAY=%s SPEECHD_ADDRESS=unix_socket:/dev/null/none SPEECHD_CMD=/bin/false "
             "orca --disable braille --debug-file orca.log >/dev/null",
             getenv("DISPLAY"));
    orca = start_service(command);
    await_speech("Screen reader on");
}

static int start_all(void **state)
{
    if (start_desktop(state) != 0 || enter_scratch(state) != 0)
        return -1;
    start_bus("org.a11y.Bus");
    return 0;
}

static int stop_all(void **state)
{
    if (orca.process)
        end_program(orca, SIGKILL);
    stop_bus();
    return leave_scratch(state) + stop_desktop(state);
}

static int end_game(void **state)
{
    (void)state;
    if (game.process)
        end_program(game, SIGTERM);
    game.process = 0;
    shell("rm -rf tri");
    return 0;
}

static void start_with_orca(const char *arguments)
{
    need_orca();
    game = start_program(arguments);
    await_speech("Tab goes to the board");
}

static void a_game_is_started_and_played_to_the_end_by_keys(void **state)
{
    (void)state;
    start_with_orca("--size 3");
    press("Tab", "b2, empty");
    press("ctrl+n", "New game");
    press("Return", "b2, empty");
    press("Return", "Black: b2");
    press("1", "Empty: ");
    press("Left", "a2, empty");
    press("Return", "White: a2");
    press("Right Up", "b1, empty");
    press("Return", "Black: b1");
    press("Left", "a1, empty");
    press("Return", "White: a1");
    press("Right Up", "b, empty");
    press("Up", "south, empty");
    press("Down Return", "Black threatens to win");
    press("4", "Black: b, b1, b2");
    press("a 3 Return", "White: a3");
    press("Right Down", "B, capital, black");
    press("Up Return", "Black wins. Path: b, b1, b2, b3, capital B");
}

static void the_first_lesson_is_done_by_keys(void **state)
{
    (void)state;
    start_with_orca("");
    press("Tab", "d4, empty");
    press("F1", "How to play");
    tab_to("Lessons");
    press("Return", "Short lessons");
    tab_to("A move and its twin");
    press("Return", "Ringed: c3");
    press("Return", "Black wins. Path: d, c1, c2, c3, c4, c5, capital D");
    press("Return", "Ringed: c1");
    press("Up Up", "c1, empty, ringed");
    press("Return", "Ringed: b");
    press("a Return", "Not that one");
    press("b Return", "capital B");
    press("Return", "Lesson 2 of");
}

static void a_field_is_read_as_it_is_edited(void **state)
{
    (void)state;
    start_with_orca("");
    press("ctrl+k", "entry");
    press("x y z", "z");
    press("Home", "x");
    press("Right", "y");
    press("Delete ctrl+Return", "Comment: xz");
}

static void a_disabled_button_gives_its_reason(void **state)
{
    (void)state;
    start_with_orca("");
    press("c 3 Return", "Black: c3");
    press("F10", "Menu");
    press("Down Down Down", "Rematch");
    await_speech("grayed");
    await_speech("Finish this game first");
    press("Escape ctrl+y", "There is no later move");
}

/* Orca's key and H start its mode for learning keys, which Escape ends. */
static void orcas_own_keys_go_to_orca_alone(void **state)
{
    (void)state;
    start_with_orca("");
    press("Insert+h", "learn mode");
    press("Escape", "learn mode");
    press("Insert+h", "learn mode");
    press("c 3 Return Escape", "Exiting learn mode");
    press("d 4 Return", "Black: d4");
    press("Tab", "d4, black");
}

static void it_sleeps_until_an_orca_that_starts_later_finds_it(void **state)
{
    (void)state;
    game = start_program("");
    shell("gdbus call --session --dest org.a11y.Bus --object-path /org/a11y/bus "
          "--method org.a11y.Bus.GetAddress >/dev/null");
    assert_falls_asleep(game);
    need_orca();
    await_speech("Tri: Black to move");
    press("Tab", "d4, empty");
}

#define orca_test(test) cmocka_unit_test_teardown(test, end_game)

int main(void)
{
    const struct CMUnitTest tests[] = {
        orca_test(it_sleeps_until_an_orca_that_starts_later_finds_it),
        orca_test(a_game_is_started_and_played_to_the_end_by_keys),
        orca_test(the_first_lesson_is_done_by_keys),
        orca_test(a_field_is_read_as_it_is_edited),
        orca_test(a_disabled_button_gives_its_reason),
        orca_test(orcas_own_keys_go_to_orca_alone),
    };
    /* Only the way of the keys differs there. */
    if (on_wayland())
        cmocka_set_test_filter("*_own_keys_*");
    return cmocka_run_group_tests(tests, start_all, stop_all);
}
