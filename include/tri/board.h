/* A board: a triangulation of the sphere that is its own image under the antipodal map.
 *
 * A move is an antipodal pair of points. Move m holds the points 2m and 2m + 1; the even one lies
 * in the north or has the lower-case label. The equator's moves come first, in label order.
 * Moves have the same numbers in every style of one kind and size.
 *
 * The boards of Y and Havannah are flat, and have no equator. Their cells are the even points, and
 * the odd points are a copy that does not touch them.
 *
 * A board never changes, so threads may share it. Points, moves and indices must be in range. */
#ifndef TRI_BOARD_H
#define TRI_BOARD_H

#include <tri/types.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tri_board tri_board;

enum { TRI_NO_MOVE = -1 };

static inline int tri_antipode(int point)
{
    return point ^ 1;
}

static inline int tri_move_of(int point)
{
    return point >> 1;
}

static inline int tri_point_of(int move)
{
    return move * 2;
}

/* The caller frees the board. NULL when the kind lacks that size or style. */
tri_board *tri_board_new(tri_kind kind, int size, tri_style style, tri_error *error);
void tri_board_free(tri_board *board);

int tri_board_move_count(const tri_board *board);
int tri_board_point_count(const tri_board *board);

/* How many moves lie on the equator: half the number of its points. */
int tri_board_equator_count(const tri_board *board);

/* Points `*ring` at the point's neighbours, anticlockwise as seen from outside the sphere, and
 * returns their number. Two equator points can be joined once in each hemisphere; each then stands
 * twice in the other's ring. The board owns the array. */
int tri_board_neighbours(const tri_board *board, int point, const int **ring);

int tri_board_triangle_count(const tri_board *board);

/* A triangle's three points, anticlockwise as seen from outside. The board owns the array. */
const int *tri_board_triangle(const tri_board *board, int index);

/* "a", "A", "c4" or "c4'". A move is named by its even point. The board owns the text. */
const char *tri_board_point_name(const tri_board *board, int point);
const char *tri_board_move_name(const tri_board *board, int move);

/* The move that holds the named point, read in any case, or TRI_NO_MOVE. */
int tri_board_find_move(const tri_board *board, const char *name);

#ifdef __cplusplus
}
#endif
#endif
