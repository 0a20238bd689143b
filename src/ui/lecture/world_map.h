/* The sphere as a map in two discs, so that every place shows together with its antipode. The first
 * is the half towards z, and both keep distances from their middles. */
#ifndef WORLD_MAP_H
#define WORLD_MAP_H

#include "board/geometry/mesh.h"

typedef struct world_map {
    vec2s centres[2];
    float radius;
} world_map;

world_map map_in(rect box);

static inline int half_of(vec3s place)
{
    return place.z < 0;
}

/* A place of the other half is pressed onto the rim. */
vec2s map_place(const world_map *map, int half, vec3s place);

/* The place at a point of the screen, or the nearest on a rim. */
vec3s place_on_map(const world_map *map, vec2s at);

#endif
