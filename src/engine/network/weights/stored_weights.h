/* The weights that the program comes with. */
#ifndef TRI_STORED_WEIGHTS_H
#define TRI_STORED_WEIGHTS_H

#include "position/method.h"

#include <stdint.h>

typedef struct tri_stored_weights {
    const int16_t *numbers; /* in TRI_WEIGHT_UNIT; they last as long as the program */
    int count;
} tri_stored_weights;

/* This fails only in the page, which fetches all but Tri's own when they are first needed. */
bool tri_stored_weights_find(tri_weight_set set, tri_stored_weights *found, tri_error *error);

#endif
