/* The fonts that fontconfig knows. */
#include "system_fonts.h"

#include "memory_or_exit.h"

#include <fontconfig/fontconfig.h>
#include <stdlib.h>

const system_drawing *const system_text = NULL;

struct system_fonts {
    FcConfig *config;
    FcFontSet *all;     /* the best first */
    sized_font *opened; /* one for each of those, when it is needed */
};

/* Pictures, such as coloured emoji, can be neither scaled nor inked. */
static system_fonts *list_fonts(void)
{
    system_fonts *list = must_have(calloc(1, sizeof *list));
    FcResult result;
    FcPattern *wish = must_have(FcNameParse((const FcChar8 *)"sans-serif:scalable:color=false"));
    list->config = must_have(FcInitLoadConfigAndFonts());
    FcConfigSubstitute(list->config, wish, FcMatchPattern);
    FcDefaultSubstitute(wish);
    list->all = FcFontSort(list->config, wish, FcTrue, NULL, &result);
    if (!list->all)
        list->all = must_have(FcFontSetCreate());
    list->opened = must_have(calloc((size_t)list->all->nfont + 1, sizeof *list->opened));
    FcPatternDestroy(wish);
    return list;
}

sized_font *system_font_with(system_fonts **list, uint32_t character)
{
    if (!*list)
        *list = list_fonts();
    for (int i = 0; i < (*list)->all->nfont; i++) {
        const FcPattern *font = (*list)->all->fonts[i];
        sized_font *opened = &(*list)->opened[i];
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
        if (scalable && !opened->font)
            opened->font = TTF_OpenFontIndex((const char *)path, FIRST_SIZE, index);
        if (opened->font)
            return opened;
    }
    return NULL;
}

void system_fonts_free(system_fonts *list)
{
    if (!list)
        return;
    for (int i = 0; i < list->all->nfont; i++)
        TTF_CloseFont(list->opened[i].font);
    FcFontSetDestroy(list->all);
    FcConfigDestroy(list->config);
    free(list->opened);
    free(list);
}
