/* Who has played whom, and how they stand. All of it follows from the list of My games. */
#ifndef TRI_RIVALRY_H
#define TRI_RIVALRY_H

#include "people.h"

/* Who had that side of the game, Black's or White's: a person, or the computer at one strength. */
uint64_t tri_player_of(const tri_summary *game, int side);

static inline bool tri_is_person(uint64_t player)
{
    return player >> TRI_ID_BITS == 0;
}

/* An identity for the two, in either order. 0 if they cannot be known again: they played apart, or
 * from a set-up position, or for a rating. */
uint64_t tri_pair_of(const tri_summary *game);

/* As much of a summary as those two and tri_rivalry_of read. Its names point into the record. */
tri_summary tri_summary_of_terms(const match *m);

enum { MOST_SERIES_GAMES = 2 * LONGEST_SERIES - 1 };

/* Sides are those of the game that it was made for. */
typedef struct tri_rivalry {
    int wins[2];
    int streak, streak_side; /* the wins in a row, up to the pair's latest game */
    int draws, series_draws; /* which count for nobody */
    int series_wins[2];
    uint8_t series_winners[MOST_SERIES_GAMES]; /* the side that won each, from its first game on */
    uint64_t series_last;                      /* the game of the series that ended last */
} tri_rivalry;

static inline bool tri_has_score(const tri_rivalry *r)
{
    return r->streak > 0 || r->series_last;
}

/* Puts the list in the order in which its games ended, as tri_rivalry_of needs it. */
void tri_sort_by_end(tri_game_list *list);

tri_rivalry tri_rivalry_of(const tri_game_list *list, const tri_summary *game);

/* The side that has reached the goal of that series, or -1. */
int tri_series_winner(const tri_rivalry *r, series s);

/* Makes a new game the next of its two players' series, if they have one that is begun and not
 * decided: they take the colours that are due. `r` then is how they stand. */
bool tri_continue_series(const tri_game_list *list, terms *t, tri_rivalry *r);

#endif
