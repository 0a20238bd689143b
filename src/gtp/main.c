#include "broken_pipe.h"
#include "count.h"
#include "engine_commands.h"
#include "file_commands.h"
#include "inbox.h"
#include "language.h"
#include "options.h"
#include "seat.h"
#include "threads.h"
#include "time_budget.h"
#include "time_commands.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <time.h>

#define IDLE_CHECK_SECONDS 0.5

/* 0 is not given, except for the seed. */
typedef struct engine_options {
    int strength, simulations, threads, megabytes;
    double seconds;
    uint64_t seed;
    bool ponders;
    const char *lemmas;
} engine_options;

static bool is_by_work(const engine_options *chosen)
{
    return (chosen->strength > 0 && chosen->strength < TRI_MAX_STRENGTH) || chosen->simulations > 0;
}

static int read_options(int argc, char **argv, tri_game_options *game, engine_options *chosen)
{
    int level = 0;
    const tri_option options[] = {
        {"level", "N", _("1 to 6 are names for six of the strengths"), TRI_OPTION_INTEGER, &level,
         .min = TRI_MIN_LEVEL, .max = TRI_MAX_LEVEL},
        {"strength", "N", _("the computer's strength (default 20, which is 3 seconds a move)"),
         TRI_OPTION_INTEGER, &chosen->strength, .min = TRI_MIN_STRENGTH, .max = TRI_MAX_STRENGTH},
        {"seconds", "S", _("think this long for each move, in place of a level"), TRI_OPTION_REAL,
         &chosen->seconds, .min = 0.001, .max = 1e6},
        {"simulations", "N", _("think this much for each move, in place of a level"),
         TRI_OPTION_INTEGER, &chosen->simulations, .min = 1, .max = INT_MAX},
        {"threads", "T", _("how many threads think (default: one for each core)"),
         TRI_OPTION_INTEGER, &chosen->threads, .min = 1, .max = 1024},
        {"memory", "MB", _("the most memory for thinking (default 112)"), TRI_OPTION_INTEGER,
         &chosen->megabytes, .min = 8, .max = sizeof(size_t) > 4 ? 16384 : 2048},
        {"ponder", NULL, _("think on the opponent's time too"), TRI_OPTION_FLAG,
         .value = &chosen->ponders},
        {"lemmas", "FILE", _("keep the work of long solves there, and go on from it"),
         TRI_OPTION_TEXT, .value = &chosen->lemmas},
        {"seed", "K", _("play the same games again (default: other games in each run)"),
         TRI_OPTION_SEED, .value = &chosen->seed},
    };
    const tri_command_line line = {
        .program = "tri-gtp",
        .summary = _("Play Tri and its other games over the Go Text Protocol, on standard input "
                     "and output."),
        .game = game,
        .options = options,
        .option_count = TRI_COUNT(options),
    };
    int status = tri_options_read(&line, argc, argv);
    int efforts =
        (level > 0) + (chosen->strength > 0) + (chosen->seconds > 0) + (chosen->simulations > 0);
    if (level > 0)
        chosen->strength = tri_strength_of_level(level);
    if (status != TRI_OPTIONS_RUN || (efforts <= 1 && !(chosen->ponders && is_by_work(chosen))))
        return status;
    fprintf(stderr, "tri-gtp: %s\n",
            efforts > 1 ? _("Give only one of --level, --strength, --seconds and --simulations")
                        : _("--ponder needs level 6, strength 20 or --seconds"));
    return TRI_OPTIONS_WRONG;
}

static void set_up(tri_engine *engine, const engine_options *chosen)
{
    if (chosen->strength > 0)
        tri_engine_set_strength(engine, chosen->strength);
    if (chosen->seconds > 0)
        tri_engine_set_seconds(engine, chosen->seconds);
    if (chosen->simulations > 0)
        tri_engine_set_simulations(engine, chosen->simulations);
    tri_engine_set_threads(engine, chosen->threads);
    tri_engine_set_memory(engine, (size_t)chosen->megabytes << 20);
    tri_engine_set_seed(engine, chosen->seed);
}

/* With no effort given, a clock alone decides how long a move takes. */
static void set_pace(tri_gtp_player *player, const engine_options *chosen)
{
    bool best = chosen->strength == TRI_MAX_STRENGTH;
    player->ponders = chosen->ponders;
    player->seconds = is_by_work(chosen)    ? 0
                      : chosen->seconds > 0 ? chosen->seconds
                                            : TRI_BEST_SECONDS;
    player->most_seconds = best || chosen->seconds > 0 ? player->seconds : INFINITY;
}

static bool must_stop(void *inbox)
{
    return (inbox && tri_inbox_is_interrupted(inbox)) || tri_pipe_is_broken(stdout);
}

/* False if nobody reads the replies any more. */
static bool wait_for_input(tri_inbox *inbox)
{
    while (!tri_inbox_wait(inbox, IDLE_CHECK_SECONDS))
        if (tri_pipe_is_broken(stdout))
            return false;
    return true;
}

static void serve(tri_gtp *gtp, tri_gtp_player *player)
{
    tri_inbox *inbox = player->context = tri_inbox_open(stdin);
    if (!inbox) {
        tri_gtp_serve(gtp, stdin, stdout);
        return;
    }
    tri_gtp_line line;
    while (!gtp->quit) {
        if (ferror(stdout) || !wait_for_input(inbox))
            _Exit(EXIT_FAILURE); /* closing the inbox would wait for more input */
        if (!tri_inbox_take(inbox, &line))
            break;
        tri_gtp_answer(gtp, &line, stdout);
        tri_gtp_follow_game(player, gtp->game);
    }
    tri_inbox_close(inbox);
}

int main(int argc, char **argv)
{
    tri_game_options game;
    engine_options chosen = {.megabytes = 112,
                             .seed = (uint64_t)time(NULL) ^ (uint64_t)(tri_clock() * 1e9)};
    language_start(NULL);
    int status = read_options(argc, argv, &game, &chosen);
    if (status != TRI_OPTIONS_RUN)
        return status;
    /* Only the command line is translated: programs read the answers. */
    language_use("en");

    tri_gtp gtp;
    tri_error error;
    tri_solve_log log = {0};
    tri_gtp_player player = {
        .engine = tri_engine_new(&error), .must_stop = must_stop, .solve_log = &log};
    if (!player.engine || !tri_solve_log_open(&log, chosen.lemmas, &error) ||
        !tri_gtp_start(&gtp, game.kind, game.size, game.style, game.swap, &error)) {
        fprintf(stderr, "tri-gtp: %s\n", error.message);
        tri_engine_free(player.engine);
        tri_solve_log_close(&log);
        return EXIT_FAILURE;
    }
    set_up(player.engine, &chosen);
    set_pace(&player, &chosen);
    tri_gtp_files files = {0};
    tri_gtp_add_commands(&gtp, tri_gtp_file_commands, &files);
    tri_gtp_add_commands(&gtp, tri_gtp_engine_commands, &player);
    tri_gtp_add_commands(&gtp, tri_gtp_time_commands, NULL);
    serve(&gtp, &player);
    tri_engine_free(player.engine);
    tri_solve_log_close(&log);
    tri_gtp_files_free(&files);
    tri_gtp_finish(&gtp);
    return ferror(stdout) ? EXIT_FAILURE : EXIT_SUCCESS;
}
