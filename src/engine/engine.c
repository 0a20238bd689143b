/* The engine as its user sees it: settings, and a thread that takes jobs and hands back reports. */
#include "errors.h"
#include "game_internal.h"
#include "mind.h"

#include <stdlib.h>
#include <string.h>

#define MEGABYTE ((size_t)1 << 20)
#define MOST_SECONDS 1e7

struct tri_engine {
    /* The user's thread alone has these. */
    tri_effort effort;
    int threads;
    size_t memory, memory_in_use;
    tri_random random;
    void (*notify)(void *context);
    void *context;
    tri_thread *thread;
    tri_report seen;

    atomic_bool halt; /* for the job that the thread has in hand */

    /* The lock guards the rest. */
    tri_lock *lock;
    bool quitting;
    bool waiting;        /* whether `job` has yet to be taken */
    bool stopped;        /* whether it is to end as soon as it is */
    bool wanted;         /* whether the job in hand is still the user's */
    tri_mind *next_mind; /* to take the place of the thread's own */
    tri_job job;
    void (*job_notify)(void *context);
    void *job_context;
    tri_progress progress;
    tri_report news;
};

tri_engine *tri_engine_new(tri_error *error)
{
    tri_engine *engine = calloc(1, sizeof *engine);
    if (!engine || !(engine->lock = tri_lock_new())) {
        free(engine);
        tri_set_error(error, TRI_NO_MEMORY);
        return NULL;
    }
    engine->effort = tri_effort_of_level(TRI_MAX_LEVEL);
    engine->memory = 48 * MEGABYTE;
    atomic_init(&engine->halt, false);
    tri_report_clear(&engine->seen);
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
    tri_mind_free(engine->next_mind);
    tri_lock_free(engine->lock);
    free(engine);
}

void tri_engine_set_level(tri_engine *engine, int level)
{
    level = level < TRI_MIN_LEVEL ? TRI_MIN_LEVEL : level > TRI_MAX_LEVEL ? TRI_MAX_LEVEL : level;
    engine->effort = tri_effort_of_level(level);
}

void tri_engine_set_seconds(tri_engine *engine, double seconds)
{
    engine->effort = tri_effort_of_level(TRI_MAX_LEVEL);
    engine->effort.seconds = fmin(fmax(seconds, 0.001), MOST_SECONDS);
}

