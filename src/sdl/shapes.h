/* Shapes as triangles. The renderer does not smooth edges, so each shape gets a fringe, one pixel
 * wide, that fades to nothing. */
#ifndef SHAPES_H
#define SHAPES_H

#include "atlas.h"

/* A shadow has faded away this many radii from its own centre. */
#define SHADOW_REACH 1.08F

/* Adds any shape but text and clips; `scale` is the pixels to one of the list's units. With
 * `profiles`, which may be NULL, a line takes its fringes from there. */
void batch_shape(batch *b, atlas *profiles, const draw_list *list, const shape *item, float scale);

/* A box on whole pixels. */
rect pixel_box(rect box, float scale);

#endif
