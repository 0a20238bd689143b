/* The names of kinds, styles and colours, beyond those of <tri/types.h>. */
#ifndef TRI_TYPE_NAMES_H
#define TRI_TYPE_NAMES_H

#include <tri/types.h>

/* In the order of tri_kind and tri_style. Each list ends with NULL. */
extern const char *const tri_kind_names[], *const tri_style_names[];

/* "Tri", "Hex" and "Geodesic", as a heading has them. */
extern const char *const tri_kind_titles[3];

/* "Black" or "White", as a sentence has them. */
const char *tri_colour_title(tri_colour colour);

#endif
