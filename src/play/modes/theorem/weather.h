/* Two smooth fields on the unit sphere, each raised round one centre and lowered round another.
 * The world's poles lie on the y axis, and longitude 0 towards z. */
#ifndef WEATHER_H
#define WEATHER_H

#include "zero_game.h"

enum { TEMPERATURE, PRESSURE };

/* Centre 2f raises the field f, and centre 2f + 1 lowers it. */
enum { CENTRE_COUNT = 4 };

typedef struct weather {
    float centres[CENTRE_COUNT][3];
} weather;

static inline float dot_product(const float a[3], const float b[3])
{
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/* In degrees. */
typedef struct bearings {
    float latitude, longitude;
} bearings;

bearings bearings_of(const float place[3]);
void place_at(bearings b, float place[3]);

/* In °C or hPa. */
float weather_at(const weather *w, int field, const float place[3]);

/* Plays the game of the differences between opposite places, on a round board. Its chain runs from
 * a point to its twin, with the place that is found in the middle. */
void find_same_weather(zero_game *z, const weather *w);

#endif
