/* What the engine's thread is given: a task, with a copy of all that it needs of the game. */
#ifndef TRI_JOB_H
#define TRI_JOB_H

#include "evaluator.h"

#define TRI_ENDLESS_WORK ((int64_t)1 << 60)

typedef struct tri_effort {
    int64_t work;   /* in simulations, or TRI_ENDLESS_WORK */
    double seconds; /* or INFINITY */
    tri_expansion expansion;
    float temperature; /* above 0, the move is sampled from the network's priors */
    float tolerance;   /* how much chance of winning may be given up to vary the play */
    bool one_thread;
    bool careless; /* whether it looks only near the stones, and can miss a block */
} tri_effort;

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
    bool can_be_swapped;            /* whether the opponent may answer this move with a swap */
} tri_job;

#endif
