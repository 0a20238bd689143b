/* The computer player, for every board.
 *
 * An engine thinks on threads of its own, which sleep while it has no task. Call its functions
 * from one thread at a time. Only wait, choose and free ever wait for the thinking. */
#ifndef TRI_ENGINE_H
#define TRI_ENGINE_H

#include <tri/game.h>

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tri_engine tri_engine;

enum { TRI_MIN_LEVEL = 1, TRI_MAX_LEVEL = 6 };
enum { TRI_MIN_STRENGTH = 1, TRI_MAX_STRENGTH = 20 };

typedef enum tri_task {
    TRI_TASK_MOVE,        /* choose a move, which for White is TRI_SWAP if allowed and better */
    TRI_TASK_ANALYSE,     /* score the moves on the board, proving what the effort allows */
    TRI_TASK_SOLVE,       /* prove who wins, however long it takes */
    TRI_TASK_SOLVE_MOVES, /* prove the result of every move, however long it takes */
    TRI_TASK_LINE /* analyse only the position and its best move, so a proof ends the task */
} tri_task;

typedef enum tri_progress { TRI_ENGINE_IDLE, TRI_ENGINE_THINKING, TRI_ENGINE_DONE } tri_progress;

/* For the colour that the task was started for, with best play and without a swap. Only Havannah
 * has draws. */
typedef enum tri_proof { TRI_UNPROVED, TRI_PROVED_WIN, TRI_PROVED_LOSS, TRI_PROVED_DRAW } tri_proof;

/* The caller frees the engine, which cancels its task. Threads and tables come with the first
 * task. NULL without memory. */
tri_engine *tri_engine_new(tri_error *error);
void tri_engine_free(tri_engine *engine);

/* --- Settings. They hold from the next start; a value out of range is taken to the nearest. */

/* The effort for a move or an analysis: whichever of these four was set last, at first strength 20.
 * Strengths 1 to 19 are a fixed amount of work on one thread, and 20 is 3 seconds. The levels are
 * names for six of the strengths, and level 6 is strength 20. With infinite seconds an analysis
 * goes on, in the same memory, until it is stopped or has proved every move. */
void tri_engine_set_level(tri_engine *engine, int level);
void tri_engine_set_strength(tri_engine *engine, int strength);
void tri_engine_set_seconds(tri_engine *engine, double seconds);
void tri_engine_set_simulations(tri_engine *engine, int simulations);

/* 0, as at first, is one thread for each core. */
void tri_engine_set_threads(tri_engine *engine, int threads);

/* The most that the engine's tables and threads may take: at first 48 MB, and at least 8 MB. */
void tri_engine_set_memory(tri_engine *engine, size_t bytes);

/* With one thread and a fixed amount of work, the same seed and tasks give the same results.
 * The seed is 0 at first, so set one to get other games in each run. */
void tri_engine_set_seed(tri_engine *engine, uint64_t seed);

/* `notify` is called on the engine's thread when a task is done, and a few times a second during
 * an analysis. It should only wake the thread that polls, and must not call the engine. A call can
 * still come after a cancel, but not after tri_engine_free has returned. NULL is none. */
void tri_engine_set_notify(tri_engine *engine, void (*notify)(void *context), void *context);

/* --- Thinking */

/* Cancels any task and starts this one, with `colour` to move at the game's current node. The game
 * may be changed or freed at once. Fails, leaving the engine idle, without memory or threads.
 * If the game is over on the board, the task is done with that proof and the move TRI_RESIGN. */
bool tri_engine_start(tri_engine *engine, const tri_game *game, tri_colour colour, tri_task task,
                      tri_error *error);

/* "Move now": the task is soon done, with the best that was found so far. */
void tri_engine_stop(tri_engine *engine);

/* Drops the task and its results. The engine is idle from then on. */
void tri_engine_cancel(tri_engine *engine);

/* Fetches the latest results. It stays TRI_ENGINE_DONE until the next start or cancel. */
tri_progress tri_engine_poll(tri_engine *engine);

/* Polls once the task is done or the seconds have passed. Negative seconds never pass. */
tri_progress tri_engine_wait(tri_engine *engine, double seconds);

/* Starts TRI_TASK_MOVE for the player to move and waits for it. TRI_NO_MOVE on failure. */
int tri_engine_choose(tri_engine *engine, const tri_game *game, tri_error *error);

/* --- Results, as of the last poll or wait. A start or cancel empties them. */

/* The best move, or TRI_NO_MOVE while there is none. A task that is done always has one. */
int tri_engine_move(const tri_engine *engine);

/* The mover's chance of winning, from 0 to 1, or -1 while it is unknown. A draw counts half. */
double tri_engine_chance(const tri_engine *engine);
tri_proof tri_engine_proof(const tri_engine *engine);

/* The same after each move of the board, still for the player who makes it, and that move's share
 * of the search from 0 to 1. An occupied or unknown move gives -1, TRI_UNPROVED and 0. */
double tri_engine_move_chance(const tri_engine *engine, int move);
tri_proof tri_engine_move_proof(const tri_engine *engine, int move);
double tri_engine_move_share(const tri_engine *engine, int move);

/* The line of play that is expected from that move on, with the players taking turns. Stores at
 * most `capacity` moves and returns how many it has: 0 for an occupied or unknown move, and after
 * TRI_TASK_MOVE. It goes as far as the search has looked.
 *
 * In a proved position, TRI_TASK_ANALYSE and TRI_TASK_LINE play the best move's line out to the
 * connection, against the most stubborn defence, even if that takes longer than their effort. An
 * analysis does so for its other proved moves too, while its effort lasts. */
int tri_engine_line(const tri_engine *engine, int move, int *moves, int capacity);

#ifdef __cplusplus
}
#endif
#endif
