/* A page cannot read the system's fonts, but the browser draws with them. */
#include "system_fonts.h"

/* In text.js. */
int page_text_width(bool bold, int pixels, const char *text);
void page_draw_text(bool bold, int pixels, const char *text, bool right_to_left, int x, int y,
                    int width, int height, void *rgba);

static bool is_bold(sized_face font)
{
    return font.face == FONT_BOLD || font.face == FONT_MONO_BOLD;
}

static int width(sized_face font, const char *text)
{
    return page_text_width(is_bold(font), font.pixels, text);
}

static SDL_Surface *picture(sized_face font, const char *text, bool right_to_left, SDL_Point *start)
{
    *start = (SDL_Point){font.pixels, 2 * font.pixels};
    SDL_Surface *made = SDL_CreateRGBSurfaceWithFormat(0, width(font, text) + 2 * font.pixels,
                                                       3 * font.pixels, 32, SDL_PIXELFORMAT_RGBA32);
    if (made)
        page_draw_text(is_bold(font), font.pixels, text, right_to_left, start->x, start->y, made->w,
                       made->h, made->pixels);
    return made;
}

const system_drawing *const system_text = &(const system_drawing){width, picture};

sized_font *system_font_with(system_fonts **list, uint32_t character)
{
    (void)list, (void)character;
    return NULL;
}

void system_fonts_free(system_fonts *list)
{
    (void)list;
}
