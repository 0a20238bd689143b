#include "net_targets.h"

typedef float four_floats __attribute__((vector_size(16)));
typedef int32_t four_masks __attribute__((vector_size(16)));

static inline four_floats greater(four_floats a, four_floats b)
{
    four_masks first = a > b;
    return (four_floats)((first & (four_masks)a) | (~first & (four_masks)b));
}

#define LANES 4
#define BLOCK 2
#define TARGET
#define GREATER greater
#include "net_kernels.h"

const tri_kernels tri_kernels_base = {"128-bit", embed, pool, gather, multiply};
