#include "fonts.h"

#include "memory_or_exit.h"
#include "utf8.h"

#include <stdlib.h>

extern const unsigned char font_DejaVuSans[], font_DejaVuSans_Bold[], font_DejaVuSansMono[],
    font_DejaVuSansMono_Bold[];
extern const int font_DejaVuSans_size, font_DejaVuSans_Bold_size, font_DejaVuSansMono_size,
    font_DejaVuSansMono_Bold_size;

enum { FIRST_SIZE = 14 };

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
    if (f->system) {
        for (int i = 0; i < f->system->nfont; i++)
            TTF_CloseFont(f->fallbacks[i].font);
        FcFontSetDestroy(f->system);
        FcConfigDestroy(f->config);
    }
    free(f->fallbacks);
    TTF_Quit();
}

/* Pictures, such as coloured emoji, can be neither scaled nor inked. */
static void list_system_fonts(fonts *f)
{
    FcResult result;
    FcPattern *wish = must_have(FcNameParse((const FcChar8 *)"sans-serif:scalable:color=false"));
    f->config = must_have(FcInitLoadConfigAndFonts());
    FcConfigSubstitute(f->config, wish, FcMatchPattern);
    FcDefaultSubstitute(wish);
    f->system = FcFontSort(f->config, wish, FcTrue, NULL, &result);
    if (!f->system)
        f->system = must_have(FcFontSetCreate());
    f->fallbacks = must_have(calloc((size_t)f->system->nfont + 1, sizeof *f->fallbacks));
    FcPatternDestroy(wish);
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
    if (!f->system)
        list_system_fonts(f);
    for (int i = 0; i < f->system->nfont; i++) {
        const FcPattern *font = f->system->fonts[i];
        FcCharSet *characters = NULL;
        FcChar8 *path = NULL;
        FcBool scalable = FcFalse;
        int index = 0;
        FcPatternGetCharSet(font, FC_CHARSET, 0, &characters);
        if (!FcCharSetHasChar(characters, character))
            continue;
        FcPatternGetString(font, FC_FILE, 0, &path);
        FcPatternGetBool(font, FC_OUTLINE, 0, &scalable);
        FcPatternGetInteger(font, FC_INDEX, 0, &index);
        if (scalable && !f->fallbacks[i].font)
            f->fallbacks[i].font = TTF_OpenFontIndex((const char *)path, FIRST_SIZE, index);
        if (f->fallbacks[i].font)
            return &f->fallbacks[i];
    }
    return NULL;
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
    }
    if (chosen->pixels != pixels)
        TTF_SetFontSize(chosen->font, pixels);
    chosen->pixels = pixels;
    return chosen->font;
}
