/* A game that finds where two continuous functions are both nearly zero. Each point is coloured by
 * which is larger in size there. If the winner's changes sign along the winning chain, it is small
 * at the change, and the other is smaller still. */
#ifndef ZERO_GAME_H
#define ZERO_GAME_H

#include "board_internal.h"
#include "chapter.h"

typedef struct zero_game {
    tri_game *game;
    float values[TRI_MAX_POINTS][2]; /* Black's function, and White's */
    tri_colour winner;
    int chain[TRI_MAX_POINTS], length;
    int found;     /* the place in the chain of the point that is nearest to a zero */
    float miss;    /* the size of the larger function there */
    float promise; /* half the largest step of either between neighbours: no miss is larger */
} zero_game;

/* Colours the free points by their values, which must have the same sizes at twins. */
void colour_by_values(zero_game *z);

/* The winner's function must not have the same sign at both ends of the chain. */
void find_sign_change(zero_game *z);

static inline float winners_value(const zero_game *z, int point)
{
    return z->values[point][z->winner == TRI_WHITE];
}

static inline int found_point(const zero_game *z)
{
    return z->chain[z->found];
}

enum { FINENESSES = 4 };

/* The same functions on boards from coarse to fine, of which one is shown. */
typedef struct refinement {
    zero_game boards[FINENESSES];
    int shown;
    bool is_for_fine_step;
} refinement;

void refinement_start(refinement *r, const chapter *ch, const int sizes[FINENESSES]);
void refinement_free(refinement *r);

/* Some steps begin on the finest board, and the others on one whose cells show from afar. Between
 * two of those the player's own choice stays. */
void refine_for_step(refinement *r, bool is_fine);

/* Why THEOREM_REFINE cannot be done; NULL for any other action. */
const char *refinement_refusal(const refinement *r, action act);

static inline const zero_game *shown_board(const refinement *r)
{
    return &r->boards[r->shown];
}

/* The points that are coloured by the functions. */
int count_sampled_points(const zero_game *z);

#endif
