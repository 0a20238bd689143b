#include "run_cache.h"

#include "fonts.h"
#include "memory_or_exit.h"
#include "utf8.h"

#include <stdlib.h>
#include <string.h>

enum { SLOTS = 1 << 15, TEXT_SIZE = RUN_BYTES + 1 };

typedef struct entry {
    char text[TEXT_SIZE];
    int style;
    int width;   /* 0 until it is measured */
    int filling; /* of the atlas, in which it has this place; 0 for none */
    SDL_Rect place;
    SDL_Point offset; /* from the start of the baseline to the picture's corner */
} entry;

struct run_cache {
    fonts fonts;
    Uint16 character_widths[FONT_FACES][LARGEST_TEXT + 1][PLAIN_CHARACTERS];
    Uint16 slots[SLOTS]; /* the number of an entry from 1 on, or 0 */
    entry entries[SLOTS / 2 + 1];
    int count;
    atlas atlas;
};

run_cache *run_cache_new(void)
{
    run_cache *c = must_have(calloc(1, sizeof *c));
    run_cache_empty_atlas(c);
    if (fonts_open(&c->fonts))
        return c;
    run_cache_free(c);
    return NULL;
}

void run_cache_free(run_cache *c)
{
    if (c)
        fonts_close(&c->fonts);
    free(c);
}

void run_cache_empty_atlas(run_cache *c)
{
    atlas_empty(&c->atlas);
}

atlas *run_cache_atlas(run_cache *c)
{
    return &c->atlas;
}

static entry *look_up(run_cache *c, sized_face font, const text_run *r, int length)
{
    static const char joiner[] = "\u200D";
    if (c->count > SLOTS / 2) {
        memset(c->slots, 0, sizeof c->slots);
        c->count = 0;
    }
    char text[TEXT_SIZE] = {0};
    memcpy(text, r->text, (size_t)length);
    if (r->first == ' ') /* as which a control character shows */
        text[0] = ' ';
    if (length < r->length && length + sizeof joiner <= sizeof text)
        memcpy(text + length, joiner, sizeof joiner);
    int style = (font.pixels * FONT_FACES + (int)font.face) * 2 + r->right_to_left;
    uint64_t hash = (uint64_t)style << 8;
    for (const char *at = text; *at; at++)
        hash = (hash + (unsigned char)*at) * 0x9E3779B97F4A7C15U;
    for (size_t slot = (size_t)(hash >> 48);; slot++) {
        Uint16 *number = &c->slots[slot % SLOTS];
        if (*number == 0) {
            c->entries[c->count] = (entry){.style = style};
            memcpy(c->entries[c->count].text, text, sizeof text);
            *number = (Uint16)++c->count;
        }
        entry *found = &c->entries[*number - 1];
        if (found->style == style && memcmp(found->text, text, sizeof text) == 0)
            return found;
    }
}

/* SDL2_ttf widens a text by whatever ink hangs over its ends, and does not say by how much. Between
 * two spaces none does. */
typedef struct padded_text {
    TTF_Font *font;
    char text[3 * TEXT_SIZE]; /* a clearer form takes three bytes */
    int space;
} padded_text;

