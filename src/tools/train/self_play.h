/* Games of the engine against itself. */
#ifndef TRI_SELF_PLAY_H
#define TRI_SELF_PLAY_H

#include "samples.h"
#include "search.h"

typedef struct self_play {
    const board_set *boards;
    tri_search search;
    tri_search_position position;
    tri_evaluator *evaluator;
    tri_random *random;
    training_sample game[TRI_MAX_MOVES];
} self_play;

/* Plays a game on that board, adds some of its positions and returns how many. */
int self_play_game(self_play *play, int board, int simulations, replay_buffer *all);

#endif
