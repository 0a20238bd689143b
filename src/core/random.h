/* A small seeded generator (SplitMix64) that gives the same numbers on every machine. */
#ifndef TRI_RANDOM_H
#define TRI_RANDOM_H

#include <stdint.h>

typedef struct tri_random {
    uint64_t state; /* any value is a good seed */
} tri_random;

static inline uint64_t tri_random_next(tri_random *random)
{
    uint64_t z = random->state += 0x9E3779B97F4A7C15U;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9U;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EBU;
    return z ^ (z >> 31);
}

/* From 0 to bound - 1. */
static inline int tri_random_below(tri_random *random, int bound)
{
    return (int)(((tri_random_next(random) >> 32) * (uint64_t)bound) >> 32);
}

/* From 0 up to, but not including, 1. */
static inline float tri_random_unit(tri_random *random)
{
    return (float)(tri_random_next(random) >> 40) / 16777216.0F;
}

#endif
