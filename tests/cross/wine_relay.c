/* The game for Windows plays the one for Linux through the test's own broker. */
#include "own_broker.h"
#include "wine.h"

static program start_on_windows(const char *folder, const char *arguments)
{
    char command[512];
    snprintf(command, sizeof command, "'" GAME "/tri.exe' %s", arguments);
    program p = start_in_wine(command);
    if (strcmp(folder, "host") == 0)
        await_text("out", "\n");
    shell("mkdir -p %s && tr -d '\\r' <out >%s/out && ln -sfn ../data %s/tri", folder, folder,
          folder);
    return p;
}

static int leave(void **state)
{
    kill_broker();
    return leave_wine(state);
}

static void it_hosts_for_linux_over_wss_through_faults(void **state)
{
    (void)state;
    start_broker();
    play_through_faults(broker_address(DOOR_WSS), start_on_windows, start_in);
}

static void it_joins_linux_over_mqtt_through_faults(void **state)
{
    (void)state;
    start_broker();
    play_through_faults(broker_address(DOOR_MQTT), start_in, start_on_windows);
}

int run_relay_tests(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(it_hosts_for_linux_over_wss_through_faults, enter_wine,
                                        leave),
        cmocka_unit_test_setup_teardown(it_joins_linux_over_mqtt_through_faults, enter_wine, leave),
    };
    return cmocka_run_group_tests(tests, start_desktop, stop_desktop);
}
