/* One texture of small pictures, which are drawn on whole pixels. It fills in rows, and when it is
 * full it starts again. */
#ifndef ATLAS_H
#define ATLAS_H

#include "batch.h"

enum { ATLAS_SIZE = 1024 };
enum { WIDEST_PROFILE = 16, PROFILE_STEPS = 16 }; /* in pixels, and to one pixel */

struct atlas {
    Uint32 pixels[ATLAS_SIZE][ATLAS_SIZE]; /* in ARGB8888 */
    SDL_Rect changed;                      /* since the renderer got its copy */
    int filling;                           /* counts the times that it has been emptied */
    SDL_Point cursor;
    int row_height;
    SDL_Rect profiles[WIDEST_PROFILE * PROFILE_STEPS + 1]; /* by width; empty until one is needed */
};

/* Also before its first use. */
void atlas_empty(atlas *a);

/* A place for the caller to fill. If that empties the atlas, the batch is flushed first. */
SDL_Rect atlas_take(atlas *a, batch *b, int width, int height);

/* One row of texels that runs across a line, from the outside of one fringe to that of the other.
 * The width is from 1 to WIDEST_PROFILE. */
SDL_Rect atlas_profile(atlas *a, batch *b, float width);

/* Draws the picture in that place, multiplied by the ink, with its top left corner `at`. */
void batch_from_atlas(batch *b, atlas *a, SDL_Rect place, SDL_Point at, rgba ink);

#endif
