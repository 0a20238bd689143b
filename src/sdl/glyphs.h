/* Text. Each character is rendered once for each size into one texture, and then drawn from it on
 * whole pixels, so it is sharp at every scale and measures exactly as it draws. */
#ifndef GLYPHS_H
#define GLYPHS_H

#include "batch.h"

typedef struct glyphs glyphs;

/* NULL on failure, which SDL_GetError explains. */
glyphs *glyphs_new(void);
void glyphs_free(glyphs *g);

/* To be called before the renderer goes, or when it has lost its textures. */
void glyphs_drop_texture(glyphs *g);

/* In the list's units. */
float glyphs_advance(glyphs *g, font_face face, float size, float scale, uint32_t character);

void batch_text(batch *b, glyphs *g, const shape *item, const char *text, float scale);

#endif
