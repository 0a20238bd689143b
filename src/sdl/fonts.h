/* The embedded DejaVu fonts, and the system's fonts for the scripts that they lack. */
#ifndef FONTS_H
#define FONTS_H

#include "system_fonts.h"

typedef struct fonts {
    sized_font faces[FONT_FACES];
    system_fonts *system; /* NULL until a character needs it */
} fonts;

/* False on failure, which SDL_GetError explains. */
bool fonts_open(fonts *f);
void fonts_close(fonts *f);

/* The font to draw a word with, set to that size. It holds until the next call. NULL if
 * system_text is to draw it. */
TTF_Font *fonts_choose(fonts *f, font_face face, int pixels, const char *word);

#endif
