/* What a session is given by the program that runs it. */
#ifndef ENVIRONMENT_H
#define ENVIRONMENT_H

#include "clock.h"
#include "random.h"
#include "settings.h"

#include <tri/engine.h>

typedef struct environment {
    const char *folder; /* of My games and the painting */
    tri_settings *settings;
    tri_random random;
    /* Unless it is 0, every search takes this many simulations on one thread, whatever its strength
     * or time. A seed then repeats a run exactly. */
    int simulations;
    /* Asks for ACT_POLL, from any thread. It may be NULL. */
    void (*wake)(void *context);
    void *context;
    double now;                /* as of the action that is being applied */
    const game_clock *clock;   /* that the game on the board is being played on, or NULL */
    struct programs *programs; /* the player's other engines */
    bool has_network;          /* without it, no live game is offered */
    const char *problems; /* the records of the file that was last opened as puzzles, or NULL */
    const char *person_folder; /* of the ticks, puzzles and ratings of whoever is learning */
} environment;

/* An engine for the caller to free. */
tri_engine *new_engine(environment *env);

/* Starts a task for the player to move, with the effort that is set unless that is overruled. */
bool start_engine(tri_engine *engine, const environment *env, const tri_game *game, tri_task task,
                  tri_error *error);

#endif
