#include "kernels.h"

#include <wasm_simd128.h>

#define BYTES 16
#define BLOCK 1
#define TARGET
#include "distance_kernel.h"
#include "net_kernel.h"
#include "product_kernel.h"

INLINED shorts greater(shorts a, shorts b)
{
    return (shorts)wasm_i16x8_max((v128_t)a, (v128_t)b);
}

INLINED shorts lesser(shorts a, shorts b)
{
    return (shorts)wasm_i16x8_min((v128_t)a, (v128_t)b);
}

INLINED words add_products(words sums, words a, words b)
{
    return sums + (words)wasm_i32x4_dot_i16x8((v128_t)a, (v128_t)b);
}

static const tri_kernels simd = {"SIMD128", measure, run, multiply};

const tri_kernels *tri_kernels_nth(int index)
{
    return index == 0 ? &simd : index == 1 ? &tri_kernels_plain : NULL;
}
