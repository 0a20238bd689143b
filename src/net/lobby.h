/* The callers that a host has not yet seated. However many strangers hold connections open, there
 * is room for the next caller, because one of them gives way. */
#ifndef LOBBY_H
#define LOBBY_H

#include "tls.h"
#include "transport.h"

enum { LOBBY_SIZE = 64 };

typedef struct caller {
    connection *line; /* NULL for a free place */
    caller_address from;
    double since;
    bool has_spoken;
    bool is_greeted;   /* it has the secret, and has been sent the greeting */
    double asked_time; /* when its own greeting came, which asks for the seat; or 0 */
} caller;

/* All zero is empty. */
typedef struct lobby {
    caller callers[LOBBY_SIZE];
} lobby;

void lobby_free(lobby *l);
void lobby_accept(lobby *l, tls_side *side, transport *t, double now);

/* Fills in one watch for each place. Returns when the first caller's time is up, or INFINITY. */
double lobby_watch(const lobby *l, watch watched[LOBBY_SIZE]);

/* Serves the callers that are ready, and drops those that have failed. True, with its greeting, if
 * one had the secret but another version. */
bool lobby_work(lobby *l, const watch watched[LOBBY_SIZE], double now,
                char greeting[LONGEST_LINE + 2]);

/* The caller that asked for the seat last, or NULL. */
caller *lobby_next(lobby *l);
void lobby_drop(caller *c);

#endif
