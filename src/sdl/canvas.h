/* A picture in memory, filled with triangles as a graphics card would. SDL's software renderer
 * will not do: it moves their corners to whole pixels, which spoils the smooth edges. */
#ifndef CANVAS_H
#define CANVAS_H

#include "batch.h"
#include "text_buffer.h"

struct canvas {
    SDL_Rect area;       /* that it shows, in the triangles' pixels */
    SDL_Rect clip;       /* within that */
    Uint16 (*pixels)[4]; /* red, green and blue, each multiplied by alpha; and alpha */
};

/* False without memory. */
bool canvas_open(canvas *c, SDL_Rect area, rgba ground);

/* Paints the triangles that are waiting in the batch. */
void canvas_fill(canvas *c, const batch *b);

/* Frees the canvas, and adds its picture to `png`. False without memory. */
bool canvas_finish(canvas *c, tri_buffer *png);

#endif
