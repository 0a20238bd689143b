/* The analysis as a table: each candidate's chance, share of the search and line. */
#ifndef CANDIDATES_H
#define CANDIDATES_H

#include "model.h"

void add_candidates(widgets *w, const session *s);

/* Whether the table alone would open the panel, and leave the board of an upright phone too small
 * to read. There it comes with the move list. */
bool yields_to_board(const widgets *w, const model *m);

#endif
