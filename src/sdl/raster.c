#include "raster.h"

#include "atlas.h"

#include <png.h>
#include <stdlib.h>

/* Corners lie on a grid of whole numbers, so that two triangles never share or miss a pixel. */
enum { SUBPIXELS = 256, FARTHEST = 1 << 20, FULL = 65535 };

static void blend(Uint16 pixel[4], const float colour[4])
{
    float alpha = glm_clamp_zo(colour[3] / 255);
    for (int i = 0; i < 4; i++) {
        float own = i < 3 ? glm_clamp_zo(colour[i] / 255) * FULL : FULL;
        pixel[i] = (Uint16)(own * alpha + (float)pixel[i] * (1 - alpha) + 0.5F);
    }
}

bool raster_open(raster *r, SDL_Rect area, rgba ground)
{
    size_t count = (size_t)area.w * (size_t)area.h;
    *r = (raster){area, area, calloc(count, sizeof *r->pixels)};
    if (!r->pixels)
        return false;
    blend(r->pixels[0], (float[]){(float)(ground >> 24), (float)(ground >> 16 & 255),
                                  (float)(ground >> 8 & 255), (float)(ground & 255)});
    for (size_t i = 1; i < count; i++)
        SDL_memcpy(r->pixels[i], r->pixels[0], sizeof *r->pixels);
    return true;
}

/* The side opposite a corner. For the pixel at x, y, `per_x * x + per_y * y + constant` is that
 * corner's weight, which is positive inside the triangle. */
typedef struct side {
    int64_t per_x, per_y, constant;
} side;

static int64_t on_grid(float coordinate)
{
    return llround(((double)glm_clamp(coordinate, -FARTHEST, FARTHEST) - 0.5) * SUBPIXELS);
}

static side side_between(SDL_FPoint from, SDL_FPoint to)
{
    int64_t x = on_grid(from.x);
    int64_t y = on_grid(from.y);
    int64_t across = on_grid(to.x) - x;
    int64_t down = on_grid(to.y) - y;
    return (side){-down * SUBPIXELS, across * SUBPIXELS, down * x - across * y};
}

static int64_t divide_down(int64_t number, int64_t by)
{
    return number / by - (number % by < 0);
}

/* Narrows a row to the pixels inside the side. One on it belongs to the right or lower triangle. */
static void narrow(side s, int y, int64_t *first, int64_t *last)
{
    int64_t rest = s.per_y * y + s.constant;
    if (s.per_x > 0)
        *first = SDL_max(*first, -divide_down(rest, s.per_x));
    else if (s.per_x < 0)
        *last = SDL_min(*last, divide_down(rest - 1, -s.per_x));
    else if (rest < (s.per_y < 0))
        *last = INT_MIN;
}

static void shade_pixel(Uint16 pixel[4], const SDL_Vertex corners[3], const float weights[3],
                        const atlas *pictures)
{
    float colour[4] = {0};
    vec2s source = v2(0, 0);
    for (int i = 0; i < 3; i++) {
        const SDL_Vertex *corner = &corners[i];
        colour[0] += weights[i] * (float)corner->color.r;
        colour[1] += weights[i] * (float)corner->color.g;
        colour[2] += weights[i] * (float)corner->color.b;
        colour[3] += weights[i] * (float)corner->color.a;
        source =
            v2_along(source, v2(corner->tex_coord.x, corner->tex_coord.y), weights[i] * ATLAS_SIZE);
    }
    if (pictures) {
        Uint32 texel = pictures->pixels[(int)source.y % ATLAS_SIZE][(int)source.x % ATLAS_SIZE];
        colour[3] *= (float)(texel >> 24) / 255;
    }
    blend(pixel, colour);
}

static void fill_triangle(raster *r, const SDL_Vertex corners[3], const atlas *pictures)
{
    side sides[3];
    int64_t whole = 0;
    float top = (float)(r->clip.y + r->clip.h);
    float bottom = (float)(r->clip.y - 1);
    for (int i = 0; i < 3; i++) {
        sides[i] = side_between(corners[(i + 1) % 3].position, corners[(i + 2) % 3].position);
        whole += sides[i].constant;
        top = fminf(top, corners[i].position.y - 1);
        bottom = fmaxf(bottom, corners[i].position.y);
    }
    for (int i = 0; i < 3 && whole < 0; i++)
        sides[i] = (side){-sides[i].per_x, -sides[i].per_y, -sides[i].constant};
    int last_row = (int)fminf(bottom, (float)(r->clip.y + r->clip.h - 1));
    for (int y = (int)fmaxf(top, (float)r->clip.y); y <= last_row && whole != 0; y++) {
        int64_t first = r->clip.x;
        int64_t last = r->clip.x + r->clip.w - 1;
        for (int i = 0; i < 3; i++)
            narrow(sides[i], y, &first, &last);
        for (int64_t x = first; x <= last; x++) {
            float weights[3];
            for (int i = 0; i < 3; i++)
                weights[i] = (float)(sides[i].per_x * x + sides[i].per_y * y + sides[i].constant) /
                             (float)llabs(whole);
            shade_pixel(r->pixels[(int64_t)(y - r->area.y) * r->area.w + x - r->area.x], corners,
                        weights, pictures);
        }
    }
}

void raster_fill(raster *r, const batch *b)
{
    for (const int *at = b->indices; at < b->indices + b->index_count; at += 3)
        fill_triangle(r, (SDL_Vertex[]){b->vertices[at[0]], b->vertices[at[1]], b->vertices[at[2]]},
                      b->atlas);
}

rgba raster_ink(const raster *r, size_t index)
{
    const Uint16 *own = r->pixels[index];
    rgba ink = 0;
    for (int part = 0; part < 4; part++) {
        unsigned whole = part < 3 && own[3] > 0 ? own[3] : FULL;
        ink = ink << 8 | ((own[part] * 255U + whole / 2) / whole & 255);
    }
    return ink;
}

bool raster_finish(raster *r, tri_buffer *png)
{
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)r->area.w,
                       .height = (png_uint_32)r->area.h,
                       .format = PNG_FORMAT_RGBA};
    /* The file's bytes take the place of the first pixels. */
    png_byte *bytes = (png_byte *)r->pixels;
    for (size_t i = 0; i < (size_t)image.width * image.height; i++) {
        rgba ink = raster_ink(r, i);
        for (int part = 0; part < 4; part++)
            bytes[4 * i + part] = (png_byte)(ink >> (24 - 8 * part));
    }
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    char *file = malloc(size);
    bool written = file && png_image_write_to_memory(&image, file, &size, 0, bytes, 0, NULL);
    if (written)
        tri_buffer_add_bytes(png, file, size);
    free(file);
    free(r->pixels);
    return written && !png->failed;
}
