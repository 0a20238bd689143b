#include "kernels.h"

#include <immintrin.h>

#define BYTES 64
#define BLOCK 8
#define TARGET __attribute__((target("avx512bw,avx512vnni,fma")))
#include "distance_kernel.h"
#include "net_kernel.h"
#include "product_kernel.h"

INLINED shorts greater(shorts a, shorts b)
{
    return (shorts)_mm512_max_epi16((__m512i)a, (__m512i)b);
}

INLINED shorts lesser(shorts a, shorts b)
{
    return (shorts)_mm512_min_epi16((__m512i)a, (__m512i)b);
}

INLINED words add_products(words sums, words a, words b)
{
    return (words)_mm512_dpwssd_epi32((__m512i)sums, (__m512i)a, (__m512i)b);
}

const tri_kernels tri_kernels_avx512 = {"AVX-512", measure, run, multiply};
