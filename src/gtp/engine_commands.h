/* The commands that ask the computer player. */
#ifndef TRI_ENGINE_COMMANDS_H
#define TRI_ENGINE_COMMANDS_H

#include "inbox.h"

#include <tri/engine.h>

/* The context of the table below. */
typedef struct tri_gtp_player {
    tri_engine *engine;
    tri_inbox *inbox; /* NULL if nothing can interrupt */
} tri_gtp_player;

extern const tri_gtp_command tri_gtp_engine_commands[];

#endif
