/* tri-train: learns the network's weights from nothing but self-play. */
#include "checkpoint.h"
#include "count.h"
#include "errors.h"
#include "files.h"
#include "network/aligned.h"
#include "options.h"
#include "weights_file.h"
#include "workers.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>

#define DECAY_SHARE 0.5F /* the part of the run in which the rate falls */

enum { BATCH = 128, REUSE = 8, REPORT_GAMES = 1000 };

/* Games differ much in length, so threads take many at a time to end together. */
enum { GAMES_A_THREAD = 20 };

/* Trained weights need a slow start, or the first few games' samples would overwrite them. */
enum { WARMUP_GAMES_FROM_WEIGHTS = 600 };

/* Weights with this many games behind them have little left to unlearn. */
enum { MATURE_GAMES = 20000 };
#define MATURE_RATE 0.001F

typedef struct trainer {
    checkpoint state;
    board_set boards;
    workers *team;
    training_game *round;
    losses losses;
    int batches;
    /* The options. Those that were not given, and have no default, are zeros. */
    int curriculum, games, pause_at, layers, threads;
    const char *output, *checkpoint, *from;
} trainer;

static volatile sig_atomic_t interrupted;

static void interrupt(int signal_number)
{
    (void)signal_number;
    interrupted = 1;
}

static int simulations_for(int game)
{
    return game < 4000 ? 36 : game < 24000 ? 54 : game < 84000 ? 72 : 96;
}

static bool is_mature(const checkpoint *state)
{
    return state->earlier_games >= MATURE_GAMES;
}

static float learning_rate(const checkpoint *state, const curriculum *plan)
{
    int warmup_games = state->earlier_games > WARMUP_GAMES_FROM_WEIGHTS ? WARMUP_GAMES_FROM_WEIGHTS
                                                                        : plan->warmup_games;
    float warmup = (float)state->games / (float)warmup_games;
    float left = 1 - (float)state->games / (float)state->planned_games;
    float rate = is_mature(state) ? fminf(plan->rate, MATURE_RATE) : plan->rate;
    return rate * fminf(fminf(1, warmup), 0.02F + left / DECAY_SHARE);
}

/* A new network soon outgrows its older samples. A trained one changes slowly, and uses all. */
static int64_t replay_window(const checkpoint *state)
{
    return is_mature(state) ? SAMPLE_CAPACITY : 8000 + state->samples.count * 2 / 5;
}

static void learn_batch(trainer *run)
{
    checkpoint *state = &run->state;
    const training_sample *batch[BATCH];
    for (int i = 0; i < BATCH; i++)
        batch[i] = replay_pick(&state->samples, replay_window(state), &state->random);
    gradient *grad = workers_learn(run->team, &state->optimiser.net, batch, BATCH);
    optimiser_step(&state->optimiser, &grad->sum, learning_rate(state, run->boards.curriculum));
    losses_add(&run->losses, grad->losses);
    run->batches++;
}

static int round_length(const trainer *run)
{
    return run->threads > 1 ? run->threads * GAMES_A_THREAD : 1;
}

/* Plays a round of games, which ends at game `end` at the latest. */
static void play_round(trainer *run, int end)
{
    checkpoint *state = &run->state;
    int count = 0;
    while (count < round_length(run) && state->games < end) {
        training_game *next = &run->round[count++];
        int game = state->earlier_games + state->games++;
        next->board = board_set_pick(&run->boards, game, &state->random);
        next->simulations = simulations_for(game);
        next->random.state = tri_random_next(&state->random);
    }
    tri_net_round(&state->optimiser.average);
    workers_play(run->team, run->round, count);
    for (const training_game *game = run->round; game < run->round + count; game++) {
        for (int i = 0; i < game->sample_count; i++)
            replay_add(&state->samples, &game->samples[i]);
        state->pending += REUSE * game->sample_count;
    }
}

static bool report_and_save(trainer *run, tri_error *error)
{
    checkpoint *state = &run->state;
    double seen = run->batches ? (double)run->batches * BATCH : 1;
    printf("%d games, %lld positions, loss: move %.3f, winner %.3f, loop %.3f\n", state->games,
           (long long)state->samples.count, run->losses.policy / seen, run->losses.value / seen,
           run->losses.loop / seen);
    fflush(stdout);
    run->losses = (losses){0};
    run->batches = 0;
    return (!run->checkpoint || checkpoint_write(state, run->checkpoint, error)) &&
           weights_write(run->output, &state->optimiser.average.weights,
                         state->earlier_games + state->games, error);
}

