/* One function for each tri_task. Each takes a prepared searcher and fills in its result. */
#ifndef TRI_TASKS_H
#define TRI_TASKS_H

#include "searcher.h"

void tri_choose_move(tri_searcher *searcher);
void tri_analyse(tri_searcher *searcher);
void tri_solve_position(tri_searcher *searcher);
void tri_solve_moves(tri_searcher *searcher);

/* The move for a root that is proved: the most direct win, or the best defence. */
int tri_end_game_move(tri_searcher *searcher);

#endif
