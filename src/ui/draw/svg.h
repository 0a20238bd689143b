/* A draw list as an SVG picture. */
#ifndef SVG_H
#define SVG_H

#include "draw.h"
#include "text_buffer.h"

/* Adds to `out` a document that shows the part `frame` of the list. Text stays text. A `ground` of
 * 0 is clear. */
void svg_write(tri_buffer *out, const draw_list *list, rect frame, rgba ground, const char *title,
               const char *description);

#endif
