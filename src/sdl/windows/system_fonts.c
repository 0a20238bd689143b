/* The fonts that GDI knows, read through it, as it does not tell their files. */
#include "system_fonts.h"

#include "count.h"
#include "memory_or_exit.h"

#include <stdlib.h>
#include <windows.h>

const system_drawing *const system_text = NULL;

enum { MOST_FAMILIES = 1024 };

typedef struct family {
    HFONT handle;
    bool is_read;
    void *bytes;
    sized_font opened;
} family;

struct system_fonts {
    HDC canvas;
    int count;
    family families[MOST_FAMILIES]; /* the best first */
};

static void add_family(system_fonts *list, const wchar_t *name)
{
    LOGFONTW wish = {.lfHeight = -FIRST_SIZE, .lfCharSet = DEFAULT_CHARSET};
    lstrcpynW(wish.lfFaceName, name, LF_FACESIZE);
    if (list->count < MOST_FAMILIES)
        list->families[list->count++].handle = CreateFontIndirectW(&wish);
}

/* A name with "@" is a font turned for vertical writing. */
static int CALLBACK take_font(const LOGFONTW *font, const TEXTMETRICW *metrics, DWORD type,
                              LPARAM list)
{
    (void)metrics;
    if (!(type & RASTER_FONTTYPE) && font->lfFaceName[0] != L'@')
        add_family((system_fonts *)list, font->lfFaceName); /* NOLINT(performance-no-int-to-ptr) */
    return 1;
}

/* Windows' own fonts for its interface come first. Without a name, GDI lists every family. */
static system_fonts *list_fonts(void)
{
    static const wchar_t *const preferred[] = {
        L"Segoe UI",   L"Microsoft YaHei UI", L"Yu Gothic UI",   L"Malgun Gothic",
        L"Nirmala UI", L"Leelawadee UI",      L"Segoe UI Symbol"};
    system_fonts *list = must_have(calloc(1, sizeof *list));
    list->canvas = CreateCompatibleDC(NULL);
    for (int i = 0; i < TRI_COUNT(preferred); i++)
        add_family(list, preferred[i]);
    EnumFontFamiliesW(list->canvas, NULL, take_font, (LPARAM)list);
    return list;
}

/* Reads the selected font. One in a collection comes with the whole collection, whose fonts share
 * their characters. */
static void read_font(HDC canvas, family *f)
{
    const DWORD collection = 0x66637474; /* "ttcf" */
    DWORD part = GetFontData(canvas, collection, 0, NULL, 0) == GDI_ERROR ? 0 : collection;
    DWORD size = GetFontData(canvas, part, 0, NULL, 0);
    f->is_read = true;
    f->bytes = size == GDI_ERROR ? NULL : malloc(size);
    if (f->bytes && GetFontData(canvas, part, 0, f->bytes, size) == size)
        f->opened.font = TTF_OpenFontRW(SDL_RWFromConstMem(f->bytes, (int)size), 1, FIRST_SIZE);
}

/* GDI can be asked only about the first 65,536 characters. */
static bool may_have(HDC canvas, uint32_t character)
{
    WORD glyph = 0xFFFF;
    if (character <= 0xFFFF)
        GetGlyphIndicesW(canvas, &(wchar_t){(wchar_t)character}, 1, &glyph,
                         GGI_MARK_NONEXISTING_GLYPHS);
    return glyph != 0xFFFF;
}

sized_font *system_font_with(system_fonts **list, uint32_t character)
{
    if (!*list)
        *list = list_fonts();
    for (int i = 0; i < (*list)->count; i++) {
        family *f = &(*list)->families[i];
        if (!f->is_read && SelectObject((*list)->canvas, f->handle) &&
            may_have((*list)->canvas, character))
            read_font((*list)->canvas, f);
        if (f->opened.font && TTF_GlyphIsProvided32(f->opened.font, character))
            return &f->opened;
    }
    return NULL;
}

void system_fonts_free(system_fonts *list)
{
    if (!list)
        return;
    DeleteDC(list->canvas);
    for (int i = 0; i < list->count; i++) {
        TTF_CloseFont(list->families[i].opened.font);
        free(list->families[i].bytes);
        DeleteObject(list->families[i].handle);
    }
    free(list);
}
