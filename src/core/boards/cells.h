/* Making a flat board: a convex patch of the lattice of hexagons. The place (q, r) is in row r, and
 * touches (q + 1, r), (q, r + 1) and (q - 1, r + 1). Each is from -1 to TRI_CELLS_SPAN - 2. */
#ifndef TRI_CELLS_H
#define TRI_CELLS_H

#include "board_internal.h"

enum { TRI_CELLS_SPAN = 32 };

typedef struct tri_cells {
    tri_board *board;
    int16_t moves[TRI_CELLS_SPAN][TRI_CELLS_SPAN]; /* by r + 1 and q + 1: a move plus 1, or 0 */
} tri_cells;

/* False without memory. */
bool tri_cells_start(tri_cells *cells);

/* Adds the next move, row by row from left to right. It is named by a letter and a number that
 * count from 1. */
void tri_cells_add(tri_cells *cells, int q, int r, int letter, int number, unsigned borders);

/* Put a sign on a place outside the board. */
void tri_cells_sign_letter(tri_cells *cells, int q, int r, int letter);
void tri_cells_sign_number(tri_cells *cells, int q, int r, int number);

/* Links the cells, and moves the middle of their box to the origin. */
tri_board *tri_cells_finish(tri_cells *cells);

#endif
