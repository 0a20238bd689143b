#define TARGET __attribute__((target("avx512bw,fma")))
#include "avx512_kernel.h"

INLINED words add_products(words sums, words a, words b)
{
    return sums + (words)_mm512_madd_epi16((__m512i)a, (__m512i)b);
}

const tri_kernels tri_kernels_avx512 = {"AVX-512", measure, run, multiply};
