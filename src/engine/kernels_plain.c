/* For any processor: the compiler chooses the instructions. */
#define BYTES 16
#define BLOCK 2
#define TARGET
#include "distance_kernel.h"
#include "net_kernel.h"
#include "product_kernel.h"

typedef int16_t signed_shorts __attribute__((vector_size(BYTES)));
typedef int32_t signed_words __attribute__((vector_size(BYTES)));

INLINED shorts greater(shorts a, shorts b)
{
    shorts first = (shorts)((signed_shorts)a > (signed_shorts)b);
    return (first & a) | (~first & b);
}

INLINED shorts lesser(shorts a, shorts b)
{
    return a ^ b ^ greater(a, b);
}

INLINED words high_half(words pairs)
{
    return (words)((signed_words)pairs >> 16);
}

INLINED words add_products(words sums, words a, words b)
{
    return sums + high_half(a) * high_half(b) + high_half(a << 16) * high_half(b << 16);
}

const tri_kernels tri_kernels_plain = {"plain", measure, run, multiply};