void tri_engine_set_simulations(tri_engine *engine, int simulations)
{
    engine->effort = tri_effort_of_level(TRI_MAX_LEVEL);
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

/* --- The engine's thread */

static void hand_over(tri_engine *engine, const tri_report *report, tri_progress progress)
{
    tri_lock_take(engine->lock);
    void (*notify)(void *) = engine->wanted ? engine->job_notify : NULL;
    void *context = engine->job_context;
    if (engine->wanted) {
        engine->news = *report;
        engine->progress = progress;
        tri_lock_wake_all(engine->lock);
    }
    tri_lock_release(engine->lock);
    if (notify)
        notify(context);
}

static void publish(void *engine, const tri_report *report)
{
    hand_over(engine, report, TRI_ENGINE_THINKING);
}

/* Sleeps until there is a job, and gives it to the mind. False when it is time to quit. */
static bool take_job(tri_engine *engine, tri_mind **mind)
{
    tri_mind *old = NULL;
    tri_lock_take(engine->lock);
    while (!engine->waiting && !engine->quitting)
        tri_lock_wait(engine->lock, -1);
    if (engine->next_mind) {
        old = *mind;
        *mind = engine->next_mind;
        engine->next_mind = NULL;
    }
    bool taken = engine->waiting && *mind;
    if (taken) {
        (*mind)->job = engine->job;
        engine->waiting = false;
        engine->wanted = true;
        atomic_store(&engine->halt, engine->stopped);
    }
    tri_lock_release(engine->lock);
    tri_mind_free(old);
    return taken;
}

static void serve(void *context)
{
    tri_engine *engine = context;
    tri_mind *mind = NULL;
    while (take_job(engine, &mind)) {
        mind->halt = &engine->halt;
        mind->publish = publish;
        mind->context = engine;
        tri_mind_work(mind);
        hand_over(engine, &mind->report, TRI_ENGINE_DONE);
    }
    tri_mind_free(mind);
}

/* --- The user's thread */

static void describe_swap(tri_job *job, const tri_game *game)
{
    const tri_board *board = tri_game_board(game);
    job->can_be_swapped = game->swap_rule && game->state.turns == 0;
    job->can_swap = tri_game_can_swap(game) && job->turn == tri_game_turn(game);
    if (!job->can_swap)
        return;
    tri_state state = game->state;
    tri_state_apply(&state, board, game->kind,
                    &(tri_node){.colour = (uint8_t)job->turn, .move = TRI_SWAP});
    memcpy(job->swapped, state.colours, sizeof job->swapped);
}

static void describe_job(tri_engine *engine, const tri_game *game, tri_colour colour, tri_task task)
{
    static const tri_effort endless = {.work = TRI_ENDLESS_WORK, .seconds = INFINITY};
    tri_job *job = &engine->job;
    job->task = task;
    job->effort = task == TRI_TASK_MOVE || task == TRI_TASK_ANALYSE ? engine->effort : endless;
    job->threads = engine->threads > 0 ? engine->threads : tri_core_count();
    job->seed = tri_random_next(&engine->random);
    job->started = tri_clock();
    job->turn = colour;
    tri_adjacency_build(&job->adjacency, tri_game_board(game), NULL);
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
        return TRI_FAIL(error, "Only Black and White can move");
    if ((unsigned)task > TRI_TASK_SOLVE_MOVES)
        return TRI_FAIL(error, "The computer player has no such task");
    if (!engine->thread && !(engine->thread = tri_thread_start(serve, engine)))
        return TRI_FAIL(error, "The system gave the computer player no thread to think on");
    tri_mind *mind = NULL;
    if (engine->memory != engine->memory_in_use && !(mind = tri_mind_new(engine->memory)))
        return TRI_FAIL(error, TRI_NO_MEMORY);
    engine->memory_in_use = engine->memory;
    tri_lock_take(engine->lock);
    if (mind) {
        tri_mind_free(engine->next_mind);
        engine->next_mind = mind;
    }
    describe_job(engine, game, colour, task);
    tri_report_clear(&engine->news);
    engine->waiting = true;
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
    atomic_store(&engine->halt, true);
    tri_lock_release(engine->lock);
}

void tri_engine_cancel(tri_engine *engine)
{
    tri_lock_take(engine->lock);
    engine->waiting = engine->wanted = false;
    engine->progress = TRI_ENGINE_IDLE;
    atomic_store(&engine->halt, true);
    tri_lock_release(engine->lock);
    tri_report_clear(&engine->seen);
}

tri_progress tri_engine_wait(tri_engine *engine, double seconds)
{
    double end = tri_clock() + seconds;
    tri_lock_take(engine->lock);
    while (engine->progress == TRI_ENGINE_THINKING && (seconds < 0 || tri_clock() < end))
        tri_lock_wait(engine->lock, seconds < 0 ? -1 : fmax(end - tri_clock(), 0));
    tri_progress progress = engine->progress;
    if (progress != TRI_ENGINE_IDLE)
        engine->seen = engine->news;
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
    return engine->seen.move;
}

double tri_engine_chance(const tri_engine *engine)
{
    return engine->seen.position.chance;
}

tri_proof tri_engine_proof(const tri_engine *engine)
{
    return engine->seen.position.proof;
}

static tri_judgement judgement_of(const tri_engine *engine, int move)
{
    bool known = move >= 0 && move < TRI_MAX_MOVES;
    return known ? engine->seen.moves[move] : (tri_judgement){.chance = -1};
}

double tri_engine_move_chance(const tri_engine *engine, int move)
{
    return judgement_of(engine, move).chance;
}

tri_proof tri_engine_move_proof(const tri_engine *engine, int move)
{
    return judgement_of(engine, move).proof;
}

double tri_engine_move_share(const tri_engine *engine, int move)
{
    return judgement_of(engine, move).share;
}
