#include "batch.h"

#include "memory_or_exit.h"

#include <stdlib.h>

int batch_begin(batch *b, SDL_Texture *texture, int vertices, int triangles)
{
    if (texture != b->texture)
        batch_flush(b);
    b->texture = texture;
    b->vertices = make_room(b->vertices, &b->vertex_capacity, b->vertex_count + vertices,
                            sizeof *b->vertices);
    b->indices = make_room(b->indices, &b->index_capacity, b->index_count + 3 * triangles,
                           sizeof *b->indices);
    return b->vertex_count;
}

void batch_flush(batch *b)
{
    if (b->index_count > 0)
        SDL_RenderGeometry(b->renderer, b->texture, b->vertices, b->vertex_count, b->indices,
                           b->index_count);
    b->vertex_count = b->index_count = 0;
}

void batch_free(batch *b)
{
    free(b->vertices);
    free(b->indices);
}
