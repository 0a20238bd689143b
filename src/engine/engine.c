/* The engine as its user sees it: settings, and a thread that takes jobs and hands back results. */
#include "errors.h"
#include "game_internal.h"
#include "tasks/attention.h"
#include "tasks/searcher.h"

#include <stdlib.h>
#include <string.h>

#define MEGABYTE ((size_t)1 << 20)
#define MOST_SECONDS 1e7

/* In the order of tri_task. */
static void (*const tasks[])(tri_searcher *) = {tri_choose_move, tri_analyse, tri_solve_position,
                                                tri_solve_moves, tri_find_line};

struct tri_engine {
    /* Only the user's thread touches these. */
    tri_effort effort;
    int threads;
    size_t memory, memory_in_use;
    tri_random random;
    void (*notify)(void *context);
    void *context;
    tri_thread *thread;
    tri_long_solve *long_solve;
    bool skips_endings;
    tri_job_result polled;

    atomic_bool stop; /* ends the job that is running */

    /* The lock guards the rest. */
    tri_lock *lock;
    bool quitting;
    bool pending;                /* whether `job` has yet to be taken */
    bool stopped;                /* whether it was stopped before it was taken */
    bool wanted;                 /* whether the running job has not been cancelled */
    tri_searcher *next_searcher; /* replaces the thread's own at its next job */
    tri_job job;
    void (*job_notify)(void *context);
    void *job_context;
    tri_progress progress;
    tri_job_result latest;
    bool has_news; /* whether `latest` has yet to be polled */
};

tri_engine *tri_engine_new(tri_error *error)
{
    tri_engine *engine = calloc(1, sizeof *engine);
    if (!engine || !(engine->lock = tri_lock_new())) {
        free(engine);
        tri_set_error(error, TRI_NO_MEMORY);
        return NULL;
    }
    engine->effort = tri_effort_of_strength(TRI_MAX_STRENGTH);
    engine->memory = 48 * MEGABYTE;
    atomic_init(&engine->stop, false);
    tri_job_result_clear(&engine->polled);
    return engine;
}

void tri_engine_free(tri_engine *engine)
{
    if (!engine)
        return;
    tri_engine_cancel(engine);
    tri_lock_take(engine->lock);
    engine->quitting = true;
    tri_lock_wake_all(engine->lock);
    tri_lock_release(engine->lock);
    if (engine->thread)
        tri_thread_join(engine->thread);
    tri_searcher_free(engine->next_searcher);
    tri_lock_free(engine->lock);
    free(engine);
}

void tri_engine_set_level(tri_engine *engine, int level)
{
    tri_engine_set_strength(engine, tri_strength_of_level(level));
}

void tri_engine_set_strength(tri_engine *engine, int strength)
{
    engine->effort = tri_effort_of_strength(strength);
}

void tri_engine_set_seconds(tri_engine *engine, double seconds)
{
    engine->effort = tri_effort_of_strength(TRI_MAX_STRENGTH);
    engine->effort.seconds = fmin(fmax(seconds, 0.001), MOST_SECONDS);
}

void tri_engine_set_simulations(tri_engine *engine, int simulations)
{
    engine->effort = tri_effort_of_strength(TRI_MAX_STRENGTH);
    engine->effort.seconds = INFINITY;
    engine->effort.work = simulations < 1 ? 1 : simulations;
}

void tri_engine_set_threads(tri_engine *engine, int threads)
{
    engine->threads = threads;
}

void tri_engine_set_memory(tri_engine *engine, size_t bytes)
{
    /* The table counts its words in 32 bits. */
    const uint64_t most = (uint64_t)16 << 30;
    engine->memory = bytes < 8 * MEGABYTE ? 8 * MEGABYTE : bytes > most ? (size_t)most : bytes;
}

void tri_engine_set_seed(tri_engine *engine, uint64_t seed)
{
    engine->random.state = seed;
}

void tri_engine_set_notify(tri_engine *engine, void (*notify)(void *context), void *context)
{
    engine->notify = notify;
    engine->context = context;
}

void tri_engine_share_solve(tri_engine *engine, tri_long_solve *shared)
{
    engine->long_solve = shared;
}

void tri_engine_skip_endings(tri_engine *engine, bool skips)
{
    engine->skips_endings = skips;
}

