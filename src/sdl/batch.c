#include "batch.h"

#include "atlas.h"
#include "memory_or_exit.h"
#include "raster.h"

#include <stdlib.h>

int batch_begin(batch *b, atlas *pictures, int vertices, int triangles)
{
    if (pictures != b->atlas)
        batch_flush(b);
    b->atlas = pictures;
    b->vertices = make_room(b->vertices, &b->vertex_capacity, b->vertex_count + vertices,
                            sizeof *b->vertices);
    b->indices = make_room(b->indices, &b->index_capacity, b->index_count + 3 * triangles,
                           sizeof *b->indices);
    return b->vertex_count;
}

/* The texture is only as high as the atlas is filled, since making all of it slows the start. */
static SDL_Texture *current_texture(batch *b)
{
    enum { LEAST_HEIGHT = ATLAS_SIZE / 8 };
    SDL_Rect *changed = &b->atlas->changed;
    int filled = SDL_max(b->atlas->cursor.y + b->atlas->row_height, changed->y + changed->h);
    if (!b->texture || b->texture_height < filled) {
        batch_drop_texture(b);
        for (b->texture_height = LEAST_HEIGHT; b->texture_height < filled;)
            b->texture_height *= 2;
        b->texture = SDL_CreateTexture(b->renderer, SDL_PIXELFORMAT_ARGB8888,
                                       SDL_TEXTUREACCESS_STATIC, ATLAS_SIZE, b->texture_height);
        SDL_SetTextureBlendMode(b->texture, SDL_BLENDMODE_BLEND);
        *changed = (SDL_Rect){0, 0, ATLAS_SIZE, filled};
    }
    if (!SDL_RectEmpty(changed))
        SDL_UpdateTexture(b->texture, changed, &b->atlas->pixels[changed->y][changed->x],
                          sizeof b->atlas->pixels[0]);
    *changed = (SDL_Rect){0};
    return b->texture;
}

static void extend_reach(batch *b)
{
    enum { FARTHEST = 1 << 20 };
    vec2s least = v2(FARTHEST, FARTHEST);
    vec2s most = v2(-FARTHEST, -FARTHEST);
    for (int i = 0; i < b->vertex_count; i++) {
        vec2s at = v2(b->vertices[i].position.x, b->vertices[i].position.y);
        least = glms_vec2_minv(least, at);
        most = glms_vec2_maxv(most, at);
    }
    least = glms_vec2_clamp(least, -FARTHEST, FARTHEST);
    most = glms_vec2_clamp(most, -FARTHEST, FARTHEST);
    /* A pixel more, for renderers that round their own way. */
    SDL_Rect box = {(int)floorf(least.x) - 1, (int)floorf(least.y) - 1};
    box.w = (int)ceilf(most.x) + 1 - box.x;
    box.h = (int)ceilf(most.y) + 1 - box.y;
    SDL_UnionRect(&b->reach, &box, &b->reach);
}

static void render(batch *b)
{
    SDL_SetRenderDrawBlendMode(b->renderer, SDL_BLENDMODE_BLEND);
    SDL_Texture *texture = b->atlas ? current_texture(b) : NULL;
    float stretch = texture ? (float)ATLAS_SIZE / (float)b->texture_height : 1;
    for (int i = 0; i < b->vertex_count; i++)
        b->vertices[i].tex_coord.y *= stretch;
    SDL_RenderGeometry(b->renderer, texture, b->vertices, b->vertex_count, b->indices,
                       b->index_count);
}

void batch_flush(batch *b)
{
    if (b->index_count > 0 && b->renderer)
        render(b);
    else if (b->index_count > 0 && b->raster)
        raster_fill(b->raster, b);
    else if (b->index_count > 0)
        extend_reach(b);
    b->vertex_count = b->index_count = 0;
}

void batch_clip(batch *b, const SDL_Rect *box)
{
    batch_flush(b);
    if (b->renderer)
        SDL_RenderSetClipRect(b->renderer, box);
    else if (!SDL_IntersectRect(&b->raster->area, box ? box : &b->raster->area, &b->raster->clip))
        b->raster->clip = (SDL_Rect){0};
}

void batch_drop_texture(batch *b)
{
    if (b->texture)
        SDL_DestroyTexture(b->texture);
    b->texture = NULL;
}

void batch_free(batch *b)
{
    free(b->vertices);
    free(b->indices);
}
