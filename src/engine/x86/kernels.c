#include "kernels.h"

const tri_kernels *tri_kernels_nth(int index)
{
    bool fused = __builtin_cpu_supports("fma");
    bool widest = __builtin_cpu_supports("avx512bw");
    if (widest && __builtin_cpu_supports("avx512vnni") && index-- == 0)
        return &tri_kernels_vnni;
    if (widest && index-- == 0)
        return &tri_kernels_avx512;
    if (fused && __builtin_cpu_supports("avx2") && index-- == 0)
        return &tri_kernels_avx2;
    if (index-- == 0)
        return &tri_kernels_sse2;
    return index == 0 ? &tri_kernels_plain : NULL;
}
