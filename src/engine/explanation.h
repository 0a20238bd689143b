/* The parts of a result that only explain it. Neither changes a score or the move. */
#ifndef TRI_EXPLANATION_H
#define TRI_EXPLANATION_H

#include "searcher.h"

/* Fills in the line that the search expects after each move. */
void tri_explain_lines(tri_searcher *searcher);

/* Fills in the details of the position's proof, if it has one. The result must have its move. */
void tri_explain_proof(tri_searcher *searcher);

#endif
