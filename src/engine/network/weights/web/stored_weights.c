#include "network/weights/stored_weights.h"
#include "count.h"
#include "errors.h"
#include "network/net.h"

#include <stdlib.h>

/* In platform/web/numbers.js. Returns how many: 0 if the site does not give the file. */
int tri_page_fetch_numbers(const char *file, int16_t *numbers, int capacity);

static const int16_t tri[] = {
#include "network/weights/tri.inc"
};

/* A host may answer with a page of its own, or a download may be cut short. */
static bool fits_a_network(int count)
{
    for (int layers = TRI_MIN_LAYERS; layers <= TRI_MAX_LAYERS; layers++)
        if (count == tri_weights_row_count(layers) * TRI_WIDTH)
            return true;
    return false;
}

bool tri_stored_weights_find(tri_weight_set set, tri_stored_weights *found, tri_error *error)
{
    static const char *const files[TRI_WEIGHT_SETS] = {NULL, "y.txt", "havannah.txt", "misere.txt"};
    static tri_stored_weights sets[TRI_WEIGHT_SETS] = {{tri, TRI_COUNT(tri)}};
    if (!sets[set].numbers) {
        int capacity = tri_weights_row_count(TRI_MAX_LAYERS) * TRI_WIDTH;
        int16_t *numbers = malloc((size_t)capacity * sizeof *numbers);
        int count = numbers ? tri_page_fetch_numbers(files[set], numbers, capacity) : 0;
        if (!fits_a_network(count)) {
            free(numbers);
            return TRI_FAIL(error, _("The computer player for this game could not be downloaded"));
        }
        sets[set] = (tri_stored_weights){numbers, count};
    }
    *found = sets[set];
    return true;
}
