/* Tri's own engine as a player. */
#include "memory_or_exit.h"
#include "player.h"

#include <math.h>
#include <stdlib.h>

/* An instant reply is hard to follow. */
static const double least_seconds = 0.35;

typedef struct state {
    const environment *env;
    tri_engine *engine;
    double earliest; /* when its move may be played */
} state;

static void *create(environment *env)
{
    state *s = must_have(malloc(sizeof *s));
    *s = (state){env, new_engine(env)};
    return s;
}

static void destroy(void *player)
{
    tri_engine_free(((state *)player)->engine);
    free(player);
}

static bool start(void *player, const tri_game *game, double now, tri_error *error)
{
    state *s = player;
    s->earliest = now + least_seconds;
    tri_seat seat = tri_game_seat(game, tri_game_turn(game));
    if (seat.strength)
        tri_engine_set_strength(s->engine, seat.strength);
    else
        tri_engine_set_level(s->engine, seat.level);
    return start_engine(s->engine, s->env, game, TRI_TASK_MOVE, error);
}

static int poll_move(void *player, double now)
{
    const state *s = player;
    bool ready = now >= s->earliest && tri_engine_poll(s->engine) == TRI_ENGINE_DONE;
    return ready ? tri_engine_move(s->engine) : TRI_NO_MOVE;
}

static void stop(void *player)
{
    state *s = player;
    tri_engine_stop(s->engine);
    s->earliest = -INFINITY;
}

static void cancel(void *player)
{
    tri_engine_cancel(((state *)player)->engine);
}

static void wait_for_move(void *player)
{
    tri_engine_wait(((state *)player)->engine, -1);
}

static double time_to_poll(const void *player, double now)
{
    double left = ((const state *)player)->earliest - now;
    return left > 0 ? left : INFINITY;
}

const player_kind engine_player = {create, destroy, start,         poll_move,
                                   stop,   cancel,  wait_for_move, time_to_poll};
