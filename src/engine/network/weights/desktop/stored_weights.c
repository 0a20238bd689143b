#include "network/weights/stored_weights.h"
#include "count.h"

static const int16_t tri[] = {
#include "network/weights/tri.inc"
};

static const int16_t y[] = {
#include "network/weights/y.inc"
};

static const int16_t havannah[] = {
#include "network/weights/havannah.inc"
};

static const int16_t misere[] = {
#include "network/weights/misere.inc"
};

bool tri_stored_weights_find(tri_weight_set set, tri_stored_weights *found, tri_error *error)
{
    static const tri_stored_weights sets[TRI_WEIGHT_SETS] = {{tri, TRI_COUNT(tri)},
                                                             {y, TRI_COUNT(y)},
                                                             {havannah, TRI_COUNT(havannah)},
                                                             {misere, TRI_COUNT(misere)}};
    (void)error;
    *found = sets[set];
    return true;
}
