/* Pairings: separate pairs of empty moves, such that a player who gets one of each pair has joined.
 * The player can see to that by answering in the pair, and in misère so can the opponent. */
#ifndef TRI_PAIRING_H
#define TRI_PAIRING_H

#include "proofs/tactics.h"

/* The tactics of a game that is won by joining, and of one that is lost by it. */
void tri_find_pairings(const tri_features *features, tri_colour turn, tri_tactics *tactics);
void tri_find_forced_joins(const tri_features *features, tri_colour turn, tri_tactics *tactics);

/* In misère, the empty move that is furthest from the mover's own shortest ways. */
int tri_idlest_move(const tri_features *features);

#endif
