/* Making a board. Every centrally symmetric triangulation has a cycle that is its own antipode,
 * so a builder gives only the disc on one side of that equator, and the rest follows. */
#ifndef TRI_BUILDER_H
#define TRI_BUILDER_H

#include "board_internal.h"

/* A board with its equator labelled and no triangles, or NULL without memory. */
tri_board *tri_builder_start(int equator_moves, int inner_moves);

/* Names an inner point of the north by a letter and a number, both counted from 1. */
void tri_builder_name(tri_board *board, int point, int letter, int number);

/* Places a point, and its antipode opposite. */
void tri_builder_place(tri_board *board, int point, const double flat[2], const double sphere[3]);

/* Adds a northern triangle, anticlockwise as seen from the north, and its antipode. */
void tri_builder_triangle(tri_board *board, int a, int b, int c);

/* Works out edges and rings, once all the triangles are there. */
void tri_builder_finish(tri_board *board);

/* The families. Sizes and styles have been checked; NULL without memory. */
tri_board *tri_grid_board(int size, tri_style style);
tri_board *tri_geodesic_board(int size);

/* The diamond grid, on which the points with four neighbours are fixed: they are its posts. */
tri_board *tri_posts_board(int size);

#endif
