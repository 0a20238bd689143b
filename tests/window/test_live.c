/* Live games between two real windows, on loopback. */
#include "live_windows.h"

#include <signal.h>

static void type_at(program p, const char *keys)
{
    focus_window(p);
    shell("xdotool key %s", keys);
}

static void a_whole_game_outlives_the_death_of_either_side(void **state)
{
    (void)state;
    const char *hosting = "--size 5 --clock 30:00+3 --host 127.0.0.1:0";
    int count = 1;
    program p[2] = {start_in("host", hosting)};
    char *invitation = get_file("host/out");
    assert_true(strncmp(invitation, "tri://127.0.0.1:", 16) == 0);
    await_title(p[0], "Black to move");
    type_at(p[0], "b Return");
    await_title(p[0], "White to move");
    p[1] = start_in("guest", joining());
    play_between(p, &count, "c3 b1 c2");

    end_program(p[1], SIGKILL);
    type_at(p[0], "c 1 Return");
    count++;
    p[1] = start_in("guest", joining());
    play_between(p, &count, "d2 d1");

    end_program(p[0], SIGKILL);
    await_text("guest/err", "refused the connection");
    type_at(p[1], "b 3 Return");
    await_title(p[1], "Black to move");
    count++;
    end_program(p[1], SIGKILL);
    p[0] = start_in("host", hosting);
    assert_file_holds("host/out", invitation);
    /* With no option it has the game, and connects when Enter presses Reconnect. */
    p[1] = start_in("guest", "");
    await_title(p[1], "Black to move");
    type_at(p[1], "Return");
    play_between(p, &count, "e b4 h e2 e3 c4 e4 i d5 b2 a5 d3 a4");
    for (int i = 0; i < 2; i++)
        await_title(p[i], "Black wins");
    await_records(EXAMPLE_GAME);
    shell("! grep -r --exclude-dir=live %.32s host/tri guest/tri", strrchr(invitation, '/') + 1);

    /* Enter takes the swap rule, which the first rematch offers. */
    type_at(p[0], "ctrl+r Return");
    AWAIT(*output_of("grep -h 'offer rematch' guest/tri/live/*.txt"), "no offer came");
    type_at(p[1], "ctrl+r");
    count = 0;
    await_title(p[0], "Black to move");
    play_between((program[]){p[1], p[0]}, &count, "c3 b2");
    await_records("c3 b2");
    for (int i = 0; i < 2; i++)
        assert_int_equal(end_program(p[i], SIGTERM), 0);
    free(invitation);
}

static int count_listeners(program p)
{
    return (int)strtol(output_of("ss -Hltunp | grep -c 'pid=%d,'", (int)p.process), NULL, 10);
}

static void nothing_listens_unasked_and_a_waiting_host_sleeps(void **state)
{
    (void)state;
    program p = start_in("host", "--host 127.0.0.1:0");
    assert_int_equal(count_listeners(p), 1);
    assert_falls_asleep(p);
    char *invitation = get_file("host/out");
    shell("cd host; XDG_DATA_HOME=\"$PWD\" ASAN_OPTIONS=detect_leaks=0 '%s' --host %.*s >o 2>e; "
          "test $? = 1 && test ! -s o && grep -q 'is in use' e",
          TRI_PROGRAM, (int)(strrchr(invitation, '/') - invitation) - 6, invitation + 6);
    free(invitation);
    end_program(p, SIGKILL);
    p = start_in("host", "");
    await_rest(p);
    assert_int_equal(count_listeners(p), 0);
    assert_int_equal(end_program(p, SIGTERM), 0);
}

static void options_that_cannot_work_are_refused_in_a_line(void **state)
{
    (void)state;
#define INVITATION "tri://127.0.0.1:1/00112233445566778899aabbccddeeff"
    const char *const cases[][2] = {
        {"--host 70000", "up to 65535"},
        {"--join tri://127.0.0.1:1/0011", "cut short"},
        {"--host 127.0.0.1:0 --join " INVITATION, "choose one"},
        {"--size 5 --join " INVITATION, "host chooses"},
        {"--host 127.0.0.1:0 --invite mqtt://127.0.0.1:1", "choose one"},
        {"--invite 127.0.0.1:1", "begins with wss://"},
        {"--host 127.0.0.1:0 --white 3", "no seat"}};
    for (int i = 0; i < TRI_COUNT(cases); i++)
        shell("env -u DISPLAY '%s' %s 2>e; test $? = 2 && grep -q '%s' e && test $(wc -l <e) = 1",
              TRI_PROGRAM, cases[i][0], cases[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_whole_game_outlives_the_death_of_either_side),
        scratch_test(nothing_listens_unasked_and_a_waiting_host_sleeps),
        scratch_test(options_that_cannot_work_are_refused_in_a_line),
    };
    return cmocka_run_group_tests(tests, start_desktop, stop_desktop);
}
