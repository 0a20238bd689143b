/* One game between two programs. */
#ifndef TRI_REFEREE_H
#define TRI_REFEREE_H

#include "gtp_client.h"
#include "openings.h"
#include "options.h"
#include "text_buffer.h"
#include "time_control.h"

#include <tri/game.h>

typedef struct timing {
    double seconds, longest;
    int moves;
    double left, least; /* on its clock: now, and before any increment */
} timing;

enum { DRAWN = -1 };

/* Index 0 is the first program, whichever colour it has. */
typedef struct outcome {
    int winner;   /* or DRAWN */
    bool forfeit; /* the loser broke down or broke the rules, as `reason` says */
    bool on_time; /* or ran out of time, which is a forfeit too */
    tri_error reason;
    timing timings[2];
    tri_buffer moves; /* for the caller to free */
} outcome;

/* `black` is the program that has Black. The moves of `start` are played for both.
 * Fails only if the game cannot begin. */
bool referee_game(gtp_client players[2], const tri_game_options *rules, tri_time_control clock,
                  int black, opening start, outcome *result, tri_error *error);

#endif
