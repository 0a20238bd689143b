/* What actions mean in a live game. The other player speaks out of turn, so the session asks here
 * about every action, and listens after it. */
#ifndef LIVE_ACTIONS_H
#define LIVE_ACTIONS_H

#include "live_game.h"
#include "start.h"

/* In place of start_game, which it calls. */
void remote_start(live_game *l, mode_stack *modes, environment *env, const start_options *start,
                  change *c);

/* Why a live game forbids the action, or NULL. */
const char *remote_refusal(const live_game *l, action act);

/* Whether the action goes to the other player, and not straight to the board. */
bool remote_takes(const live_game *l, action act);
void remote_apply(live_game *l, action act, change *c);

/* After every action. If it `listens`, it also takes in what the other player has done. */
void remote_follow(live_game *l, bool listens, change *c);

#endif