static bool train(trainer *run, tri_error *error)
{
    checkpoint *state = &run->state;
    int end = run->pause_at && run->pause_at < state->planned_games ? run->pause_at
                                                                    : state->planned_games;
    if (run->checkpoint) {
        signal(SIGINT, interrupt);
        signal(SIGTERM, interrupt);
    }
    printf("Starting after game %d of %d\n", state->games, state->planned_games);
    fflush(stdout);
    while (state->games < end) {
        int next_report = (state->games / REPORT_GAMES + 1) * REPORT_GAMES;
        play_round(run, next_report < end ? next_report : end);
        for (; state->pending >= BATCH; state->pending -= BATCH)
            learn_batch(run);
        if (interrupted)
            break;
        if (state->games % REPORT_GAMES == 0 && state->games < end && !report_and_save(run, error))
            return false;
    }
    return report_and_save(run, error);
}

static const curriculum *curriculum_of(const checkpoint *state)
{
    return curricula[state->curriculum];
}

static bool start_run(trainer *run, tri_error *error)
{
    checkpoint *state = &run->state;
    tri_net *net = &state->optimiser.net;
    state->curriculum = run->curriculum;
    state->planned_games = curriculum_of(state)->games;
    optimiser_start(&state->optimiser, &state->random);
    if (run->curriculum != TRI_WEIGHTS_TRI &&
        !tri_net_load_game(net, curriculum_of(state)->boards[0].kind, error))
        return false;
    if (run->from && !weights_read(run->from, &net->weights, &state->earlier_games, error))
        return false;
    if (run->layers && run->layers < net->weights.layer_count)
        return TRI_FAIL(error, "The weights already have %d layers", net->weights.layer_count);
    optimiser_grow(&state->optimiser, run->layers ? run->layers : net->weights.layer_count);
    return true;
}

static bool resume_run(trainer *run, tri_error *error)
{
    return checkpoint_read(&run->state, run->checkpoint, error) &&
           (run->state.curriculum == run->curriculum ||
            TRI_FAIL(error, "%s is a run with other --boards", run->checkpoint));
}

static bool prepare(trainer *run, tri_error *error)
{
    checkpoint *state = &run->state;
    bool resuming = run->checkpoint && tri_path_type_of(run->checkpoint) != TRI_PATH_MISSING;
    if (!(resuming ? resume_run(run, error) : start_run(run, error)))
        return false;
    state->planned_games = run->games ? run->games : state->planned_games;
    run->team = workers_new(run->threads, &run->boards, &state->optimiser.average);
    run->round = calloc(round_length(run), sizeof *run->round);
    if (!run->team || !run->round)
        return TRI_FAIL(error, TRI_NO_MEMORY);
    return board_set_build(&run->boards, curriculum_of(state), error);
}

static int run_trainer(trainer *run, int argc, char **argv)
{
    run->output = "weights.inc";
    run->threads = 1;
    const tri_option options[] = {
        {"boards", "NAME",
         "tri (the default), or from the built-in weights: y, havannah, misere or large",
         TRI_OPTION_CHOICE, &run->curriculum, .choices = curriculum_names},
        {"from", "FILE", "start from these weights, as tri-train wrote them", TRI_OPTION_TEXT,
         .value = &run->from},
        {"layers", "N", "grow the network to that many layers first", TRI_OPTION_INTEGER,
         &run->layers, .min = TRI_MIN_LAYERS, .max = TRI_MAX_LAYERS},
        {"games", "N", "how many games to play (the default depends on the boards)",
         TRI_OPTION_INTEGER, &run->games, .min = 1, .max = 1e8},
        {"threads", "N", "how many threads play and learn (default 1)", TRI_OPTION_INTEGER,
         &run->threads, .min = 1, .max = MOST_WORKERS},
        {"seed", "K", "the seed of the run", TRI_OPTION_SEED, .value = &run->state.random.state},
        {"output", "FILE", "the weights to write (default weights.inc)", TRI_OPTION_TEXT,
         .value = &run->output},
        {"checkpoint", "FILE", "keep the run there, and go on from it if it exists",
         TRI_OPTION_TEXT, .value = &run->checkpoint},
        {"pause-at", "N", "stop after that game of the run, as Ctrl+C does with a checkpoint",
         TRI_OPTION_INTEGER, &run->pause_at, .min = 1, .max = 1e8},
    };
    const tri_command_line line = {"tri-train", "Learns the engine's weights from self-play.",
                                   .options = options, .option_count = TRI_COUNT(options)};
    int status = tri_options_read(&line, argc, argv);
    if (status != TRI_OPTIONS_RUN)
        return status;
    tri_error error;
    if (prepare(run, &error) && train(run, &error))
        return 0;
    fprintf(stderr, "tri-train: %s\n", error.message);
    return 1;
}

int main(int argc, char **argv)
{
    trainer *run = tri_aligned_new(sizeof *run);
    if (!run) {
        fprintf(stderr, "tri-train: %s\n", TRI_NO_MEMORY);
        return 1;
    }
    int status = run_trainer(run, argc, argv);
    board_set_release(&run->boards);
    workers_free(run->team);
    free(run->round);
    tri_aligned_free(run);
    return status;
}
