/* Where every empty move lies between two posts of each colour, the game is Shannon's switching
 * game, which Lehman solved: a player wins, though the other moves first, exactly if two trees with
 * no move in common span the same groups, and both of the player's sides are among them. */
#ifndef TRI_SWITCHING_H
#define TRI_SWITCHING_H

#include "proofs/tactics.h"

/* Proves a position of a board with posts, unless `tactics` have a proof. */
void tri_switching_prove(const tri_graph *graph, tri_colour turn, tri_tactics *tactics);

#endif
