/* Triangles on their way to the renderer, in pixels, sent in as few calls as may be. */
#ifndef BATCH_H
#define BATCH_H

#include "draw/draw.h"

#include <SDL.h>

typedef struct atlas atlas;
typedef struct raster raster;

typedef struct batch {
    raster *raster; /* takes the triangles, if there is no renderer */
    SDL_Renderer *renderer;
    bool is_software;     /* that renderer cannot stretch a row of a texture along a line */
    SDL_Rect reach;       /* with neither, this only grows to hold them */
    SDL_Texture *texture; /* the renderer's copy of the atlas */
    int texture_height;
    atlas *atlas; /* of the triangles that are waiting, or NULL if they are plain */
    SDL_Vertex *vertices;
    int *indices;
    int vertex_count, index_count, vertex_capacity, index_capacity;
} batch;

/* Makes room for a shape, and returns the index that its first vertex will have. */
int batch_begin(batch *b, atlas *pictures, int vertices, int triangles);
void batch_flush(batch *b);

/* Later triangles show only inside the box, or everywhere if it is NULL. */
void batch_clip(batch *b, const SDL_Rect *box);

/* To be called when the renderer has lost its textures. */
void batch_drop_texture(batch *b);
void batch_free(batch *b);

static inline SDL_Vertex *batch_vertex(batch *b, vec2s at, rgba ink)
{
    SDL_Vertex *vertex = &b->vertices[b->vertex_count++];
    *vertex = (SDL_Vertex){{at.x, at.y},
                           {(Uint8)(ink >> 24), (Uint8)(ink >> 16), (Uint8)(ink >> 8), (Uint8)ink},
                           {0, 0}};
    return vertex;
}

static inline void batch_triangle(batch *b, int first, int second, int third)
{
    b->indices[b->index_count++] = first;
    b->indices[b->index_count++] = second;
    b->indices[b->index_count++] = third;
}

/* The quadrilateral between the vertices `a`, `a + 1` and `c`, `c + 1`. */
static inline void batch_quad(batch *b, int a, int c)
{
    batch_triangle(b, a, a + 1, c + 1);
    batch_triangle(b, a, c + 1, c);
}

#endif
