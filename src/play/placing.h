/* The player's own placing of the handicap stones. */
#ifndef PLACING_H
#define PLACING_H

#include "change.h"

/* Puts a stone on an empty point, or takes a placed one back. */
void place_or_lift(tri_game *game, int move, change *c);

#endif
