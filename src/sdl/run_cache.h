/* Runs of text, shaped and rendered once for each size by SDL2_ttf, and then drawn from an atlas on
 * whole pixels. So text is sharp at every scale, and measures exactly as it draws. */
#ifndef RUN_CACHE_H
#define RUN_CACHE_H

#include "atlas.h"
#include "runs.h"
#include "system_fonts.h"

enum { LARGEST_TEXT = 300 }; /* in pixels */

typedef struct run_cache run_cache;

/* NULL on failure, which SDL_GetError explains. */
run_cache *run_cache_new(void);
void run_cache_free(run_cache *c);
void run_cache_empty_atlas(run_cache *c);
atlas *run_cache_atlas(run_cache *c);

/* The width in pixels of the run's first `length` bytes, as they are joined to the rest. */
int run_width(run_cache *c, sized_face font, const text_run *r, int length);

/* `at` is the left end of its baseline. */
void batch_run(batch *b, run_cache *c, sized_face font, const text_run *r, SDL_Point at, rgba ink);

#endif
