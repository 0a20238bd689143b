/* How a live game comes about: by hosting, by joining, or from its file. */
#ifndef LIVE_START_H
#define LIVE_START_H

#include "live_game.h"
#include "start.h"

void live_host(live_game *l, const live_setup *setup, change *c);
void live_join(live_game *l, const live_setup *setup, change *c);

/* Makes it the player's name in live games. NULL takes the last one. */
bool remember_name(live_game *l, const char *typed, tri_error *error);

/* Listens or calls again. */
void live_connect(live_game *l, change *c);

/* If the game in progress belongs to a stored match, takes that up, paused. Otherwise it becomes
 * an ordinary game. */
void live_resume(live_game *l, change *c);

/* Does --host or --join. The same option as before comes back to the same match. */
void live_start(live_game *l, const start_options *start, change *c);

/* Whether the game in progress has a position that a guest could play on from. */
bool can_play_on(const match *m);

#endif
