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
    const tri_node *pondered; /* where it does so now, or NULL */
    tri_solve_log *solve_log; /* or NULL */
} tri_gtp_player;

extern const tri_gtp_command tri_gtp_engine_commands[];

/* For after each command: it stops pondering if the game has moved on, ended or been replaced. */
void tri_gtp_follow_game(tri_gtp_player *player, const tri_game *game);

#endif