/* --- The engine's thread */

static void post_result(tri_engine *engine, const tri_job_result *result, tri_progress progress)
{
    tri_lock_take(engine->lock);
    void (*notify)(void *) = engine->wanted ? engine->job_notify : NULL;
    void *context = engine->job_context;
    if (engine->wanted) {
        engine->latest = *result;
        engine->has_news = true;
        engine->progress = progress;
        tri_lock_wake_all(engine->lock);
    }
    tri_lock_release(engine->lock);
    if (notify)
        notify(context);
}

static void publish(void *engine, const tri_job_result *result)
{
    post_result(engine, result, TRI_ENGINE_THINKING);
}

/* Sleeps until there is a job, and gives it to the searcher. False when it is time to quit. */
static bool take_job(tri_engine *engine, tri_searcher **searcher)
{
    tri_searcher *old = NULL;
    tri_lock_take(engine->lock);
    while (!engine->pending && !engine->quitting)
        tri_lock_wait(engine->lock, -1);
    if (engine->next_searcher) {
        old = *searcher;
        *searcher = engine->next_searcher;
        engine->next_searcher = NULL;
    }
    bool taken = engine->pending && *searcher;
    if (taken) {
        (*searcher)->job = engine->job;
        engine->pending = false;
        engine->wanted = true;
        atomic_store(&engine->stop, engine->stopped);
    }
    tri_lock_release(engine->lock);
    tri_searcher_free(old);
    return taken;
}

static void serve(void *context)
{
    tri_engine *engine = context;
    tri_searcher *searcher = NULL;
    while (take_job(engine, &searcher)) {
        searcher->stop = &engine->stop;
        searcher->publish = publish;
        searcher->context = engine;
        if (tri_searcher_prepare(searcher))
            tasks[searcher->job.task](searcher);
        post_result(engine, &searcher->result, TRI_ENGINE_DONE);
    }
    tri_searcher_free(searcher);
}

/* --- The user's thread */

/* The rule gives the swap to White alone. A game also accepts Black's, as some records have it, but
 * a controller replays a swap as a first move by White, which must not be swapped back. */
static void describe_swap(tri_job *job, const tri_game *game)
{
    const tri_board *board = tri_game_board(game);
    job->can_be_swapped = game->swap_rule && game->state.turns == 0 && job->turn == TRI_BLACK;
    job->can_swap =
        tri_game_can_swap(game) && job->turn == TRI_WHITE && tri_game_turn(game) == TRI_WHITE;
    if (!job->can_swap)
        return;
    tri_state state = game->state;
    tri_state_apply(&state, board, game->kind,
                    &(tri_node){.colour = (uint8_t)job->turn, .move = TRI_SWAP});
    memcpy(job->swapped, state.colours, sizeof job->swapped);
}

static void describe_job(tri_engine *engine, const tri_game *game, tri_colour colour, tri_task task)
{
    static const tri_effort endless = {
        .work = TRI_ENDLESS_WORK, .seconds = INFINITY, .expansion = TRI_EXPAND_LIKELY};
    tri_job *job = &engine->job;
    job->task = task;
    bool solves = task == TRI_TASK_SOLVE || task == TRI_TASK_SOLVE_MOVES;
    job->effort = solves ? endless : engine->effort;
    job->long_solve = solves ? engine->long_solve : NULL;
    job->effort = tri_effort_on_board(job->effort, tri_game_board(game)->move_count);
    if (job->effort.sight > 0)
        tri_attention_distances(game, job->distances);
    job->threads = engine->threads > 0 ? engine->threads : tri_core_count();
    job->seed = tri_random_next(&engine->random);
    job->started = tri_clock();
    job->turn = colour;
    job->plays_out = !engine->skips_endings;
    tri_adjacency_build(&job->adjacency, tri_game_board(game), game->kind, NULL);
    memcpy(job->colours, tri_game_position(game)->colours, sizeof job->colours);
    describe_swap(job, game);
    engine->job_notify = engine->notify;
    engine->job_context = engine->context;
}

