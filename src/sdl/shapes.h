/* Shapes as triangles. The renderer does not smooth edges, so each shape gets a fringe, one pixel
 * wide, that fades to nothing. */
#ifndef SHAPES_H
#define SHAPES_H

#include "batch.h"

/* Adds any shape but text and clips; `scale` is the pixels to one of the list's units. */
void batch_shape(batch *b, const draw_list *list, const shape *item, float scale);

/* A box on whole pixels. */
rect pixel_box(rect box, float scale);

#endif
