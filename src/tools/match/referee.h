/* One game between two programs. */
#ifndef TRI_REFEREE_H
#define TRI_REFEREE_H

#include "options.h"
#include "program.h"
#include "text_buffer.h"

#include <tri/game.h>

typedef struct timing {
    double seconds, longest;
    int moves;
} timing;

/* Index 0 is the first program, whichever colour it has. */
typedef struct outcome {
    int winner;
    bool forfeit; /* the loser broke down or broke the rules, as `reason` says */
    tri_error reason;
    timing timings[2];
    tri_buffer moves; /* for the caller to free */
} outcome;

/* `black` is the program that has Black. `opening` is played for it, unless it is TRI_NO_MOVE.
 * Fails only if the game cannot begin. */
bool referee_game(program players[2], const tri_game_options *rules, int black, int opening,
                  outcome *result, tri_error *error);

#endif
