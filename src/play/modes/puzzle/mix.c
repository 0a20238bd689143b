#include "mix.h"

#include "memory_or_exit.h"

#include <stdlib.h>
#include <string.h>

mix_entry *list_mix(const puzzle_set *set)
{
    mix_entry *entries = must_have(calloc((size_t)set->count, sizeof *entries));
    for (int i = 0; i < set->count; i++) {
        puzzle p = puzzle_at(set, i);
        entries[i] = (mix_entry){.grade = p.grade, .theme = p.theme};
        memcpy(entries[i].id, p.id, sizeof p.id);
        tri_game_free(p.game);
    }
    return entries;
}

/* What counts against a puzzle. A new one a grade away is better than one that is solved, and that
 * is better than a new one two grades away. */
enum { SAME_THEME = 1, A_GRADE_AWAY = 2, SOLVED = 4, FRESH_IN_MIND = 20, TRIES_TO_FORGET = 30 };

static bool is_fresh_in_mind(const puzzle_set *set, const char *id, int index, const int *posed,
                             int count)
{
    for (int i = count - 1; i >= 0 && i >= count - TRIES_TO_FORGET; i--)
        if (posed[i] == index)
            return true;
    int since = tries_since(&set->learned, id);
    return since >= 0 && since < TRIES_TO_FORGET;
}

int next_in_mix(const puzzle_set *set, const mix_entry *entries, const int *posed, int count,
                tri_random *random)
{
    int level = level_of(&set->learned);
    int best = 0;
    int least = INT32_MAX;
    int ties = 0;
    for (int i = 0; i < set->count; i++) {
        const mix_entry *e = &entries[i];
        int cost = A_GRADE_AWAY * abs(e->grade - level) + SOLVED * is_solved(&set->learned, e->id) +
                   SAME_THEME * (count > 0 && entries[posed[count - 1]].theme == e->theme) +
                   FRESH_IN_MIND * is_fresh_in_mind(set, e->id, i, posed, count);
        ties = cost < least ? 0 : ties;
        if (cost <= least && tri_random_below(random, ++ties) == 0) {
            least = cost;
            best = i;
        }
    }
    return best;
}
