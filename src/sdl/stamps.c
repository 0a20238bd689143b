#include "stamps.h"

#include "memory_or_exit.h"
#include "raster.h"
#include "shapes.h"

#include <stdlib.h>
#include <string.h>

/* In pixels. Larger stones are few, and their stamps would crowd the text out of the atlas. */
enum { LARGEST_RADIUS = 40, FINE_RADIUS = 18, FARTHEST = 1 << 20 };
enum { SLOTS = 1 << 12, QUARTERS = 4 };

/* All that decides a stamp's pixels. */
typedef struct look {
    int radius, x, y; /* in quarters of a pixel; the centre is measured from its pixel's corner */
    relief relief;
    rgba ink, shadow;
} look;

typedef struct stamp {
    look look; /* a free slot has no radius */
    int filling;
    SDL_Rect place;
} stamp;

struct stamps {
    atlas *atlas;
    stamp table[SLOTS];
    int count;
};

stamps *stamps_new(atlas *pictures)
{
    stamps *all = must_have(calloc(1, sizeof *all));
    all->atlas = pictures;
    return all;
}

static stamp *look_up(stamps *all, look wanted)
{
    if (all->count > SLOTS / 2) {
        memset(all->table, 0, sizeof all->table);
        all->count = 0;
    }
    uint64_t size_and_place =
        (unsigned)((wanted.radius * QUARTERS + wanted.x) * QUARTERS + wanted.y);
    uint64_t hash = (size_and_place << 32 | wanted.ink) * 0x9E3779B97F4A7C15U;
    for (size_t slot = (size_t)(hash >> 48);; slot++) {
        stamp *found = &all->table[slot % SLOTS];
        if (found->look.radius == 0) {
            found->look = wanted;
            all->count++;
        }
        if (memcmp(&found->look, &wanted, sizeof wanted) == 0)
            return found;
    }
}

/* The pixels that it may touch, from the one that holds its centre. */
static SDL_Rect area_of(look l)
{
    float radius = (float)l.radius / QUARTERS;
    vec2s centre = v2((float)l.x / QUARTERS, (float)l.y / QUARTERS);
    vec2s far = l.shadow ? v2_along(glms_vec2_fill(SHADOW_REACH * radius), SHADOW_OFFSET, radius)
                         : glms_vec2_fill(radius);
    SDL_Rect area = {(int)floorf(centre.x - radius - 0.25F),
                     (int)floorf(centre.y - radius - 0.25F)};
    area.w = (int)ceilf(centre.x + far.x + 0.25F) - area.x;
    area.h = (int)ceilf(centre.y + far.y + 0.25F) - area.y;
    return area;
}

/* From the triangles that it stands for. */
static void carve(batch *b, atlas *a, stamp *s, SDL_Rect area)
{
    look l = s->look;
    raster picture;
    raster_open(&picture, area, 0);
    must_have(picture.pixels);
    batch own = {.raster = &picture};
    batch_shape(&own, NULL, NULL,
                &(shape){SHAPE_CIRCLE, l.relief, l.shadow, l.ink, .radius = (float)l.radius,
                         .at = v2((float)l.x, (float)l.y)},
                1.0F / QUARTERS);
    batch_flush(&own);
    batch_free(&own);
    s->place = atlas_take(a, b, area.w, area.h);
    s->filling = a->filling;
    size_t index = 0;
    for (int y = 0; y < area.h; y++)
        for (int x = 0; x < area.w; x++) {
            rgba ink = raster_ink(&picture, index++);
            a->pixels[s->place.y + y][s->place.x + x] = ink << 24 | ink >> 8;
        }
    free(picture.pixels);
}

bool batch_stamp(batch *b, stamps *all, const shape *item, float scale)
{
    float radius = item->radius * scale;
    vec2s at = glms_vec2_scale(item->at, scale);
    if (item->kind != SHAPE_CIRCLE || item->width > 0 ||
        !(radius >= 1 && radius <= LARGEST_RADIUS && glms_vec2_norm(at) < FARTHEST))
        return false;
    /* A large one has fewer places within a pixel, and so fewer stamps. */
    float steps = radius < FINE_RADIUS ? QUARTERS : QUARTERS / 2.0F;
    at = v2(roundf(at.x * steps) / steps, roundf(at.y * steps) / steps);
    vec2s pixel = v2(floorf(at.x), floorf(at.y));
    /* One white stamp serves for every ink that is flat. */
    bool is_plain = item->relief == RELIEF_FLAT && !(item->shadow & 255);
    rgba opacity = item->ink & 255;
    look wanted = {(int)roundf(radius * QUARTERS),           (int)((at.x - pixel.x) * QUARTERS),
                   (int)((at.y - pixel.y) * QUARTERS),       item->relief,
                   is_plain ? 0xFFFFFFFFU : item->ink | 255, is_plain ? 0 : item->shadow};
    SDL_Rect area = area_of(wanted);
    stamp *found = look_up(all, wanted);
    if (found->filling != all->atlas->filling)
        carve(b, all->atlas, found, area);
    batch_from_atlas(b, all->atlas, found->place,
                     (SDL_Point){(int)pixel.x + area.x, (int)pixel.y + area.y},
                     is_plain ? item->ink : 0xFFFFFF00U | opacity);
    return true;
}
