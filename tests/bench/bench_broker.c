/* Many live games at once on one mosquitto on loopback, and that broker's memory. Every player is a
 * meeting in this process, and moves as soon as it can. */
#include "relayed.h"

#include <sys/resource.h>

enum { GAMES = 200, PLAYERS = 2 * GAMES };

static meeting all[PLAYERS];

static bool are_together(void)
{
    for (int i = 0; i < PLAYERS; i++)
        if (all[i].state != MEETING_TOGETHER)
            return false;
    return true;
}

/* Returns how many have seen Black win. */
static int play_round(void)
{
    int finished = 0;
    for (int i = 0; i < PLAYERS; i++) {
        play_next(&all[i]);
        finished += agreement_winner(peer_agreement(all[i].peer)) == TRI_BLACK;
    }
    return finished;
}

static void measure(broker_door door)
{
    start_broker();
    int idle = broker_kilobytes();
    double start = tri_clock();
    for (int i = 0; i < PLAYERS; i += 2) {
        host_at(&all[i], 1 + i, broker_address(door));
        join_with(&all[i + 1], 1 + i, &all[i].file.invitation);
    }
    SERVE_UNTIL((serve(all, PLAYERS), are_together()));
    double met = tri_clock();
    SERVE_UNTIL((serve(all, PLAYERS), play_round() == PLAYERS));
    printf("%d games at once over %.*s: all had met after %.1f s, and made their %d moves in %.1f "
           "s more; the broker grew from %.1f MB to %.1f MB\n",
           GAMES, (int)strcspn(broker_address(door), ":"), broker_address(door), met - start,
           GAMES * WHOLE_GAME, tri_clock() - met, idle / 1024.0, broker_kilobytes() / 1024.0);
    for (int i = 0; i < PLAYERS; i++)
        meeting_close(&all[i], END_LEAVING, 0);
    kill_broker();
}

int main(void)
{
    void *scratch = NULL;
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = (rlim_t)10 * PLAYERS;
    if (setrlimit(RLIMIT_NOFILE, &files) != 0 || enter_scratch(&scratch) != 0) {
        perror("bench_broker");
        return EXIT_FAILURE;
    }
    measure(DOOR_MQTT);
    measure(DOOR_WS);
    return leave_scratch(&scratch);
}
