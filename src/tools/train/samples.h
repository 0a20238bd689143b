/* The replay buffer of self-play, and the boards that it is played on. */
#ifndef TRI_SAMPLES_H
#define TRI_SAMPLES_H

#include "curriculum.h"
#include "position/adjacency.h"
#include "random.h"

enum { SAMPLE_CAPACITY = 400000 };

typedef struct training_sample {
    float value; /* for the player to move */
    uint8_t board;
    uint8_t turn;
    uint8_t colours[TRI_MAX_MOVES];
    uint8_t loop[TRI_MAX_MOVES];    /* the colour of the loop or figure that ended the game */
    uint16_t policy[TRI_MAX_MOVES]; /* in 65535ths */
} training_sample;

/* The latest samples. */
typedef struct replay_buffer {
    int64_t count; /* of all that were ever added */
    training_sample ring[SAMPLE_CAPACITY];
} replay_buffer;

typedef struct board_set {
    const curriculum *curriculum;
    int count;
    tri_rings rings;
    tri_board *boards[MOST_BOARDS];
    tri_adjacency adjacencies[MOST_BOARDS];
    uint8_t starts[MOST_BOARDS][TRI_MAX_MOVES];
} board_set;

/* The set must start as zeros, and be released even after a failure. */
bool board_set_build(board_set *set, const curriculum *plan, tri_error *error);
void board_set_release(board_set *set);

/* The board for that game of the run. The first games keep to small boards. */
int board_set_pick(const board_set *set, int game, tri_random *random);

void replay_add(replay_buffer *all, const training_sample *one);

/* A random one of the newest `window` samples. The buffer must not be empty. */
const training_sample *replay_pick(const replay_buffer *all, int64_t window, tri_random *random);

#endif
