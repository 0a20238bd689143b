#include "fonts.h"

extern const unsigned char font_DejaVuSans[], font_DejaVuSans_Bold[], font_DejaVuSansMono[],
    font_DejaVuSansMono_Bold[];
extern const int font_DejaVuSans_size, font_DejaVuSans_Bold_size, font_DejaVuSansMono_size,
    font_DejaVuSansMono_Bold_size;

/* Where systems keep a font for Chinese, Japanese and Korean, which DejaVu lacks. */
static const char *const fallback_paths[MAX_FALLBACKS] = {
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/google-noto-sans-cjk-fonts/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf",
    "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc",
    "/usr/share/fonts/truetype/freefont/FreeSerif.ttf",
    "/usr/share/fonts/opentype/unifont/unifont.otf",
    "/System/Library/Fonts/Supplemental/Arial Unicode.ttf",
    "C:/Windows/Fonts/msyh.ttc",
    "C:/Windows/Fonts/malgun.ttf",
};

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
    for (int i = 0; i < FONT_FACES + MAX_FALLBACKS; i++) {
        TTF_Font *font = i < FONT_FACES ? f->faces[i].font : f->fallbacks[i - FONT_FACES].font;
        if (font)
            TTF_CloseFont(font);
    }
    TTF_Quit();
}

static bool provides(const sized_font *candidate, uint32_t character)
{
    return candidate->font && TTF_GlyphIsProvided32(candidate->font, character);
}

static sized_font *find(fonts *f, font_face face, uint32_t character)
{
    if (provides(&f->faces[face], character))
        return &f->faces[face];
    for (int i = 0; i < MAX_FALLBACKS && fallback_paths[i]; i++) {
        if (provides(&f->faces[FONT_SANS], character))
            break;
        sized_font *fallback = &f->fallbacks[i];
        if (!fallback->tried)
            *fallback = (sized_font){TTF_OpenFont(fallback_paths[i], FIRST_SIZE), 0, true};
        if (provides(fallback, character))
            return fallback;
    }
    return &f->faces[FONT_SANS];
}

TTF_Font *fonts_choose(fonts *f, font_face face, int pixels, uint32_t character)
{
    sized_font *chosen = find(f, face, character);
    if (chosen->pixels != pixels)
        TTF_SetFontSize(chosen->font, pixels);
    chosen->pixels = pixels;
    return chosen->font;
}
