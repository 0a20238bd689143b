#include "kernels.h"

#include <immintrin.h>

#define BYTES 32
#define BLOCK 2
#define TARGET __attribute__((target("avx2,fma")))
#include "distance_kernel.h"
#include "net_kernel.h"
#include "product_kernel.h"

INLINED shorts greater(shorts a, shorts b)
{
    return (shorts)_mm256_max_epi16((__m256i)a, (__m256i)b);
}

INLINED shorts lesser(shorts a, shorts b)
{
    return (shorts)_mm256_min_epi16((__m256i)a, (__m256i)b);
}

INLINED words add_products(words sums, words a, words b)
{
    return sums + (words)_mm256_madd_epi16((__m256i)a, (__m256i)b);
}

const tri_kernels tri_kernels_avx2 = {"AVX2", measure, run, multiply};
