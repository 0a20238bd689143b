#include "net_targets.h"

#if TRI_WIDE_VECTORS
#include <immintrin.h>

#define LANES 16
#define BLOCK 8
#define TARGET __attribute__((target("avx512f,fma")))
#define GREATER _mm512_max_ps
#include "net_kernels.h"

const tri_kernels tri_kernels_avx512 = {"AVX-512", embed, pool, gather, multiply};
#endif
