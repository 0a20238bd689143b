/* The state of the engine's thread: the network, the search, an evaluator for each worker thread,
 * and the current job. */
#ifndef TRI_SEARCHER_H
#define TRI_SEARCHER_H

#include "job.h"
#include "random.h"
#include "search/search.h"

enum { TRI_MAX_THREADS = 64 };

typedef struct tri_searcher {
    tri_net net;
    const int16_t *loaded; /* the network's stored weights; NULL until the first job */
    tri_rings rings;
    tri_search search;
    int most_threads;
    tri_evaluator *evaluators[TRI_MAX_THREADS]; /* the first is never NULL */

    tri_job job;
    const atomic_bool *stop;
    void (*publish)(void *context, const tri_job_result *result); /* for results before the end */
    void *context;
    tri_random random;
    tri_search_position real;       /* the game's position */
    tri_search_position root;       /* the same filled in, unless that ends the game */
    int16_t classes[TRI_MAX_MOVES]; /* in an analysis: see tri_symmetry_classes */
    tri_job_result result;
} tri_searcher;

/* NULL without memory. This is quick: the tables are filled by the first job. */
tri_searcher *tri_searcher_new(size_t bytes);
void tri_searcher_free(tri_searcher *searcher);

/* Sets up the positions for the job. False, with the result complete, if the game is over. */
bool tri_searcher_prepare(tri_searcher *searcher);

/* Takes the real position as the root if filling in has ended the game. False if it is
 * really over. */
bool tri_searcher_check_root(tri_searcher *searcher);

/* Sets the budget to that share of the job's effort, from now on. */
void tri_searcher_budget(const tri_searcher *searcher, double share, tri_budget *budget);

/* Runs `work` on each of the job's threads, and waits for them all. */
typedef void tri_work(tri_evaluator *evaluator, void *context);
void tri_searcher_parallel(tri_searcher *searcher, tri_work *work, void *context);

/* The position after a move: from the filled-in root if it can, to share the search's entries. */
tri_search_position tri_searcher_after(const tri_searcher *searcher, int move);

/* The root's entry; and a position's after a search with that share of the effort. Each is a copy
 * that holds until the first evaluator is used again. */
const tri_entry *tri_searcher_root(tri_searcher *searcher);
const tri_entry *tri_searcher_search(tri_searcher *searcher, const tri_search_position *position,
                                     double share);

/* Copies the search's values of the root and its moves into the result. */
void tri_searcher_score_root(tri_searcher *searcher);

/* --- One function for each tri_task. Each takes a prepared searcher and fills in its result. */

void tri_choose_move(tri_searcher *searcher);
void tri_analyse(tri_searcher *searcher);
void tri_solve_position(tri_searcher *searcher);
void tri_solve_moves(tri_searcher *searcher);
void tri_find_line(tri_searcher *searcher);

/* The move for a root that is proved: the most direct win, or the best defence. */
int tri_end_game_move(tri_searcher *searcher);

/* The same for a player to look at: of the wins, one that leaves the least to be done. */
int tri_clearest_move(tri_searcher *searcher);

/* --- The parts of a result that only explain it. None changes a score or the move. */

/* Fills in the line that the search expects after each move. */
void tri_explain_lines(tri_searcher *searcher);

/* Gives a proved move its ending, unless it has one. Returns how many moves that has added. */
int tri_play_out(tri_searcher *searcher, int move);

/* Fills in the details of the position's proof, if it has one. The result must have its move. */
void tri_explain_proof(tri_searcher *searcher);

#endif
