/* A picture in memory, filled with triangles as a graphics card would. SDL's software renderer
 * will not do: it moves their corners to whole pixels, which spoils the smooth edges. */
#ifndef RASTER_H
#define RASTER_H

#include "batch.h"
#include "text_buffer.h"

struct raster {
    SDL_Rect area;       /* that it shows, in the triangles' pixels */
    SDL_Rect clip;       /* within that */
    Uint16 (*pixels)[4]; /* red, green and blue, each multiplied by alpha; and alpha */
};

/* False without memory. */
bool raster_open(raster *r, SDL_Rect area, rgba ground);

/* Paints the triangles that are waiting in the batch. */
void raster_fill(raster *r, const batch *b);

/* A pixel, counted row by row. Its colours are not multiplied by alpha. */
rgba raster_ink(const raster *r, size_t index);

/* Frees the raster, and adds its picture to `png`. False without memory. */
bool raster_finish(raster *r, tri_buffer *png);

#endif
