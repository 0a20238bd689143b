#include "environment.h"

#include "memory_or_exit.h"

tri_engine *new_engine(environment *env)
{
    tri_engine *engine = must_have(tri_engine_new(NULL));
    tri_engine_set_seed(engine, tri_random_next(&env->random));
    tri_engine_set_notify(engine, env->wake, env->context);
    return engine;
}

bool start_engine(tri_engine *engine, const environment *env, const tri_game *game, tri_task task,
                  tri_error *error)
{
    if (env->simulations > 0) {
        tri_engine_set_simulations(engine, env->simulations);
        tri_engine_set_threads(engine, 1);
    }
    return tri_engine_start(engine, game, tri_game_turn(game), task, error);
}
