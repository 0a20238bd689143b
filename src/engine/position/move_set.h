/* A set of moves, one bit for each. */
#ifndef TRI_MOVE_SET_H
#define TRI_MOVE_SET_H

#include "board_internal.h"

#include <stdint.h>

enum { TRI_SET_WORDS = (TRI_MAX_MOVES + 63) / 64 };

typedef struct tri_set {
    uint64_t words[TRI_SET_WORDS];
} tri_set;

static inline bool tri_set_has(const tri_set *set, int move)
{
    return set->words[move >> 6] >> (move & 63) & 1;
}

static inline void tri_set_add(tri_set *set, int move)
{
    set->words[move >> 6] |= (uint64_t)1 << (move & 63);
}

static inline void tri_set_remove(tri_set *set, int move)
{
    set->words[move >> 6] &= ~((uint64_t)1 << (move & 63));
}

static inline void tri_set_unite(tri_set *set, const tri_set *other)
{
    for (int i = 0; i < TRI_SET_WORDS; i++)
        set->words[i] |= other->words[i];
}

static inline void tri_set_subtract(tri_set *set, const tri_set *other)
{
    for (int i = 0; i < TRI_SET_WORDS; i++)
        set->words[i] &= ~other->words[i];
}

static inline void tri_set_intersect(tri_set *set, const tri_set *other)
{
    for (int i = 0; i < TRI_SET_WORDS; i++)
        set->words[i] &= other->words[i];
}

/* TRI_NO_MOVE if it is empty. */
static inline int tri_set_first(const tri_set *set)
{
    for (int i = 0; i < TRI_SET_WORDS; i++)
        if (set->words[i])
            return 64 * i + __builtin_ctzll(set->words[i]);
    return TRI_NO_MOVE;
}

static inline int tri_set_count(const tri_set *set)
{
    int count = 0;
    for (int i = 0; i < TRI_SET_WORDS; i++)
        count += set->words[i] ? __builtin_popcountll(set->words[i]) : 0;
    return count;
}

#endif
