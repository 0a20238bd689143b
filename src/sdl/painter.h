/* Measures text, and turns draw lists into triangles. It needs no window. */
#ifndef PAINTER_H
#define PAINTER_H

#include "app.h"
#include "run_cache.h"
#include "stamps.h"

typedef struct painter {
    run_cache *runs;
    stamps *stamps;
    app *app; /* at whose scale text is measured; without one, at scale 1 */
} painter;

/* Close it also after a failure. */
bool painter_open(painter *p, tri_error *error);
void painter_close(painter *p);

/* A host that has the painter's functions, and no others. */
host painter_host(painter *p);

/* `scale` is the pixels to one of the list's units. */
void paint_list(const painter *p, batch *b, const draw_list *list, float scale);

/* Any shape of the list but a clip. */
void paint_shape(const painter *p, batch *b, const draw_list *list, const shape *item, float scale);

/* The pixels of `area` that a clip lets through. */
SDL_Rect clip_within(const shape *clip, float scale, SDL_Rect area);

#endif
