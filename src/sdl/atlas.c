#include "atlas.h"

void atlas_empty(atlas *a)
{
    a->cursor = (SDL_Point){0, 0};
    a->row_height = 0;
    a->filling++;
    SDL_zeroa(a->profiles);
}

SDL_Rect atlas_take(atlas *a, batch *b, int width, int height)
{
    if (a->cursor.x + width > ATLAS_SIZE) {
        a->cursor = (SDL_Point){0, a->cursor.y + a->row_height};
        a->row_height = 0;
    }
    if (a->cursor.y + height > ATLAS_SIZE) {
        batch_flush(b);
        atlas_empty(a);
    }
    SDL_Rect place = {a->cursor.x, a->cursor.y, width, height};
    a->cursor.x += width;
    a->row_height = SDL_max(a->row_height, height);
    SDL_UnionRect(&a->changed, &place, &a->changed);
    return place;
}

SDL_Rect atlas_profile(atlas *a, batch *b, float width)
{
    int steps = 2 * (int)roundf(width * PROFILE_STEPS / 2);
    if (a->profiles[steps].w > 0)
        return a->profiles[steps];
    /* A clear texel at each end keeps the next picture from showing. */
    int across = steps + PROFILE_STEPS;
    SDL_Rect place = atlas_take(a, b, across + 2, 1);
    for (int x = -1; x <= across; x++) {
        float from_edge = ((float)SDL_min(x, across - 1 - x) + 0.5F) / PROFILE_STEPS;
        a->pixels[place.y][place.x + 1 + x] =
            (Uint32)(255 * glm_clamp_zo(from_edge)) << 24 | 0xFFFFFF;
    }
    return a->profiles[steps] = (SDL_Rect){place.x + 1, place.y, across, 1};
}

void batch_from_atlas(batch *b, atlas *a, SDL_Rect place, SDL_Point at, rgba ink)
{
    int base = batch_begin(b, a, 4, 2);
    for (int corner = 0; corner < 4; corner++) {
        int x = corner & 1 ? place.w : 0;
        int y = corner & 2 ? place.h : 0;
        batch_vertex(b, v2((float)(at.x + x), (float)(at.y + y)), ink)->tex_coord =
            (SDL_FPoint){(float)(place.x + x) / ATLAS_SIZE, (float)(place.y + y) / ATLAS_SIZE};
    }
    batch_quad(b, base, base + 2);
}
