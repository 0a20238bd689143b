/* The embedded DejaVu fonts, and the system's fonts for the scripts that they lack. */
#ifndef FONTS_H
#define FONTS_H

#include "draw/draw.h"

#include <SDL_ttf.h>

enum { MAX_FALLBACKS = 12 };

typedef struct sized_font {
    TTF_Font *font;
    int pixels;
    bool tried;
} sized_font;

typedef struct fonts {
    sized_font faces[FONT_FACES];
    sized_font fallbacks[MAX_FALLBACKS];
} fonts;

/* False on failure, which SDL_GetError explains. */
bool fonts_open(fonts *f);
void fonts_close(fonts *f);

/* The font to draw the character with, set to that size. It holds until the next call. */
TTF_Font *fonts_choose(fonts *f, font_face face, int pixels, uint32_t character);

#endif
