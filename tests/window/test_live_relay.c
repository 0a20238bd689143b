/* Live games between two real windows, through the test's own broker. */
#include "live_windows.h"
#include "own_broker.h"

#include <signal.h>

static int leave(void **state)
{
    kill_broker();
    return leave_scratch(state);
}

static void a_whole_game_outlives_kills_and_the_brokers_restart(void **state)
{
    (void)state;
    start_broker();
    play_through_faults(broker_address(DOOR_MQTT), start_in, start_in);
}

static void a_kill_shows_as_away_and_a_lost_relay_as_that(void **state)
{
    (void)state;
    char hosting[128];
    start_broker();
    snprintf(hosting, sizeof hosting, "--size 5 --invite %s", broker_address(DOOR_WSS));
    program p[2] = {start_in("host", hosting)};
    p[1] = start_in("guest", joining());
    play_between(p, &(int){0}, "b c3");
    end_program(p[1], SIGKILL);
    await_text("host/err", "White is away");
    kill_broker();
    await_text("host/err", "refused the connection");
    assert_int_equal(end_program(p[0], SIGTERM), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_whole_game_outlives_kills_and_the_brokers_restart,
                                        enter_scratch, leave),
        cmocka_unit_test_setup_teardown(a_kill_shows_as_away_and_a_lost_relay_as_that,
                                        enter_scratch, leave),
    };
    return cmocka_run_group_tests(tests, start_desktop, stop_desktop);
}
