/* tri-train: learns the network's weights from nothing but self-play. */
#include "aligned.h"
#include "count.h"
#include "errors.h"
#include "files.h"
#include "gradient.h"
#include "optimiser.h"
#include "options.h"
#include "self_play.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define DECAY_SHARE 0.35F /* the part of the run in which the rate falls */

enum { BATCH = 128, REUSE = 10, REPORT_GAMES = 500, TABLE_BYTES = 16 << 20 };

/* All that a run needs to go on. */
typedef struct progress {
    optimiser optimiser;
    tri_random random;
    int games;
    int pending; /* samples that are yet to be trained on */
    replay_buffer samples;
} progress;

typedef struct trainer {
    gradient grad;
    progress progress;
    board_set boards;
    self_play play;
    losses losses;
    int batches;
    const curriculum *curriculum;
    int games;
    const char *output, *checkpoint;
} trainer;

static int simulations_for(int game)
{
    return game < 4000 ? 36 : game < 24000 ? 54 : 72;
}

static void learn_batch(trainer *run)
{
    progress *state = &run->progress;
    gradient_start(&run->grad, &state->optimiser.net);
    for (int i = 0; i < BATCH; i++) {
        const training_sample *sample = replay_pick(&state->samples, &state->random);
        gradient_add(&run->grad, &run->boards.adjacencies[sample->board], sample);
    }
    float left = 1 - (float)state->games / (float)run->games;
    float warmup = (float)state->games / (float)run->curriculum->warmup_games;
    optimiser_step(&state->optimiser, &run->grad.sum,
                   run->curriculum->rate * fminf(fminf(1, warmup), 0.02F + left / DECAY_SHARE));
    run->losses.policy += run->grad.losses.policy;
    run->losses.value += run->grad.losses.value;
    run->losses.loop += run->grad.losses.loop;
    run->batches++;
}

static bool write_weights(const trainer *run, tri_error *error)
{
    enum { ROOM = 8 * TRI_WEIGHT_COUNT };
    char *text = malloc(ROOM);
    if (!text)
        return TRI_FAIL(error, TRI_NO_MEMORY);
    int length = sprintf(text, "/* Made by tri-train from %d games: see docs/engine.md. */\n",
                         run->progress.games);
    const float *weights = (const float *)&run->progress.optimiser.average.weights;
    for (int i = 0; i < TRI_WEIGHT_COUNT; i++) {
        long whole = lrintf(fminf(fmaxf(weights[i] * TRI_WEIGHT_UNIT, -9999), 9999));
        length += sprintf(text + length, "%ld,%s", whole, (i + 1) % TRI_WIDTH ? "" : "\n");
    }
    bool written = tri_file_write(run->output, text, length, error);
    free(text);
    return written;
}

/* The room for samples that is still unused is left out of a checkpoint. */
static size_t saved_size(const progress *state)
{
    int64_t count = state->samples.count;
    return offsetof(progress, samples.ring) +
           (size_t)(count < SAMPLE_CAPACITY ? count : SAMPLE_CAPACITY) * sizeof(training_sample);
}

static bool resume(trainer *run, tri_error *error)
{
    progress *state = &run->progress;
    size_t size;
    char *bytes = tri_file_read(run->checkpoint, sizeof *state, &size, error);
    if (!bytes)
        return false;
    memcpy(state, bytes, size);
    free(bytes);
    state->optimiser.net.kernels = state->optimiser.average.kernels = tri_kernels_nth(0);
    if (size != saved_size(state))
        return TRI_FAIL(error, "%s is not a checkpoint of this trainer", run->checkpoint);
    return true;
}

static bool report(trainer *run, tri_error *error)
{
    const progress *state = &run->progress;
    double seen = run->batches ? (double)run->batches * BATCH : 1;
    printf("%d games, %lld positions, loss: move %.3f, winner %.3f, loop %.3f\n", state->games,
           (long long)state->samples.count, run->losses.policy / seen, run->losses.value / seen,
           run->losses.loop / seen);
    fflush(stdout);
    run->losses = (losses){0};
    run->batches = 0;
    return write_weights(run, error) &&
           (!run->checkpoint || tri_file_write(run->checkpoint, state, saved_size(state), error));
}

static bool train(trainer *run, tri_error *error)
{
    progress *state = &run->progress;
    while (state->games < run->games) {
        int board = board_set_pick(&run->boards, state->games, &state->random);
        int simulations = simulations_for(state->games++);
        state->pending += REUSE * self_play_game(&run->play, board, simulations, &state->samples);
        for (; state->pending >= BATCH; state->pending -= BATCH)
            learn_batch(run);
        if (state->games % REPORT_GAMES == 0 && state->games < run->games && !report(run, error))
            return false;
    }
    return report(run, error);
}

static bool prepare(trainer *run, tri_error *error)
{
    progress *state = &run->progress;
    optimiser_start(&state->optimiser, &state->random);
    if (run->curriculum == &large_curriculum) {
        tri_net_load(&state->optimiser.net, TRI_SMALL_BOARDS);
        state->optimiser.average = state->optimiser.net;
    }
    if (run->checkpoint && tri_path_type_of(run->checkpoint) != TRI_PATH_MISSING &&
        !resume(run, error))
        return false;
    run->play.boards = &run->boards;
    run->play.random = &state->random;
    run->play.evaluator = tri_evaluator_new(&state->optimiser.average);
    run->play.search.expansion = TRI_EXPAND_ALL;
    if (!run->play.evaluator || !tri_search_init(&run->play.search, TABLE_BYTES))
        return TRI_FAIL(error, TRI_NO_MEMORY);
    return board_set_build(&run->boards, run->curriculum, error);
}

static int run_trainer(trainer *run, int argc, char **argv)
{
    bool large = false;
    run->output = "weights.inc";
    const tri_option options[] = {
        {"large", NULL, "learn the weights for large boards, starting from those for small ones",
         TRI_OPTION_FLAG, .value = &large},
        {"games", "N", "how many games to play (default 31000, or 4000 with --large)",
         TRI_OPTION_INTEGER, &run->games, .min = 1, .max = 1e8},
        {"seed", "K", "the seed of the run", TRI_OPTION_SEED, .value = &run->progress.random.state},
        {"output", "FILE", "the weights to write (default weights.inc)", TRI_OPTION_TEXT,
         .value = &run->output},
        {"checkpoint", "FILE", "keep the run there, and go on from it if it exists",
         TRI_OPTION_TEXT, .value = &run->checkpoint},
    };
    const tri_command_line line = {"tri-train", "Learns the engine's weights from self-play.",
                                   .options = options, .option_count = TRI_COUNT(options)};
    int status = tri_options_read(&line, argc, argv);
    if (status != TRI_OPTIONS_RUN)
        return status;
    run->curriculum = large ? &large_curriculum : &small_curriculum;
    run->games = run->games ? run->games : run->curriculum->games;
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
    tri_search_release(&run->play.search);
    tri_evaluator_free(run->play.evaluator);
    tri_aligned_free(run);
    return status;
}
