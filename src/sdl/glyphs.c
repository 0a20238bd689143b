#include "glyphs.h"

#include "fonts.h"
#include "memory_or_exit.h"
#include "utf8.h"

#include <stdlib.h>
#include <string.h>

enum { ATLAS_SIZE = 1024, SLOTS = 1 << 13, LARGEST = 300 };

typedef struct glyph {
    uint64_t key; /* 0 for a free slot */
    int advance;
    SDL_Point offset; /* from the pen on the baseline to the picture's corner */
    SDL_Rect place;   /* in the atlas */
    bool placed;
} glyph;

struct glyphs {
    fonts fonts;
    glyph table[SLOTS];
    int count;
    SDL_Texture *atlas;
    SDL_Point cursor; /* the atlas fills in rows */
    int row_height;
};

glyphs *glyphs_new(void)
{
    glyphs *g = must_have(calloc(1, sizeof *g));
    if (fonts_open(&g->fonts))
        return g;
    glyphs_free(g);
    return NULL;
}

static void empty_atlas(glyphs *g)
{
    g->cursor = (SDL_Point){0, 0};
    g->row_height = 0;
    for (int i = 0; i < SLOTS; i++)
        g->table[i].placed = false;
}

void glyphs_drop_texture(glyphs *g)
{
    if (g->atlas)
        SDL_DestroyTexture(g->atlas);
    g->atlas = NULL;
    empty_atlas(g);
}

void glyphs_free(glyphs *g)
{
    if (!g)
        return;
    fonts_close(&g->fonts);
    free(g);
}

static int pixel_size(float size, float scale)
{
    return (int)glm_clamp(roundf(size * scale), 4, LARGEST);
}

static glyph *look_up(glyphs *g, font_face face, int pixels, uint32_t character)
{
    if (g->count > SLOTS / 2) {
        memset(g->table, 0, sizeof g->table);
        g->count = 0;
    }
    uint64_t key = (uint64_t)character << 16 | (uint64_t)pixels << 2 | face;
    size_t slot = (size_t)(key * 0x9E3779B97F4A7C15U >> 40) % SLOTS;
    while (g->table[slot].key && g->table[slot].key != key)
        slot = (slot + 1) % SLOTS;
    glyph *found = &g->table[slot];
    if (!found->key) {
        TTF_Font *font = fonts_choose(&g->fonts, face, pixels, character);
        int left = 0;
        int top = 0;
        TTF_GlyphMetrics32(font, character, &left, NULL, NULL, &top, &found->advance);
        found->offset = (SDL_Point){SDL_min(left, 0), -SDL_max(top, TTF_FontAscent(font))};
        found->key = key;
        g->count++;
    }
    return found;
}

/* Tabs and other control characters show as spaces. */
static uint32_t printable(uint32_t character)
{
    return character < ' ' ? ' ' : character;
}

float glyphs_advance(glyphs *g, font_face face, float size, float scale, uint32_t character)
{
    return (float)look_up(g, face, pixel_size(size, scale), printable(character))->advance / scale;
}

static SDL_Rect find_room(batch *b, glyphs *g, int width, int height)
{
    if (g->cursor.x + width > ATLAS_SIZE) {
        g->cursor = (SDL_Point){0, g->cursor.y + g->row_height};
        g->row_height = 0;
    }
    if (g->cursor.y + height > ATLAS_SIZE) {
        batch_flush(b);
        empty_atlas(g);
    }
    SDL_Rect place = {g->cursor.x, g->cursor.y, width, height};
    g->cursor.x += width;
    g->row_height = SDL_max(g->row_height, height);
    return place;
}

static void render_glyph(batch *b, glyphs *g, glyph *item, font_face face, int pixels,
                         uint32_t character)
{
    TTF_Font *font = fonts_choose(&g->fonts, face, pixels, character);
    SDL_Surface *picture =
        TTF_RenderGlyph32_Blended(font, character, (SDL_Color){255, 255, 255, 255});
    item->place = (SDL_Rect){0};
    if (picture && picture->w <= ATLAS_SIZE && picture->h <= ATLAS_SIZE) {
        item->place = find_room(b, g, picture->w, picture->h);
        SDL_UpdateTexture(g->atlas, &item->place, picture->pixels, picture->pitch);
    }
    item->placed = true;
    SDL_FreeSurface(picture);
}

static void add_glyph(batch *b, const glyphs *g, const glyph *item, vec2s at, rgba ink)
{
    int base = batch_begin(b, g->atlas, 4, 2);
    for (int corner = 0; corner < 4; corner++) {
        int x = corner & 1 ? item->place.w : 0;
        int y = corner & 2 ? item->place.h : 0;
        vec2s place = v2(at.x + (float)(item->offset.x + x), at.y + (float)(item->offset.y + y));
        batch_vertex(b, place, ink)->tex_coord = (SDL_FPoint){
            (float)(item->place.x + x) / ATLAS_SIZE, (float)(item->place.y + y) / ATLAS_SIZE};
    }
    batch_quad(b, base, base + 2);
}

void batch_text(batch *b, glyphs *g, const shape *item, const char *text, float scale)
{
    if (!g->atlas) {
        g->atlas = SDL_CreateTexture(b->renderer, SDL_PIXELFORMAT_ARGB8888,
                                     SDL_TEXTUREACCESS_STATIC, ATLAS_SIZE, ATLAS_SIZE);
        SDL_SetTextureBlendMode(g->atlas, SDL_BLENDMODE_BLEND);
    }
    int pixels = pixel_size(item->size, scale);
    int width = 0;
    for (size_t at = 0; text[at] && item->align != ALIGN_LEFT;)
        width += look_up(g, item->face, pixels, printable(tri_next_character(text, &at)))->advance;
    vec2s at = v2(roundf(item->at.x * scale - (float)(width * (int)item->align) / 2),
                  roundf(item->at.y * scale + BASELINE * (float)pixels));
    for (size_t next = 0; text[next];) {
        uint32_t character = printable(tri_next_character(text, &next));
        glyph *found = look_up(g, item->face, pixels, character);
        if (!found->placed)
            render_glyph(b, g, found, item->face, pixels, character);
        if (character != ' ')
            add_glyph(b, g, found, at, item->ink);
        at.x += (float)found->advance;
    }
}
