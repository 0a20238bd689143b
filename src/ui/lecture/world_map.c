#include "world_map.h"

world_map map_in(rect box)
{
    float beside = fminf(box.w / 4, box.h / 2);
    float stacked = fminf(box.w / 2, box.h / 4);
    vec2s apart = beside >= stacked ? v2(beside, 0) : v2(0, stacked);
    return (world_map){
        {v2_along(rect_centre(box), apart, -1), v2_along(rect_centre(box), apart, 1)},
        fmaxf(1, 0.965F * fmaxf(beside, stacked))};
}

/* The second half is seen from behind, so its x runs the other way. */
vec2s map_place(const world_map *map, int half, vec3s place)
{
    float front = half ? -1 : 1;
    float out = acosf(glm_clamp_zo(front * place.z)) / GLM_PI_2f;
    return v2_along(map->centres[half], glms_vec2_normalize(v2(front * place.x, -place.y)),
                    out * map->radius);
}

vec3s place_on_map(const world_map *map, vec2s at)
{
    int half = glms_vec2_distance(at, map->centres[1]) < glms_vec2_distance(at, map->centres[0]);
    float front = half ? -1 : 1;
    /* On the rim itself it would belong to either half. */
    float angle =
        GLM_PI_2f * fminf(0.995F, glms_vec2_distance(at, map->centres[half]) / map->radius);
    vec2s way = glms_vec2_scale(v2_direction(map->centres[half], at), sinf(angle));
    return (vec3s){{front * way.x, -way.y, front * cosf(angle)}};
}
