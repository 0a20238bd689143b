/* Proves who wins, depth first, with the search's table, proofs and order of moves. */
#ifndef TRI_SOLVER_H
#define TRI_SOLVER_H

#include "budget.h"
#include "search.h"

/* For the player to move; TRI_UNPROVED once the budget or about `allowance` of its work is spent.
 * Another call goes on where this one ended. */
tri_proof tri_solve(tri_search *search, tri_evaluator *evaluator,
                    const tri_search_position *position, tri_budget *budget, int64_t allowance);

#endif
