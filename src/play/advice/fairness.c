#include "fairness.h"

#include "errors.h"
#include "game_rules.h"
#include "memory_or_exit.h"
#include "solved_openings.h"
#include "tasks/openings.h"

#include <math.h>

/* A first move is even if its chance is no farther than this from a half. */
static const float even = 0.07F;

bool awaits_opening(const tri_game *game)
{
    for (int move = tri_game_first_free_move(game); move < tri_game_board(game)->move_count; move++)
        if (tri_position_at(tri_game_position(game), move) != TRI_EMPTY)
            return false;
    return tri_game_turn(game) == TRI_BLACK;
}

void find_fairness(fairness *f, const tri_game *game)
{
    tri_proof proofs[TRI_MAX_MOVES];
    *f = (fairness){look_up_openings(game, proofs), .nearest = 0.5F};
    if (!f->is_solved && !tri_estimate_openings(game, f->chances)) {
        /* The page could not fetch the weights, so nothing is said of any move. */
        for (int move = 0; move < TRI_MAX_MOVES; move++)
            f->chances[move] = -1;
        f->nearest = 0;
    }
    for (int move = 0; move < tri_game_board(game)->move_count; move++) {
        if (f->is_solved)
            f->chances[move] = proofs[move] == TRI_PROVED_WIN ? 1.0F : proofs[move] ? 0.0F : -1.0F;
        if (f->chances[move] < 0)
            continue;
        f->nearest = fminf(f->nearest, fabsf(f->chances[move] - 0.5F));
        f->farthest = fmaxf(f->farthest, fabsf(f->chances[move] - 0.5F));
    }
}

bool is_fairest(const fairness *f, int move)
{
    return !f->is_solved && f->chances[move] >= 0 &&
           fabsf(f->chances[move] - 0.5F) <= f->nearest + 0.25F * (f->farthest - f->nearest);
}

const char *lack_of_fairness(const fairness *f)
{
    return f->nearest <= even
               ? NULL
               : _("This board has no even first move, so between strong players the swap rule "
                   "cannot make it fair. A larger board helps, and so does a series.");
}

const char *lack_of_fairness_on(tri_kind kind, int size, tri_style style)
{
    if (tri_lack_of_swap(size))
        return NULL;
    fairness f;
    tri_game *game = must_have(tri_game_new(kind, size, style, NULL));
    find_fairness(&f, game);
    tri_game_free(game);
    return lack_of_fairness(&f);
}
