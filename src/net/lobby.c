#include "lobby.h"

#include "greeting.h"

#include <math.h>
#include <string.h>

/* So few that a flood of callers leaves time for those that are there. */
enum { ACCEPTED_AT_ONCE = 4 };

void lobby_drop(caller *c)
{
    connection_free(c->line);
    *c = (caller){0};
}

void lobby_free(lobby *l)
{
    for (int i = 0; i < LOBBY_SIZE; i++)
        lobby_drop(&l->callers[i]);
}

/* The first to give way is from the address that holds most places, and has said nothing. */
static int burden(const lobby *l, const caller *c)
{
    int places = 0;
    for (int i = 0; i < LOBBY_SIZE; i++)
        places += memcmp(&l->callers[i].from, &c->from, sizeof c->from) == 0;
    return c->is_greeted ? 0 : 2 * places + !c->has_spoken;
}

/* A caller that has only just come has had no time to speak, so the older half gives way. */
static bool is_in_older_half(const lobby *l, const caller *c)
{
    int older = 0;
    for (int i = 0; i < LOBBY_SIZE; i++)
        older += l->callers[i].since < c->since;
    return older < LOBBY_SIZE / 2;
}

static caller *make_place(lobby *l)
{
    for (int i = 0; i < LOBBY_SIZE; i++)
        if (!l->callers[i].line)
            return &l->callers[i];
    caller *worst = &l->callers[0];
    int most = -1;
    for (caller *c = l->callers; c < l->callers + LOBBY_SIZE; c++) {
        int weight = is_in_older_half(l, c) ? burden(l, c) : -1;
        if (weight > most || (weight == most && c->since < worst->since)) {
            worst = c;
            most = weight;
        }
    }
    lobby_drop(worst);
    return worst;
}

void lobby_accept(lobby *l, tls_side *side, transport *t, double now)
{
    for (int i = 0; i < ACCEPTED_AT_ONCE; i++) {
        caller_address from;
        stream *s = t->accept(t, &from);
        if (!s)
            return;
        caller *place = make_place(l);
        *place = (caller){connection_new(side, s), from, now};
    }
}

double lobby_watch(const lobby *l, watch watched[LOBBY_SIZE])
{
    double deadline = INFINITY;
    for (int i = 0; i < LOBBY_SIZE; i++) {
        const caller *c = &l->callers[i];
        /* What follows a greeting is for the one who seats the caller. */
        watched[i] = connection_watch(c->asked_time > 0 ? NULL : c->line);
        if (c->line)
            deadline = fmin(deadline, c->since + HANDSHAKE_SECONDS);
    }
    return deadline;
}

/* True if its greeting is of another version. */
static bool serve(caller *c, double now, char *greeting)
{
    char line[LONGEST_LINE + 2];
    c->has_spoken = true;
    if (connection_work(c->line) == SECURE && !c->is_greeted) {
        c->is_greeted = true;
        connection_send(c->line, GREETING "\n");
        connection_work(c->line);
    }
    bool greets = connection_read(c->line, line);
    bool differs = greets && strcmp(line, GREETING) != 0;
    if (greets)
        c->asked_time = now;
    if (differs)
        memcpy(greeting, line, sizeof line);
    if (differs || connection_state_of(c->line) > SECURE)
        lobby_drop(c);
    return differs;
}

bool lobby_work(lobby *l, const watch watched[LOBBY_SIZE], double now,
                char greeting[LONGEST_LINE + 2])
{
    bool other_version = false;
    for (int i = 0; i < LOBBY_SIZE; i++) {
        caller *c = &l->callers[i];
        if (c->line && now >= c->since + HANDSHAKE_SECONDS)
            lobby_drop(c);
        else if (c->line && watched[i].is_ready)
            other_version |= serve(c, now, greeting);
    }
    return other_version;
}

caller *lobby_next(lobby *l)
{
    caller *last = NULL;
    for (caller *c = l->callers; c < l->callers + LOBBY_SIZE; c++)
        if (c->asked_time > (last ? last->asked_time : 0))
            last = c;
    return last;
}
