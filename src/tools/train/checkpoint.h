/* All that a run needs to go on exactly where it stopped, and the file that keeps it. */
#ifndef TRI_CHECKPOINT_H
#define TRI_CHECKPOINT_H

#include "optimiser.h"
#include "samples.h"

typedef struct checkpoint {
    char format[64]; /* names the layout, as the file is this struct's bytes */
    int curriculum;  /* its place in `curricula` */
    int planned_games, games;
    int earlier_games; /* behind the weights that the run started from with --from */
    int pending;       /* samples that are yet to be trained on */
    tri_random random;
    optimiser optimiser;
    replay_buffer samples;
} checkpoint;

/* Replaces the file in one step. */
bool checkpoint_write(checkpoint *state, const char *path, tri_error *error);

/* After a failure the state is as it was. */
bool checkpoint_read(checkpoint *state, const char *path, tri_error *error);

#endif
