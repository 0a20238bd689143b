/* Moves that are alike because the position can be turned or mirrored onto itself. */
#ifndef TRI_SYMMETRY_H
#define TRI_SYMMETRY_H

#include "field.h"

/* Stores for each move the lowest one that is like it, which may be itself. */
void tri_find_likes(const tri_field *field, int16_t *likes);

#endif
