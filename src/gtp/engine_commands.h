/* The commands that ask the computer player. */
#ifndef TRI_ENGINE_COMMANDS_H
#define TRI_ENGINE_COMMANDS_H

#include "gtp.h"
#include "solve_log.h"

#include <tri/engine.h>

/* The context of the table below. */
typedef struct tri_gtp_player {
    tri_engine *engine;
    /* Asked often during a task. Once it is true, the command answers with the best so far. */
    bool (*must_stop)(void *context);
    void *context;
    /* What a move takes without a clock, and at most with one; 0 where its work is fixed. */
    double seconds, most_seconds;
    bool ponders;             /* whether it thinks on after its move */
    tri_solve_log *solve_log; /* or NULL */
} tri_gtp_player;

extern const tri_gtp_command tri_gtp_engine_commands[];

#endif
