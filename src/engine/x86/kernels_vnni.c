#define TARGET __attribute__((target("avx512bw,avx512vnni,fma")))
#include "avx512_kernel.h"

INLINED words add_products(words sums, words a, words b)
{
    return (words)_mm512_dpwssd_epi32((__m512i)sums, (__m512i)a, (__m512i)b);
}

const tri_kernels tri_kernels_vnni = {"AVX-512 VNNI", measure, run, multiply};
