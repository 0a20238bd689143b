/* The trainer's threads. What they make depends on their number, but not on their timing. */
#ifndef TRI_WORKERS_H
#define TRI_WORKERS_H

#include "gradient.h"
#include "self_play.h"

enum { MOST_WORKERS = 16 };

typedef struct workers workers;

/* They play with `player`, which may change between two calls. NULL if there is no memory. */
workers *workers_new(int count, const board_set *boards, const tri_net *player);
void workers_free(workers *team);

void workers_play(workers *team, training_game *games, int count);

/* The gradient lasts until the next call. */
gradient *workers_learn(workers *team, const tri_net *net, const training_sample *const *batch,
                        int count);

#endif
