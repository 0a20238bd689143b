/* How soon a move in a live game shows in the other window. Both are the real program, on loopback
 * and an X server of their own. The time includes starting xdotool to press the key. */
#include "live_windows.h"
#include "own_broker.h"

#include <signal.h>

enum { MOVES = 40, WIDTH = 900, HEIGHT = 700 };

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double time_move(program mover, program other, const char *name, vec2s place)
{
    focus_window(mover);
    shell("xdotool type %s", name);
    usleep(600000);
    int before = grey_at(other, place);
    double start = tri_clock();
    shell("xdotool key --delay 0 Return &");
    while (grey_at(other, place) == before) {
        assert_true(tri_clock() < start + 10);
        usleep(500);
    }
    return tri_clock() - start;
}

static void measure(const char *option, const char *place)
{
    char hosting[128];
    snprintf(hosting, sizeof hosting, "--size 7 --clock 30:00+3 %s %s", option, place);
    program windows[2] = {start_in("host", hosting)};
    windows[1] = start_in("guest", joining());
    for (int i = 0; i < 2; i++) {
        shell("xdotool windowsize %lu %d %d windowmove %lu %d 0", windows[i].window, WIDTH, HEIGHT,
              windows[i].window, i * (WIDTH + 20));
        await_size(windows[i], WIDTH, HEIGHT);
    }
    await_game("guest/tri", " live ");

    launch like = launch_game(TRI_KIND_TRI, 7, TRI_STYLE_HEX);
    like.has_network = true;
    like.play.host = "127.0.0.1:0";
    driver *d = start_driver(like);
    app_resize(d->app, WIDTH, HEIGHT, 1);
    double seconds[MOVES];
    for (int i = 0; i < MOVES; i++) {
        char name[8];
        snprintf(name, sizeof name, "%c%d", 'a' + i % 7, 1 + i / 7);
        seconds[i] = time_move(windows[i % 2], windows[1 - i % 2], name, place_of_point(d, name));
    }
    qsort(seconds, MOVES, sizeof *seconds, compare);
    printf(
        "%s %s: a live move shows in the other window after %.0f ms, and at most %.0f ms, of %d\n",
        option, place, 1000 * seconds[MOVES / 2], 1000 * seconds[MOVES - 1], MOVES);
    stop_driver(d);
    for (int i = 0; i < 2; i++)
        end_program(windows[i], SIGTERM);
    shell("rm -r host guest store");
}

int main(void)
{
    void *scratch = NULL;
    if (enter_scratch(&scratch) != 0 || start_desktop(NULL) != 0)
        return EXIT_FAILURE;
    start_broker();
    measure("--host", "127.0.0.1:0");
    measure("--invite", broker_address(DOOR_MQTT));
    measure("--invite", broker_address(DOOR_WSS));
    kill_broker();
    stop_desktop(NULL);
    return leave_scratch(&scratch);
}