static padded_text pad(run_cache *c, sized_face font, const text_run *r, const char *text)
{
    padded_text padded = {fonts_choose(&c->fonts, font.face, font.pixels, text)};
    if (!padded.font)
        return padded;
    char script[5] = {0};
    hb_tag_to_string(hb_script_to_iso15924_tag(r->script), script);
    TTF_SetFontScriptName(padded.font, script);
    TTF_SetFontDirection(padded.font, r->right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    /* The icons have no space, and need none. */
    bool spaced = TTF_GlyphIsProvided32(padded.font, ' ');
    size_t end = 0;
    if (spaced) {
        TTF_GlyphMetrics32(padded.font, ' ', NULL, NULL, NULL, NULL, &padded.space);
        padded.text[end++] = ' ';
    }
    for (const char *at = text; *at; at++) {
        const char *form = fonts_clearer_form(&c->fonts, padded.font, at);
        size_t length = form ? strlen(form) : 1;
        memcpy(padded.text + end, form ? form : at, length);
        end += length;
    }
    padded.text[end] = spaced ? ' ' : '\0';
    return padded;
}

/* Long texts are mostly plain, and are measured without shaping. */
static int plain_width(run_cache *c, sized_face font, const text_run *r, int length)
{
    Uint16 *widths = c->character_widths[font.face][font.pixels];
    int sum = 0;
    for (size_t at = 0, next = 0; at < (size_t)length; at = next) {
        uint32_t code = (unsigned char)r->text[at];
        if (code < 0x80)
            next++;
        else
            code = tri_next_character(r->text, &next);
        if (widths[code] == 0) {
            char text[8] = " ";
            int width = 0;
            if (code > ' ')
                memcpy(text, r->text + at, next - at);
            TTF_Font *chosen = fonts_choose(&c->fonts, font.face, font.pixels, text);
            const char *form = chosen ? fonts_clearer_form(&c->fonts, chosen, text) : NULL;
            uint32_t shown = tri_next_character(form ? form : text, &(size_t){0});
            if (chosen)
                TTF_GlyphMetrics32(chosen, shown, NULL, NULL, NULL, NULL, &width);
            else
                width = system_text->width(font, text);
            widths[code] = (Uint16)width;
        }
        sum += widths[code];
    }
    return sum;
}

int run_width(run_cache *c, sized_face font, const text_run *r, int length)
{
    if (r->plain || length == 0)
        return plain_width(c, font, r, length);
    /* The same, whichever way the line that it stands in may turn it. */
    text_run alone = *r;
    alone.right_to_left = hb_script_get_horizontal_direction(r->script) == HB_DIRECTION_RTL;
    entry *found = look_up(c, font, &alone, length);
    if (found->width == 0) {
        padded_text padded = pad(c, font, &alone, found->text);
        if (padded.font)
            TTF_SizeUTF8(padded.font, padded.text, &found->width, NULL);
        else
            found->width = system_text->width(font, found->text);
        /* One more, to tell a width of nothing from none. */
        found->width = SDL_max(0, found->width - 2 * padded.space) + 1;
    }
    return found->width - 1;
}

/* SDL2_ttf lowers the baseline for a letter that is taller than the font's ascent. */
static int baseline_of(const padded_text *padded)
{
    int baseline = TTF_FontAscent(padded->font);
    for (size_t at = 0; padded->text[at];) {
        int top = 0;
        TTF_GlyphMetrics32(padded->font, tri_next_character(padded->text, &at), NULL, NULL, NULL,
                           &top, NULL);
        baseline = SDL_max(baseline, top);
    }
    return baseline;
}

/* As system_drawing's picture. */
static SDL_Surface *render(run_cache *c, sized_face font, const text_run *r, const char *text,
                           SDL_Point *start)
{
    padded_text padded = pad(c, font, r, text);
    if (!padded.font)
        return system_text->picture(font, text, r->right_to_left, start);
    *start = (SDL_Point){padded.space, baseline_of(&padded)};
    return TTF_RenderUTF8_Blended(padded.font, padded.text, (SDL_Color){255, 255, 255, 255});
}

static const Uint32 *row_of(const SDL_Surface *picture, int y)
{
    return (const Uint32 *)picture->pixels + y * picture->pitch / 4;
}

static SDL_Rect inked_part(const SDL_Surface *picture)
{
    SDL_Point least = {picture->w, picture->h};
    SDL_Point most = {-1, -1};
    for (int y = 0; y < picture->h; y++)
        for (int x = 0; x < picture->w; x++)
            if (row_of(picture, y)[x] >> 24) {
                least = (SDL_Point){SDL_min(least.x, x), SDL_min(least.y, y)};
                most = (SDL_Point){SDL_max(most.x, x), y};
            }
    return (SDL_Rect){least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

static SDL_Rect copy_to_atlas(batch *b, run_cache *c, const SDL_Surface *picture, SDL_Rect part)
{
    SDL_Rect place = atlas_take(&c->atlas, b, part.w, part.h);
    for (int y = 0; y < part.h; y++)
        memcpy(&c->atlas.pixels[place.y + y][place.x], row_of(picture, part.y + y) + part.x,
               (size_t)part.w * sizeof(Uint32));
    return place;
}

static void add_picture(batch *b, run_cache *c, const entry *item, SDL_Point at, rgba ink)
{
    batch_from_atlas(b, &c->atlas, item->place,
                     (SDL_Point){at.x + item->offset.x, at.y + item->offset.y}, ink);
}

static void batch_picture(batch *b, run_cache *c, sized_face font, const text_run *r, SDL_Point at,
                          rgba ink)
{
    if (r->first == ' ' && r->length == 1)
        return;
    entry *item = look_up(c, font, r, r->length);
    if (item->filling == c->atlas.filling) {
        add_picture(b, c, item, at, ink);
        return;
    }
    SDL_Point start;
    SDL_Surface *picture = render(c, font, r, item->text, &start);
    SDL_Rect inked = picture ? inked_part(picture) : (SDL_Rect){0};
    /* A picture that is wider than the atlas goes through it in strips, each time. */
    for (int x = 0; x < inked.w; x += ATLAS_SIZE) {
        SDL_Rect strip = {inked.x + x, inked.y, SDL_min(inked.w - x, ATLAS_SIZE),
                          SDL_min(inked.h, ATLAS_SIZE)};
        item->place = copy_to_atlas(b, c, picture, strip);
        item->offset = (SDL_Point){strip.x - start.x, strip.y - start.y};
        item->filling = x == 0 ? c->atlas.filling : 0;
        add_picture(b, c, item, at, ink);
    }
    SDL_FreeSurface(picture);
}

/* A plain word goes letter by letter, as it is measured. SDL2_ttf would kern it. */
void batch_run(batch *b, run_cache *c, sized_face font, const text_run *r, SDL_Point at, rgba ink)
{
    if (!r->plain) {
        batch_picture(b, c, font, r, at, ink);
        return;
    }
    text_run letter = *r;
    for (size_t start = 0, end = 0; start < (size_t)r->length; start = end) {
        tri_next_character(r->text, &end);
        letter.text = r->text + start;
        letter.length = (int)(end - start);
        batch_picture(b, c, font, &letter, at, ink);
        at.x += plain_width(c, font, &letter, letter.length);
    }
}
