/* Proves who wins, depth first, with the search's table, proofs and order of moves. */
#ifndef TRI_SOLVER_H
#define TRI_SOLVER_H

#include "budget.h"
#include "search.h"

/* For the player to move; TRI_UNPROVED once the budget or about `allowance` of its work is spent.
 * Another call goes on where this one ended. The search's care must be TRI_STUDY. */
tri_proof tri_solve(tri_search *search, tri_judge *judge, const tri_field *field,
                    tri_budget *budget, int64_t allowance);

#endif
