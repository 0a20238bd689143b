/* In misère a move is needless if another matters no more: if whoever could join through that other
 * could join through this one instead. A player who wins with it also wins with the other, by
 * taking each of the two for the other from then on. */
#ifndef TRI_INFLUENCE_H
#define TRI_INFLUENCE_H

#include "network/net_features.h"

/* Removes needless moves, but never the last of the best. It leaves those of a wide open board. */
void tri_drop_needless_moves(const tri_features *features, tri_colour turn, tri_set *moves);

#endif
