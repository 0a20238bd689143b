/* Temperature as bands of colour, and pressure as lines. */
#ifndef WEATHER_MAP_H
#define WEATHER_MAP_H

#include "modes/theorem/weather.h"
#include "widgets/widgets.h"
#include "world_map.h"

/* The fields are taken at the points of a round board, and blended over its triangles. */
void draw_weather(widgets *w, const world_map *map, const mesh *m, const weather *fields);

#endif
