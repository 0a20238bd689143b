/* A flat board on which a ring wins too. Both players can then be close to a win at once, so its
 * tactics are those of a race. */
#ifndef TRI_RING_THREATS_H
#define TRI_RING_THREATS_H

#include "proofs/tactics.h"

/* A method's `measure`. The distances know only of the rings that lack one stone. It also sets the
 * features' `threats`. */
bool tri_measure_rings(tri_features *features, const tri_search_position *position);

/* A move that makes two wins in one is a win. The opponent's must be met, or put off by a threat.
 * The carrier is no proof: it only shows where the danger is. */
void tri_find_double_threats(const tri_features *features, tri_colour turn, tri_tactics *tactics);

#endif
