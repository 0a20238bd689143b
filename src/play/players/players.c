#include "players.h"

#include "result.h"

#include <math.h>

#define PLAYER_ROW(ID, name) [TRI_##ID##_PLAYER] = &name##_player,
static const player_kind *const kinds[TRI_PLAYER_IDS] = {TRI_PLAYER_KINDS(PLAYER_ROW)};

/* An instant reply is hard to follow. */
static double least_seconds(const game_clock *clock, const tri_game *game, double now)
{
    return fmin(0.35, clock ? clock_budget(clock, game, now) / 2 : INFINITY);
}

static bool is_open(const tri_game *game)
{
    return !tri_game_is_over(game) && !*tri_game_stated_result(game);
}

void players_init(players *p, environment *env)
{
    p->env = env;
    for (int id = TRI_HUMAN + 1; id < TRI_PLAYER_IDS; id++)
        p->objects[id] = kinds[id]->create(env);
}

void players_free(players *p)
{
    for (int id = TRI_HUMAN + 1; id < TRI_PLAYER_IDS; id++)
        kinds[id]->destroy(p->objects[id]);
}

static void ponder(players *p, const tri_game *game)
{
    tri_player_id id = tri_game_seat(game, tri_opponent(tri_game_turn(game))).player;
    p->may_ponder = p->env->settings->ponder;
    if (p->may_ponder && !p->paused && is_open(game) && !is_computers_turn(game) &&
        id != TRI_HUMAN && kinds[id]->ponder && kinds[id]->ponder(p->objects[id], game))
        p->pondering = id;
}

static void cancel(players *p)
{
    tri_player_id busy = p->thinking ? p->thinking : p->pondering;
    if (busy)
        kinds[busy]->cancel(p->objects[busy]);
    p->thinking = p->pondering = TRI_HUMAN;
}

void players_restart(players *p, const tri_game *game, double now, change *c)
{
    cancel(p);
    ponder(p, game);
    if (p->paused || !is_computers_turn(game))
        return;
    tri_error error;
    tri_player_id id = tri_game_seat(game, tri_game_turn(game)).player;
    p->earliest = now + least_seconds(p->env->clock, game, now);
    if (kinds[id]->start(p->objects[id], game, now, &error))
        p->thinking = id;
    else
        change_warn(c, error.message);
}

bool players_poll(players *p, const tri_game *game, double now, match_event *e, change *c)
{
    tri_error error;
    tri_player_id busy = p->pondering;
    if (busy && (!p->env->settings->ponder ||
                 kinds[busy]->poll(p->objects[busy], now, e, &error) != PLAYER_SILENT))
        cancel(p);
    if (p->may_ponder != p->env->settings->ponder)
        ponder(p, game);
    for (tri_player_id id = TRI_HUMAN + 1; id < TRI_PLAYER_IDS; id++) {
        bool is_due = !kinds[id]->start || (id == p->thinking && now >= p->earliest);
        player_news news = is_due ? kinds[id]->poll(p->objects[id], now, e, &error) : PLAYER_SILENT;
        if (news != PLAYER_SILENT && id == p->thinking)
            p->thinking = TRI_HUMAN;
        if (news == PLAYER_ACTED)
            return true;
        if (news == PLAYER_FAILED) {
            p->paused = true;
            change_warn(c, error.message);
        }
    }
    return false;
}

const char *players_refusal(const players *p, const match_event *e)
{
    const char *refusal = NULL;
    for (int id = TRI_HUMAN + 1; id < TRI_PLAYER_IDS && !refusal; id++)
        refusal = kinds[id]->refusal ? kinds[id]->refusal(p->objects[id], e) : NULL;
    return refusal;
}

void players_relay(const players *p, const match_event *e, change *c)
{
    for (int id = TRI_HUMAN + 1; id < TRI_PLAYER_IDS; id++)
        if (kinds[id]->relay)
            kinds[id]->relay(p->objects[id], e, c);
}

void players_stop(players *p)
{
    p->earliest = -INFINITY;
    if (p->thinking)
        kinds[p->thinking]->stop(p->objects[p->thinking]);
}

void players_wait(const players *p)
{
    if (p->thinking)
        kinds[p->thinking]->wait(p->objects[p->thinking]);
}

double players_time_to_poll(const players *p, double now)
{
    double soonest = p->thinking && now < p->earliest ? p->earliest - now : INFINITY;
    for (int id = TRI_HUMAN + 1; id < TRI_PLAYER_IDS; id++)
        if ((id == (int)p->thinking || !kinds[id]->start) && kinds[id]->time_to_poll)
            soonest = fmin(soonest, kinds[id]->time_to_poll(p->objects[id], now));
    return soonest;
}

bool players_use_time(const players *p)
{
    const player_kind *kind = kinds[p->thinking];
    return p->thinking && !(kind->is_loading && kind->is_loading(p->objects[p->thinking]));
}

bool is_humans_seat(const tri_game *game, tri_colour colour)
{
    tri_player_id id = tri_game_seat(game, colour).player;
    return id == TRI_HUMAN || id == TRI_REMOTE_PLAYER;
}

bool has_human(const tri_game *game)
{
    return is_humans_seat(game, TRI_BLACK) || is_humans_seat(game, TRI_WHITE);
}

bool is_computers_turn(const tri_game *game)
{
    return !is_humans_seat(game, tri_game_turn(game)) && is_open(game);
}
