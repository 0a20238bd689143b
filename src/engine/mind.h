/* What the engine's thread thinks with, and the job that it thinks about. */
#ifndef TRI_MIND_H
#define TRI_MIND_H

#include "budget.h"
#include "random.h"
#include "search.h"

enum { TRI_MAX_THREADS = 64 };

#define TRI_ENDLESS_WORK ((int64_t)1 << 60)

typedef struct tri_effort {
    int64_t work;   /* in simulations, or TRI_ENDLESS_WORK */
    double seconds; /* or INFINITY */
    tri_care care;
    float temperature; /* above 0, a move is drawn by the network's first impression */
    float tolerance;   /* how much chance of winning may be given up to vary the play */
    bool alone;        /* on one thread, whatever was asked for */
    bool careless;     /* whether it looks only near the stones, and can miss a block */
} tri_effort;

tri_effort tri_effort_of_level(int level);

/* A task with all that it needs of the game. */
typedef struct tri_job {
    tri_task task;
    tri_effort effort;
    int threads;
    uint64_t seed;
    double started; /* by tri_clock */
    tri_adjacency adjacency;
    tri_colour turn;
    uint8_t colours[TRI_MAX_MOVES];
    bool can_swap;
    uint8_t swapped[TRI_MAX_MOVES]; /* the stones after a swap */
    bool can_be_swapped;            /* whether this move is one that the opponent may take over */
} tri_job;

typedef struct tri_judgement {
    float chance; /* or -1 */
    float share;
    tri_proof proof;
} tri_judgement;

/* A proof that the judgement has stays, and a proof makes the chance 0 or 1. */
void tri_judge_as(tri_judgement *judgement, tri_proof proof, float chance);

typedef struct tri_report {
    int move;
    tri_judgement position;
    tri_judgement moves[TRI_MAX_MOVES];
} tri_report;

void tri_report_clear(tri_report *report);

typedef struct tri_mind {
    tri_net net;
    tri_rings rings;
    bool loaded; /* whether those two are */
    tri_schooling schooling;
    tri_search search;
    int most_threads;
    tri_judge *judges[TRI_MAX_THREADS]; /* the first is always there */

    /* For the job in hand. */
    tri_job job;
    const atomic_bool *halt;
    void (*publish)(void *context, const tri_report *report); /* for news before the end */
    void *context;
    tri_random random;
    tri_field real;               /* the game's position */
    tri_field root;               /* the same filled in, unless that ends the game */
    int16_t likes[TRI_MAX_MOVES]; /* in an analysis: see tri_find_likes */
    tri_report report;
} tri_mind;

/* NULL without memory. This is quick: the tables are filled by the first job. */
tri_mind *tri_mind_new(size_t bytes);
void tri_mind_free(tri_mind *mind);

/* Does the job and leaves the results in the report. */
void tri_mind_work(tri_mind *mind);

/* --- For the tasks */

void tri_choose_move(tri_mind *mind);
void tri_analyse(tri_mind *mind);
void tri_solve_position(tri_mind *mind);
void tri_solve_moves(tri_mind *mind);

/* That share of the job's effort, from now on. */
void tri_mind_allot(const tri_mind *mind, double share, tri_budget *budget);

/* Runs `work` on each of the job's threads, and waits for them all. */
void tri_mind_share_out(tri_mind *mind, void (*work)(tri_judge *judge, void *context),
                        void *context);

/* Searches with that share of the effort, and returns the position's entry as tri_search_root. */
const tri_entry *tri_mind_search(tri_mind *mind, const tri_field *field, double share);

/* Reports what the search knows of the root and its moves. Proofs in the report stay. */
void tri_mind_report_root(tri_mind *mind);

/* The move for a root that is proved: the most direct win, or the loss that is hardest to see. */
int tri_end_game_move(tri_mind *mind);

#endif
