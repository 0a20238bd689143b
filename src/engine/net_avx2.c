#include "net_targets.h"

#if TRI_WIDE_VECTORS
#include <immintrin.h>

#define LANES 8
#define BLOCK 3
#define TARGET __attribute__((target("avx2,fma")))
#define GREATER _mm256_max_ps
#include "net_kernels.h"

const tri_kernels tri_kernels_avx2 = {"AVX2", embed, pool, gather, multiply};
#endif
