#include "kernels.h"

#include <immintrin.h>

#define BYTES 16
#define BLOCK 1
#define TARGET
#include "distance_kernel.h"
#include "net_kernel.h"
#include "product_kernel.h"

INLINED shorts greater(shorts a, shorts b)
{
    return (shorts)_mm_max_epi16((__m128i)a, (__m128i)b);
}

INLINED shorts lesser(shorts a, shorts b)
{
    return (shorts)_mm_min_epi16((__m128i)a, (__m128i)b);
}

INLINED words add_products(words sums, words a, words b)
{
    return sums + (words)_mm_madd_epi16((__m128i)a, (__m128i)b);
}

const tri_kernels tri_kernels_sse2 = {"SSE2", measure, run, multiply};
