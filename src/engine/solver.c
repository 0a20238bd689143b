/* One wrong move in a won position can cost more than the whole proof. So a move gets only a slice
 * of work; when that is not enough, the search takes a longer look and may choose another, and the
 * slice doubles. */
#include "solver.h"

enum { STUDY_WORK = 4 /* what a position costs, in simulations */ };
#define FIRST_SLICE 128
#define SLICE_PER_VISIT 4

typedef struct solver {
    tri_search *search;
    tri_judge *judge;
    tri_budget *budget;
    int64_t spent;
} solver;

static bool spend(solver *run, int work, int64_t end)
{
    run->spent += work;
    return run->spent < end && tri_budget_take(run->budget, work);
}

static void reconsider(solver *run, const tri_field *field, int64_t visits, int64_t end)
{
    visits -= tri_search_root(run->search, run->judge, field)->visits;
    while (visits-- > 0 && spend(run, 1, end) &&
           tri_search_simulate(run->search, run->judge, field, TRI_NO_MOVE)) {
    }
}

static tri_proof prove(solver *run, const tri_field *field, int64_t end)
{
    int64_t start = run->spent;
    const tri_entry *entry = tri_search_root(run->search, run->judge, field);
    int64_t slice = FIRST_SLICE + (int64_t)entry->visits * SLICE_PER_VISIT;
    while (!entry->proof) {
        if (!spend(run, STUDY_WORK, end))
            return TRI_UNPROVED;
        int move = tri_entry_best(entry)->move;
        tri_field next = tri_field_after(field, move);
        if (prove(run, &next, end - run->spent < slice ? end : run->spent + slice)) {
            tri_search_simulate(run->search, run->judge, field, move); /* fetches the proof */
        } else {
            reconsider(run, field, slice / SLICE_PER_VISIT, end);
            slice *= 2;
        }
        entry = tri_search_root(run->search, run->judge, field);
    }
    tri_search_credit(run->search, field, run->spent - start);
    return (tri_proof)entry->proof;
}

tri_proof tri_solve(tri_search *search, tri_judge *judge, const tri_field *field,
                    tri_budget *budget, int64_t allowance)
{
    solver run = {search, judge, budget, 0};
    return prove(&run, field, allowance);
}
