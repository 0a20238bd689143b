/* The groups of a full board, the borders between them, and the tree that they form: the objects
 * of the proofs in docs/mathematics.md. */
#ifndef GROUP_TREE_H
#define GROUP_TREE_H

#include "board_internal.h"

#include <tri/position.h>

typedef struct tree_group {
    tri_colour colour;
    int point;  /* one of its own; its mirror has that point's antipode */
    int mirror; /* the group of its antipodes */
    /* The next group on the way to the centre, and the border with it; -1 for the centre. */
    int parent, border;
    int depth;  /* borders between it and the centre */
    int height; /* borders between it and the furthest leaf beyond it */
} tree_group;

/* A border goes over an edge that has both colours, into a triangle. */
typedef struct border_step {
    int edge, triangle;
} border_step;

/* The step after one: out of its triangle, by the only other side that has both colours. */
border_step next_border_step(const tri_position *full, border_step in);

typedef struct tree_border {
    int first, length; /* its steps, with Black on the left; the last leads back to the first */
    int black, white;  /* the groups on its sides */
} tree_border;

typedef struct group_tree {
    /* Group 0 is the centre, which is its own mirror. Groups 2n - 1 and 2n are pair n, and the odd
     * ones make up one half of the tree. A group comes after its parent. */
    tree_group groups[TRI_MAX_POINTS];
    int group_count;
    int group_of[TRI_MAX_POINTS];

    tree_border borders[TRI_MAX_POINTS];
    int border_count;
    int border_of[TRI_MAX_EDGES]; /* -1 where both ends have one colour */
    border_step steps[TRI_MAX_EDGES];
} group_tree;

/* The position must have no empty point. */
void find_group_tree(group_tree *tree, const tri_position *full);

static inline int pair_of_group(int group)
{
    return (group + 1) / 2;
}

/* "3" and "3′" for the third pair, and "★" for the centre. */
void name_group(int group, char *name, size_t capacity);

enum { ON_LOOP = -1 };

/* For each point of a won position, the side of the winning loop that it lies on: 0, 1 or ON_LOOP.
 */
void find_loop_sides(const tri_position *won, int sides[TRI_MAX_POINTS]);

#endif
