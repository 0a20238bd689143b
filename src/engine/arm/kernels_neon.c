#include "kernels.h"

#include <arm_neon.h>

#define BYTES 16
#define BLOCK 3
#define TARGET
#include "distance_kernel.h"
#include "net_kernel.h"
#include "product_kernel.h"

INLINED shorts greater(shorts a, shorts b)
{
    return (shorts)vmaxq_s16((int16x8_t)a, (int16x8_t)b);
}

INLINED shorts lesser(shorts a, shorts b)
{
    return (shorts)vminq_s16((int16x8_t)a, (int16x8_t)b);
}

INLINED words add_products(words sums, words a, words b)
{
    int32x4_t low = vmlal_s16((int32x4_t)sums, vmovn_s32((int32x4_t)a), vmovn_s32((int32x4_t)b));
    return (words)vmlal_s16(low, vshrn_n_s32((int32x4_t)a, 16), vshrn_n_s32((int32x4_t)b, 16));
}

static const tri_kernels neon = {"NEON", measure, run, multiply};

const tri_kernels *tri_kernels_nth(int index)
{
    return index == 0 ? &neon : index == 1 ? &tri_kernels_plain : NULL;
}
