/* The builds of the network's inner loops. */
#ifndef TRI_NET_TARGETS_H
#define TRI_NET_TARGETS_H

#include "net.h"

/* On Windows GCC does not align the stack for wide vectors. */
#if defined(__x86_64__) && !defined(_WIN32)
#define TRI_WIDE_VECTORS 1
#else
#define TRI_WIDE_VECTORS 0
#endif

/* Vectors of four, which every x86-64 and 64-bit Arm processor has. */
extern const tri_kernels tri_kernels_base;
extern const tri_kernels tri_kernels_avx2;
extern const tri_kernels tri_kernels_avx512;

#endif
