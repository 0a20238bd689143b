/* How fair each first move is, for the player who opens under the swap rule. */
#ifndef FAIRNESS_H
#define FAIRNESS_H

#include "board_internal.h"

#include <tri/game.h>

typedef struct fairness {
    bool is_solved; /* then each chance is 0 or 1, and else an estimate */
    /* By move: the chance of whoever ends up with that stone, or -1 for a point that is taken. */
    float chances[TRI_MAX_MOVES];
    float nearest, farthest; /* of those from an even chance */
} fairness;

/* Whether the board is empty, with Black to move. */
bool awaits_opening(const tri_game *game);

/* For such a board. It takes less than a tenth of a second on the largest. */
void find_fairness(fairness *f, const tri_game *game);

/* Whether no move is much fairer than this one. On a solved board none is fair. */
bool is_fairest(const fairness *f, int move);

/* What to tell two players who want the swap rule on that board, if it has no even first move; or
 * NULL. */
const char *lack_of_fairness(const fairness *f);
const char *lack_of_fairness_on(tri_kind kind, int size, tri_style style);

#endif
