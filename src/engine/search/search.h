/* PUCT search: each simulation descends to a new position, evaluates it and backs the value up.
 * Positions that are visited often get H-search, and proofs are backed up too. */
#ifndef TRI_SEARCH_H
#define TRI_SEARCH_H

#include "budget.h"
#include "evaluator.h"
#include "proofs/long_solve.h"

typedef struct tri_search {
    tri_table table;
    tri_templates templates;    /* the solver's */
    tri_long_solve *long_solve; /* or NULL */
    tri_lock *lock;             /* for the table */
    tri_expansion expansion;    /* for positions that are visited often */
} tri_search;

/* False without memory. The search must start as zeros, and be released even then. */
bool tri_search_init(tri_search *search, size_t bytes);
void tri_search_release(tri_search *search);

/* Many threads may simulate at once, each with its own evaluator. `first` is a move that the
 * simulation must begin with, or TRI_NO_MOVE. False once the root is proved. */
bool tri_search_simulate(tri_search *search, tri_evaluator *evaluator,
                         const tri_search_position *root, int first);

/* The root's entry, expanded first if need be. It is a copy, in the evaluator's `entry`. */
tri_entry *tri_search_root(tri_search *search, tri_evaluator *evaluator,
                           const tri_search_position *root);

/* The same, but a new position gets only TRI_EXPAND_FEW. */
tri_entry *tri_search_peek(tri_search *search, tri_evaluator *evaluator,
                           const tri_search_position *position);

/* The root's entry as above, with what is `known` from elsewhere added to it. */
tri_entry *tri_search_inform(tri_search *search, tri_evaluator *evaluator,
                             const tri_search_position *root, const tri_tactics *known);

/* Counts the work that went into a position's proof as visits, so that the table keeps it. */
void tri_search_credit(tri_search *search, const tri_search_position *position, int64_t work);

/* Stores the moves that the search expects from here, as far as it has looked, and returns how
 * many. A loser plays the move that took longest to refute. */
int tri_search_line(tri_search *search, const tri_search_position *position, int16_t *moves,
                    int capacity);

/* The branch to play: a proved win, or else the best unproved one, unless a proved draw is better.
 * NULL if every move loses. The second leaves draws out. */
const tri_branch *tri_entry_best(const tri_entry *entry);
const tri_branch *tri_entry_best_open(const tri_entry *entry);

/* The solver proves who wins, depth first, with the search's table, proofs and order of moves.
 * It answers for the player to move, or TRI_UNPROVED once the budget or about `allowance` of its
 * work is spent. Another call goes on where this one ended. */
tri_proof tri_solve(tri_search *search, tri_evaluator *evaluator,
                    const tri_search_position *position, tri_budget *budget, int64_t allowance);

#endif
