#include "fonts.h"

#include "utf8.h"

extern const unsigned char font_DejaVuSans[], font_DejaVuSans_Bold[], font_DejaVuSansMono[],
    font_DejaVuSansMono_Bold[];
extern const int font_DejaVuSans_size, font_DejaVuSans_Bold_size, font_DejaVuSansMono_size,
    font_DejaVuSansMono_Bold_size;

bool fonts_open(fonts *f)
{
    const unsigned char *const data[] = {font_DejaVuSans, font_DejaVuSans_Bold, font_DejaVuSansMono,
                                         font_DejaVuSansMono_Bold};
    const int sizes[] = {font_DejaVuSans_size, font_DejaVuSans_Bold_size, font_DejaVuSansMono_size,
                         font_DejaVuSansMono_Bold_size};
    if (TTF_Init() != 0)
        return false;
    for (int face = 0; face < FONT_FACES; face++) {
        f->faces[face].font =
            TTF_OpenFontRW(SDL_RWFromConstMem(data[face], sizes[face]), 1, FIRST_SIZE);
        if (!f->faces[face].font)
            return false;
    }
    return true;
}

void fonts_close(fonts *f)
{
    for (int face = 0; face < FONT_FACES; face++)
        TTF_CloseFont(f->faces[face].font);
    system_fonts_free(f->system);
    TTF_Quit();
}

static bool provides(const sized_font *candidate, uint32_t character)
{
    return candidate->font && TTF_GlyphIsProvided32(candidate->font, character);
}

/* NULL if no font has the character. */
static sized_font *find(fonts *f, uint32_t character)
{
    if (provides(&f->faces[FONT_SANS], character))
        return &f->faces[FONT_SANS];
    return system_font_with(&f->system, character);
}

TTF_Font *fonts_choose(fonts *f, font_face face, int pixels, const char *word)
{
    sized_font *chosen = &f->faces[face];
    uint32_t first = tri_next_character(word, &(size_t){0});
    for (size_t at = 0; word[at];) {
        uint32_t character = tri_next_character(word, &at);
        sized_font *other = provides(chosen, character) ? NULL : find(f, character);
        if (other && provides(other, first))
            chosen = other;
        if (system_text && !provides(chosen, character))
            return NULL;
    }
    if (chosen->pixels != pixels)
        TTF_SetFontSize(chosen->font, pixels);
    chosen->pixels = pixels;
    return chosen->font;
}
