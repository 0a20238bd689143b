/* What the engine's thread is given, and what it gives back. */
#ifndef TRI_JOB_H
#define TRI_JOB_H

#include "effort.h"
#include "proofs/long_solve.h"
#include "proofs/proof_details.h"

/* A task, with a copy of all that it needs of the game. */
typedef struct tri_job {
    tri_task task;
    tri_effort effort;
    int threads;
    uint64_t seed;
    double started; /* by tri_clock */
    tri_adjacency adjacency;
    tri_stored_weights weights;
    tri_colour turn;
    uint8_t colours[TRI_MAX_MOVES];
    uint8_t distances[TRI_MAX_MOVES]; /* if the effort has a sight: see attention.h */
    tri_long_solve *long_solve;       /* or NULL */
    bool plays_out;
    bool can_swap;
    uint8_t swapped[TRI_MAX_MOVES]; /* the stones after a swap */
    bool can_be_swapped;            /* whether the opponent may answer this move with a swap */
} tri_job;

enum { TRI_MAX_LINE = 16, TRI_ENDING_MOVES = 4096 };

typedef struct tri_line {
    int16_t length;
    int16_t moves[TRI_MAX_LINE];
} tri_line;

/* A line to the connection, as a part of the result's `ending_moves`. */
typedef struct tri_ending {
    int16_t start;
    int16_t length; /* 0 until it has been sought, and -1 if it was not found */
} tri_ending;

typedef struct tri_score {
    float chance; /* or -1 */
    float share;  /* of the visits */
    tri_proof proof;
} tri_score;

/* A move, and scores for the position and for every move. */
typedef struct tri_job_result {
    int move;
    tri_score position;
    tri_score moves[TRI_MAX_MOVES];
    tri_line lines[TRI_MAX_MOVES];
    tri_ending endings[TRI_MAX_MOVES]; /* of the proved moves that have been played out */
    int16_t ending_moves[TRI_ENDING_MOVES];
    int ending_count;
    tri_proof_details details;
} tri_job_result;

/* A score keeps its first proof, and a proof settles the chance. */
static inline void tri_score_update(tri_score *score, tri_proof proof, float chance)
{
    score->proof = score->proof ? score->proof : proof;
    score->chance = score->proof ? tri_proof_value(score->proof) : chance;
}

static inline void tri_job_result_clear(tri_job_result *result)
{
    result->move = TRI_NO_MOVE;
    result->position = (tri_score){.chance = -1};
    result->details = (tri_proof_details){.winner = TRI_EMPTY};
    for (int move = 0; move < TRI_MAX_MOVES; move++) {
        result->moves[move] = result->position;
        result->lines[move].length = result->endings[move].length = 0;
    }
    result->ending_count = 0;
}

#endif
