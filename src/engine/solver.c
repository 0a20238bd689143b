/* One wrong move in a won position can cost more than the whole proof. So a move gets only a slice
 * of work; when that is not enough, the position is searched for longer, the move is chosen again,
 * and the slice doubles. */
#include "solver.h"

enum { EXPAND_WORK = 4, FIRST_SLICE = 128, SLICE_PER_VISIT = 4 }; /* in simulations */

typedef struct solver {
    tri_search *search;
    tri_evaluator *evaluator;
    tri_budget *budget;
    int64_t spent;
} solver;

static bool spend(solver *run, int work, int64_t end)
{
    run->spent += work;
    return run->spent < end && tri_budget_take(run->budget, work);
}

static void search_more(solver *run, const tri_search_position *position, int64_t visits,
                        int64_t end)
{
    visits -= tri_search_root(run->search, run->evaluator, position)->visits;
    while (visits-- > 0 && spend(run, 1, end) &&
           tri_search_simulate(run->search, run->evaluator, position, TRI_NO_MOVE)) {
    }
}

static tri_proof prove(solver *run, const tri_search_position *position, int64_t end)
{
    int64_t start = run->spent;
    const tri_entry *entry = tri_search_root(run->search, run->evaluator, position);
    int64_t slice = FIRST_SLICE + (int64_t)entry->visits * SLICE_PER_VISIT;
    while (!entry->proof) {
        if (!spend(run, EXPAND_WORK, end))
            return TRI_UNPROVED;
        int move = tri_entry_best(entry)->move;
        tri_search_position next = tri_search_position_after(position, move);
        if (prove(run, &next, end - run->spent < slice ? end : run->spent + slice)) {
            tri_search_simulate(run->search, run->evaluator, position,
                                move); /* backs the proof up */
        } else {
            search_more(run, position, slice / SLICE_PER_VISIT, end);
            slice *= 2;
        }
        entry = tri_search_root(run->search, run->evaluator, position);
    }
    tri_search_credit(run->search, position, run->spent - start);
    return (tri_proof)entry->proof;
}

tri_proof tri_solve(tri_search *search, tri_evaluator *evaluator,
                    const tri_search_position *position, tri_budget *budget, int64_t allowance)
{
    solver run = {search, evaluator, budget, 0};
    return prove(&run, position, allowance);
}
