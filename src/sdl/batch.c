#include "batch.h"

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

static SDL_Texture *current_texture(batch *b)
{
    SDL_Rect *changed = &b->atlas->changed;
    if (!b->texture) {
        b->texture = SDL_CreateTexture(b->renderer, SDL_PIXELFORMAT_ARGB8888,
                                       SDL_TEXTUREACCESS_STATIC, ATLAS_SIZE, ATLAS_SIZE);
        SDL_SetTextureBlendMode(b->texture, SDL_BLENDMODE_BLEND);
    }
    if (!SDL_RectEmpty(changed))
        SDL_UpdateTexture(b->texture, changed, &b->atlas->pixels[changed->y][changed->x],
                          sizeof b->atlas->pixels[0]);
    *changed = (SDL_Rect){0};
    return b->texture;
}

void batch_flush(batch *b)
{
    if (b->index_count > 0 && !b->renderer)
        raster_fill(b->raster, b);
    else if (b->index_count > 0)
        SDL_RenderGeometry(b->renderer, b->atlas ? current_texture(b) : NULL, b->vertices,
                           b->vertex_count, b->indices, b->index_count);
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
