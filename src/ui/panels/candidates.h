/* The analysis as a table: each candidate's chance, share of the search and line. */
#ifndef CANDIDATES_H
#define CANDIDATES_H

#include "model.h"

void add_candidates(widgets *w, const session *s);

#endif
