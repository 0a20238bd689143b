/* The distances of a flat board, on which a player joins three sides or two corners. */
#ifndef TRI_BORDERS_H
#define TRI_BORDERS_H

#include "network/net_features.h"

/* A method's `measure`. It also sets the features' `borders`. */
bool tri_measure_borders(tri_features *features, const tri_search_position *position);

static inline bool tri_borders_are_joined(unsigned borders)
{
    unsigned corners = borders & TRI_CORNERS;
    unsigned sides = borders & TRI_SIDES;
    sides &= sides - 1;
    return (corners & (corners - 1)) || (sides & (sides - 1));
}

#endif
