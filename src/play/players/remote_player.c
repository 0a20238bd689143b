/* A person at another machine. They need no starting, and speak out of turn: see live_actions.h. */
#include "live/live_game.h"
#include "memory_or_exit.h"
#include "player.h"

#include <math.h>
#include <stdlib.h>

static void *create(environment *env)
{
    (void)env;
    return must_have(calloc(1, sizeof(live_game)));
}

/* Whoever quits after the end has left. An open game waits for the next start. */
static void destroy(void *player)
{
    live_game *l = player;
    meeting *m = &l->meeting;
    bool has_left = m->state == MEETING_LEFT;
    if (is_live(l))
        meeting_close(m,
                      (has_left && m->file.self == GUEST) ||
                          (peer_is_finished(m->peer) && (has_left || m->state == MEETING_TOGETHER)),
                      l->modes->env->now);
    tri_buffer_free(&l->pasted);
    free(l);
}

static double time_to_poll(const void *player, double now)
{
    const live_game *l = player;
    return is_live(l) ? peer_time_to_tick(l->meeting.peer, now) : INFINITY;
}

const player_kind remote_player = {create, destroy, .time_to_poll = time_to_poll};
