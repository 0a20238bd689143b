/* How strong each first move is, by the network alone, so that the answer needs no waiting. */
#ifndef TRI_OPENINGS_H
#define TRI_OPENINGS_H

#include <tri/game.h>

/* Stores Black's chance after each move on the empty board that the game has now, without a swap;
 * or -1 for a point that is taken. False without memory or weights. */
bool tri_estimate_openings(const tri_game *game, float *chances);

#endif