bool tri_engine_start(tri_engine *engine, const tri_game *game, tri_colour colour, tri_task task,
                      tri_error *error)
{
    tri_engine_cancel(engine);
    if (colour != TRI_BLACK && colour != TRI_WHITE)
        return TRI_FAIL(error, _("Only Black and White can move"));
    if ((unsigned)task > TRI_TASK_LINE)
        return TRI_FAIL(error, _("The computer player has no such task"));
    tri_stored_weights weights;
    if (!tri_stored_weights_find(tri_method_of(game->kind)->weights, &weights, error))
        return false;
    if (!engine->thread && !(engine->thread = tri_thread_start(serve, engine)))
        return TRI_FAIL(error, _("The system gave the computer player no thread to think on"));
    tri_searcher *searcher = NULL;
    if (engine->memory != engine->memory_in_use && !(searcher = tri_searcher_new(engine->memory)))
        return TRI_FAIL(error, TRI_NO_MEMORY);
    engine->memory_in_use = engine->memory;
    tri_lock_take(engine->lock);
    if (searcher) {
        tri_searcher_free(engine->next_searcher);
        engine->next_searcher = searcher;
    }
    describe_job(engine, game, colour, task);
    engine->job.weights = weights;
    engine->pending = true;
    engine->stopped = false;
    engine->progress = TRI_ENGINE_THINKING;
    tri_lock_wake_all(engine->lock);
    tri_lock_release(engine->lock);
    return true;
}

void tri_engine_stop(tri_engine *engine)
{
    tri_lock_take(engine->lock);
    engine->stopped = true;
    atomic_store(&engine->stop, true);
    tri_lock_release(engine->lock);
}

void tri_engine_cancel(tri_engine *engine)
{
    tri_lock_take(engine->lock);
    engine->pending = engine->wanted = engine->has_news = false;
    engine->progress = TRI_ENGINE_IDLE;
    atomic_store(&engine->stop, true);
    tri_lock_release(engine->lock);
    tri_job_result_clear(&engine->polled);
}

tri_progress tri_engine_wait(tri_engine *engine, double seconds)
{
    double end = tri_clock() + seconds;
    tri_lock_take(engine->lock);
    while (engine->progress == TRI_ENGINE_THINKING && (seconds < 0 || tri_clock() < end))
        tri_lock_wait(engine->lock, seconds < 0 ? -1 : fmax(end - tri_clock(), 0));
    tri_progress progress = engine->progress;
    if (engine->has_news)
        engine->polled = engine->latest;
    engine->has_news = false;
    tri_lock_release(engine->lock);
    return progress;
}

tri_progress tri_engine_poll(tri_engine *engine)
{
    return tri_engine_wait(engine, 0);
}

int tri_engine_choose(tri_engine *engine, const tri_game *game, tri_error *error)
{
    if (tri_engine_start(engine, game, tri_game_turn(game), TRI_TASK_MOVE, error))
        tri_engine_wait(engine, -1);
    return tri_engine_move(engine);
}

int tri_engine_move(const tri_engine *engine)
{
    return engine->polled.move;
}

double tri_engine_chance(const tri_engine *engine)
{
    return engine->polled.position.chance;
}

tri_proof tri_engine_proof(const tri_engine *engine)
{
    return engine->polled.position.proof;
}

static tri_score score_of(const tri_engine *engine, int move)
{
    bool known = move >= 0 && move < TRI_MAX_MOVES;
    return known ? engine->polled.moves[move] : (tri_score){.chance = -1};
}

double tri_engine_move_chance(const tri_engine *engine, int move)
{
    return score_of(engine, move).chance;
}

tri_proof tri_engine_move_proof(const tri_engine *engine, int move)
{
    return score_of(engine, move).proof;
}

double tri_engine_move_share(const tri_engine *engine, int move)
{
    return score_of(engine, move).share;
}

int tri_engine_line(const tri_engine *engine, int move, int *moves, int capacity)
{
    if (move < 0 || move >= TRI_MAX_MOVES)
        return 0;
    const tri_job_result *result = &engine->polled;
    tri_ending ending = result->endings[move];
    int length = ending.length > 0 ? ending.length : result->lines[move].length;
    const int16_t *line =
        ending.length > 0 ? result->ending_moves + ending.start : result->lines[move].moves;
    for (int i = 0; i < length && i < capacity; i++)
        moves[i] = line[i];
    return length;
}

const tri_proof_details *tri_engine_proof_details(const tri_engine *engine)
{
    return &engine->polled.details;
}
