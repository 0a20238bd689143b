/* One of the player's other engines, spoken to in GTP. */
#include "memory_or_exit.h"
#include "player.h"
#include "programs/programs.h"

#include <math.h>
#include <stdlib.h>

/* An instant reply is hard to follow. */
static const double least_seconds = 0.35;

typedef struct state {
    const environment *env;
    runner *runner;  /* of the seat that is thinking */
    double earliest; /* when its move may be played */
} state;

static void *create(environment *env)
{
    state *s = must_have(malloc(sizeof *s));
    *s = (state){env};
    return s;
}

static program_clock read_clock(const game_clock *clock, double now)
{
    if (!clock)
        return (program_clock){0};
    return (program_clock){clock->control.main,
                           clock->control.increment,
                           {clock_left(clock, TRI_BLACK, now), clock_left(clock, TRI_WHITE, now)}};
}

static bool start(void *player, const tri_game *game, double now, tri_error *error)
{
    state *s = player;
    const programs *p = s->env->programs;
    tri_colour turn = tri_game_turn(game);
    const tri_program *program = tri_program_find(&p->list, tri_game_seat(game, turn).program);
    if (!program)
        return TRI_FAIL(error, _("The engine that is to move is no longer among the other engines. "
                                 "Players sets who plays"));
    s->runner = p->runners[turn == TRI_WHITE ? AS_WHITE : AS_BLACK];
    s->earliest = now + least_seconds;
    runner_start(s->runner, ASK_MOVE, program, game, read_clock(s->env->clock, now));
    return true;
}

static int poll_move(void *player, double now, tri_error *error)
{
    const state *s = player;
    const program_result *result = now >= s->earliest ? runner_poll(s->runner) : NULL;
    if (!result || !result->failed)
        return result ? result->move : TRI_NO_MOVE;
    /* TRANSLATORS: It starts with a sentence that lacks its full stop. */
    tri_set_error(error, _("%s. Play on tries again, and Players seats someone else"),
                  result->message.message);
    return PLAYER_FAILED;
}

static void stop(void *player)
{
    state *s = player;
    runner_hurry(s->runner);
    s->earliest = -INFINITY;
}

static void cancel(void *player)
{
    runner_cancel(((state *)player)->runner);
}

static void wait_for_move(void *player)
{
    runner_wait(((state *)player)->runner);
}

static double time_to_poll(const void *player, double now)
{
    double left = ((const state *)player)->earliest - now;
    return left > 0 ? left : INFINITY;
}

const player_kind program_player = {create, free,   start,         poll_move,
                                    stop,   cancel, wait_for_move, time_to_poll};
