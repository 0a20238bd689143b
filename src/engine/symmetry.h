/* Moves that are equivalent because a rotation or reflection maps the position onto itself. */
#ifndef TRI_SYMMETRY_H
#define TRI_SYMMETRY_H

#include "search_position.h"

/* Stores for each move the lowest move of its symmetry class. */
void tri_symmetry_classes(const tri_search_position *position, int16_t *classes);

#endif
