/* Best-first search: each simulation follows the most promising moves to a position that is new,
 * asks the network about it, and brings the answer back. Positions that are visited often are
 * studied for virtual connections, and proofs are passed up as well. */
#ifndef TRI_SEARCH_H
#define TRI_SEARCH_H

#include "judge.h"
#include "threads.h"

typedef struct tri_search {
    tri_table table;
    tri_lock *lock; /* for the table */
    tri_care care;  /* for positions that are visited often */
} tri_search;

/* False without memory. */
bool tri_search_init(tri_search *search, size_t bytes);
void tri_search_release(tri_search *search);

/* Many threads may simulate at once, each with a judge of its own. `first` is a move that the
 * simulation must begin with, or TRI_NO_MOVE. False once the root is proved. */
bool tri_search_simulate(tri_search *search, tri_judge *judge, const tri_field *root, int first);

/* A copy of the root's entry in the judge's keeping. The root is judged first if it is new. */
tri_entry *tri_search_root(tri_search *search, tri_judge *judge, const tri_field *root);

/* The same for a look that costs no more than one simulation. */
tri_entry *tri_search_peek(tri_search *search, tri_judge *judge, const tri_field *field);

/* Counts the work that went into a position's proof as visits, so that the table keeps it. */
void tri_search_credit(tri_search *search, const tri_field *field, int64_t work);

/* The branch to play: a proved win, or else the open one with the most evidence; NULL if none. */
const tri_branch *tri_entry_best(const tri_entry *entry);

#endif
