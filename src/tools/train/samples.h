/* What self-play leaves to learn from, and the boards that it is played on. */
#ifndef TRI_SAMPLES_H
#define TRI_SAMPLES_H

#include "adjacency.h"
#include "random.h"

enum { LESSON_BOARDS = 22, SAMPLE_MOVES = 200, SAMPLE_CAPACITY = 400000 };

typedef struct sample {
    float value; /* for the player to move */
    uint8_t board;
    uint8_t turn;
    uint8_t colours[SAMPLE_MOVES];
    uint8_t loop[SAMPLE_MOVES];    /* the winner's colour on the loop that ended the game */
    uint16_t policy[SAMPLE_MOVES]; /* in 65535ths */
} sample;

/* The latest samples. */
typedef struct samples {
    int64_t count; /* of all that were ever added */
    sample ring[SAMPLE_CAPACITY];
} samples;

typedef struct board_set {
    tri_rings rings;
    tri_board *boards[LESSON_BOARDS];
    tri_adjacency adjacencies[LESSON_BOARDS];
    uint8_t starts[LESSON_BOARDS][TRI_MAX_MOVES];
} board_set;

/* The set must start as zeros, and be released even after a failure. */
bool board_set_build(board_set *set, tri_error *error);
void board_set_release(board_set *set);

/* The board for that game of the run. The first games keep to small boards. */
int board_set_pick(const board_set *set, int game, tri_random *random);

void samples_add(samples *all, const sample *one);

/* From the newest part, which grows more slowly than the whole. There must be one. */
const sample *samples_pick(const samples *all, tri_random *random);

#endif
