/* What the engine's thread is given: a task, with a copy of all that it needs of the game. */
#ifndef TRI_JOB_H
#define TRI_JOB_H

#include "effort.h"
#include "long_solve.h"

typedef struct tri_job {
    tri_task task;
    tri_effort effort;
    int threads;
    uint64_t seed;
    double started; /* by tri_clock */
    tri_adjacency adjacency;
    tri_colour turn;
    uint8_t colours[TRI_MAX_MOVES];
    uint8_t distances[TRI_MAX_MOVES]; /* if the effort has a sight: see attention.h */
    tri_long_solve *long_solve;       /* or NULL */
    bool can_swap;
    uint8_t swapped[TRI_MAX_MOVES]; /* the stones after a swap */
    bool can_be_swapped;            /* whether the opponent may answer this move with a swap */
} tri_job;

#endif
