/* tri-match: plays two GTP programs against each other, each opening once with either colour. */
#include "count.h"
#include "errors.h"
#include "openings.h"
#include "random.h"
#include "referee.h"
#include "score.h"
#include "threads.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_PARALLEL = 64 };

static const char *const names[2] = {"first", "second"};

typedef struct match {
    tri_game_options rules;
    tri_time_control clock;
    const char *commands[2], *setups[2];
    int games, parallel;
    bool free_opening, even_openings;
    tri_random random;
    opening_list openings;

    tri_lock *lock; /* for the rest, and for starting processes */
    int started, finished;
    int black_wins, wins[2], forfeits[2], timeouts[2];
    timing timings[2];
    bool failed;
} match;

static bool list_openings(match *all, tri_error *error)
{
    if (all->free_opening) {
        all->openings.count = 1; /* of no moves */
        return true;
    }
    if (all->even_openings)
        return openings_even(&all->openings, &all->rules, (all->games + 1) / 2, &all->random,
                             error);
    return openings_first_moves(&all->openings, &all->rules, &all->random, error);
}

static void print_score(const match *all)
{
    double draws = all->finished - all->wins[0] - all->wins[1];
    double points = all->wins[0] + draws / 2;
    interval range = score_interval(points, all->finished);
    printf("score %.8g-%.8g, %.1f%% (95%% interval %.1f%% to %.1f%%)\n", points,
           all->finished - points, 100 * points / all->finished, 100 * range.low, 100 * range.high);
}

static void record_win(match *all, int number, const outcome *result)
{
    all->wins[result->winner]++;
    all->black_wins += result->winner == number % 2;
    all->forfeits[!result->winner] += result->forfeit;
    all->timeouts[!result->winner] += result->on_time;
    printf("game %d: %s wins as %s:%s\n", number + 1, names[result->winner],
           result->winner == number % 2 ? "black" : "white", tri_buffer_text(&result->moves));
}

static void record(match *all, int number, const outcome *result)
{
    all->finished++;
    if (result->winner == DRAWN)
        printf("game %d: a draw:%s\n", number + 1, tri_buffer_text(&result->moves));
    else
        record_win(all, number, result);
    for (int i = 0; i < 2; i++) {
        all->timings[i].least = fmin(all->timings[i].least, result->timings[i].least);
        all->timings[i].seconds += result->timings[i].seconds;
        all->timings[i].moves += result->timings[i].moves;
        all->timings[i].longest = fmax(all->timings[i].longest, result->timings[i].longest);
    }
    if (result->forfeit)
        printf("forfeit: %s\n", result->reason.message);
    print_score(all);
    fflush(stdout);
}

/* It may take any time for an answer. */
static bool launch(match *all, gtp_client *player, int index, tri_error *error)
{
    if (player->child)
        return true;
    tri_program program = {.patience = INT_MAX};
    snprintf(program.name, sizeof program.name, "\"%.60s\"", all->commands[index]);
    if (snprintf(program.command, sizeof program.command, "%s", all->commands[index]) >=
        (int)sizeof program.command)
        return TRI_FAIL(error, "The command of --%s is too long", names[index]);
    tri_lock_take(all->lock);
    bool started = gtp_start(player, &program);
    tri_lock_release(all->lock);
    return started ? gtp_send_each(player, all->setups[index], error)
                   : gtp_succeeded(player, GTP_BROKEN, error);
}

static void play_game(match *all, gtp_client players[2], int number)
{
    opening start = all->openings.items[number / 2 % all->openings.count];
    outcome result = {0};
    tri_error error;
    bool played =
        launch(all, &players[0], 0, &error) && launch(all, &players[1], 1, &error) &&
        referee_game(players, &all->rules, all->clock, number % 2, start, &result, &error);
    tri_lock_take(all->lock);
    if (played)
        record(all, number, &result);
    else if (!all->failed)
        fprintf(stderr, "tri-match: %s\n", error.message);
    all->failed |= !played;
    tri_lock_release(all->lock);
    if (result.forfeit) /* it starts afresh for the next game */
        gtp_quit(&players[!result.winner]);
    tri_buffer_free(&result.moves);
}

static void play_games(void *context)
{
    match *all = context;
    gtp_client players[2] = {{0}};
    for (;;) {
        tri_lock_take(all->lock);
        int number = all->failed ? all->games : all->started++;
        tri_lock_release(all->lock);
        if (number >= all->games)
            break;
        play_game(all, players, number);
    }
    gtp_quit(&players[0]);
    gtp_quit(&players[1]);
}

