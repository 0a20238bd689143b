/* The embedded DejaVu fonts, and the system's fonts for the scripts that they lack. */
#ifndef FONTS_H
#define FONTS_H

#include "draw/draw.h"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>

typedef struct sized_font {
    TTF_Font *font;
    int pixels;
} sized_font;

typedef struct fonts {
    sized_font faces[FONT_FACES];
    FcConfig *config;      /* these three are NULL until a character needs them */
    FcFontSet *system;     /* the best first */
    sized_font *fallbacks; /* one for each of those, opened when it is needed */
} fonts;

/* False on failure, which SDL_GetError explains. */
bool fonts_open(fonts *f);
void fonts_close(fonts *f);

/* The font to draw a word with, set to that size. It holds until the next call. */
TTF_Font *fonts_choose(fonts *f, font_face face, int pixels, const char *word);

#endif
