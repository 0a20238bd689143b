/* The names of kinds, styles and colours, beyond those of <tri/types.h>. */
#ifndef TRI_TYPE_NAMES_H
#define TRI_TYPE_NAMES_H

#include <tri/types.h>

/* In the order of tri_kind and tri_style. Each list ends with NULL. */
extern const char *const tri_kind_names[], *const tri_style_names[];

/* In the player's language, to stand alone and never inside a sentence: "Tri", "Hex" or "Geodesic";
 * "Black" or "White". */
const char *tri_kind_title(tri_kind kind);
const char *tri_colour_title(tri_colour colour);

#endif