static void play_match(match *all)
{
    tri_thread *threads[MOST_PARALLEL];
    int count = 0;
    while (count + 1 < all->parallel && (threads[count] = tri_thread_start(play_games, all)))
        count++;
    play_games(all);
    while (count > 0)
        tri_thread_join(threads[--count]);
    if (all->finished > 0)
        printf("black won %d of %d\n", all->black_wins, all->finished);
    for (int i = 0; i < 2 && all->finished > 0 && all->clock.main > 0; i++)
        printf("%s: %d lost on time; it used %.2f s a game, and never had less than %.2f s\n",
               names[i], all->timeouts[i], all->timings[i].seconds / all->finished,
               fmax(0, all->timings[i].least));
    for (int i = 0; i < 2 && all->finished > 0; i++)
        printf("%s: %.3f s a move, at most %.3f s; %d forfeits\n", names[i],
               all->timings[i].seconds / fmax(all->timings[i].moves, 1), all->timings[i].longest,
               all->forfeits[i]);
    if (all->finished > 0)
        print_score(all);
}

static int read_options(match *all, int argc, char **argv)
{
    const char *clock = "none";
    const tri_option options[] = {
        {"first", "COMMAND", "the program whose score is given", TRI_OPTION_TEXT,
         .value = &all->commands[0]},
        {"second", "COMMAND", "its opponent", TRI_OPTION_TEXT, .value = &all->commands[1]},
        {"first-setup", "TEXT", "GTP commands to send it at its start, with ; between",
         TRI_OPTION_TEXT, .value = &all->setups[0]},
        {"second-setup", "TEXT", "the same for the opponent", TRI_OPTION_TEXT,
         .value = &all->setups[1]},
        {"games", "N", "how many games (default 100)", TRI_OPTION_INTEGER, &all->games, .min = 1,
         .max = 1e6},
        {"parallel", "N", "how many games at once (default 1)", TRI_OPTION_INTEGER, &all->parallel,
         .min = 1, .max = MOST_PARALLEL},
        {"clock", "M:SS+INC", "each program's time, and the seconds that a move adds",
         TRI_OPTION_TEXT, .value = &clock},
        {"free-opening", NULL, "let the programs choose the first move", TRI_OPTION_FLAG,
         .value = &all->free_opening},
        {"even-openings", NULL, "start from two moves that leave both players a chance",
         TRI_OPTION_FLAG, .value = &all->even_openings},
        {"seed", "K", "decides the order of the openings (default 0)", TRI_OPTION_SEED,
         .value = &all->random.state},
    };
    const tri_command_line line = {"tri-match", "Play two GTP programs against each other.",
                                   .game = &all->rules, .options = options,
                                   .option_count = TRI_COUNT(options)};
    int status = tri_options_read(&line, argc, argv);
    tri_error error;
    if (status == TRI_OPTIONS_RUN && !tri_time_control_parse(clock, &all->clock, &error)) {
        fprintf(stderr, "tri-match: --clock: %s\n", error.message);
        return TRI_OPTIONS_WRONG;
    }
    if (status == TRI_OPTIONS_RUN && all->free_opening && all->even_openings) {
        fputs("tri-match: Give only one of --free-opening and --even-openings\n", stderr);
        return TRI_OPTIONS_WRONG;
    }
    if (status != TRI_OPTIONS_RUN || (all->commands[0] && all->commands[1]))
        return status;
    fputs("tri-match: Give both --first and --second\n", stderr);
    return TRI_OPTIONS_WRONG;
}

int main(int argc, char **argv)
{
    match all = {.setups = {"", ""},
                 .games = 100,
                 .parallel = 1,
                 .timings = {{.least = INFINITY}, {.least = INFINITY}}};
    int status = read_options(&all, argc, argv);
    if (status != TRI_OPTIONS_RUN)
        return status;
    tri_error error;
    tri_set_error(&error, TRI_NO_MEMORY);
    if (!list_openings(&all, &error) || !(all.lock = tri_lock_new())) {
        fprintf(stderr, "tri-match: %s\n", error.message);
        return EXIT_FAILURE;
    }
    play_match(&all);
    tri_lock_free(all.lock);
    return all.failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
