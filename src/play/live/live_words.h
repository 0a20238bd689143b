/* What is happening in a live game, in words. */
#ifndef LIVE_WORDS_H
#define LIVE_WORDS_H

#include "live_game.h"

/* The player's name, or else their colour. The game must be on the board. */
const char *name_of_party(const live_game *l, party who);

/* Adds a sentence or two on the connection, or on the offer that stands. Returns whether something
 * is wrong. */
bool describe_live(const live_game *l, tri_buffer *text);

/* Gives news of an entry by the other player, if the board alone does not. */
void say_entry(const live_game *l, const entry *e, change *c);

#endif
