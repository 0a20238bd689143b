/* What the two builds for AVX-512 share. Each defines TARGET before it, and add_products after. */
#include "kernels.h"

#include <immintrin.h>

#define BYTES 64
#define BLOCK 8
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
