/* Borsuk–Ulam from "Tri has no draws", on weather that the player shapes, and the other way. */
#ifndef BORSUK_ULAM_H
#define BORSUK_ULAM_H

#include "modes/theorem/odd_map.h"
#include "modes/theorem/weather.h"

enum {
    WORLD_WEATHER,
    WORLD_COLOUR,
    WORLD_PATH,
    WORLD_SIGN,
    WORLD_FINER,
    WORLD_DRAW,
    WORLD_ODD_MAP,
    WORLD_ZERO,
    WORLD_STEPS
};

typedef struct borsuk_ulam {
    chapter chapter;
    weather weather;
    int centre;     /* the one that is moved */
    float probe[3]; /* the place x, which is moved instead from WORLD_ODD_MAP on */
    refinement refinement;
    odd_map map; /* of the board that is shown */
} borsuk_ulam;

#endif
