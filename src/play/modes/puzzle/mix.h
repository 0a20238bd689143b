/* The mixed run: which of the built-in puzzles comes next. */
#ifndef MIX_H
#define MIX_H

#include "puzzles.h"
#include "random.h"

typedef struct mix_entry {
    char id[24];
    int grade, theme;
} mix_entry;

/* An entry for each puzzle of the set, for the caller to free. */
mix_entry *list_mix(const puzzle_set *set);

/* An index in the set: near the player's level, unsolved, and of another theme than the last of the
 * `count` that this run has `posed`. */
int next_in_mix(const puzzle_set *set, const mix_entry *entries, const int *posed, int count,
                tri_random *random);

#endif
