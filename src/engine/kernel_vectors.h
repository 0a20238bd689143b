/* The vectors of one build of the kernels. A file that includes this first defines BYTES, the size
 * of a vector; BLOCK, the rows whose sums fit in the registers; and TARGET, the attributes of each
 * function. It then defines the three functions that are declared here. */
#ifndef TRI_KERNEL_VECTORS_H
#define TRI_KERNEL_VECTORS_H

#include "kernels.h"

/* Sums are unsigned, so that an overflow is defined. */
typedef uint16_t shorts __attribute__((vector_size(BYTES), aligned(2), may_alias));
typedef uint32_t words __attribute__((vector_size(BYTES), aligned(2), may_alias));
typedef float floats __attribute__((vector_size(BYTES), aligned(4), may_alias));

#define UNROLLED _Pragma("GCC unroll 16")
#define INLINED TARGET __attribute__((always_inline)) static inline

/* These take each lane as a signed number. The last adds both products in each word to its sum. */
INLINED shorts greater(shorts a, shorts b);
INLINED shorts lesser(shorts a, shorts b);
INLINED words add_products(words sums, words a, words b);

#endif
