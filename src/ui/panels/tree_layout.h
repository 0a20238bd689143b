/* Where each node of a game lies in the picture of its tree. Rows are steps from the root. The main
 * line is column 0, and each variation takes the first column that is free for all its length. */
#ifndef TREE_LAYOUT_H
#define TREE_LAYOUT_H

#include <tri/game.h>

typedef struct tree_place {
    tri_node *node;
    int row, column;
    int parent_column;
    int number; /* of turns up to here */
} tree_place;

/* All zero is empty. */
typedef struct tree_layout {
    tree_place *places;
    int count, capacity;
    int rows, columns;
    int current; /* the index of the current node's place */
} tree_layout;

/* Its time is linear in the nodes. */
void lay_out_tree(tree_layout *tree, const tri_game *game);

#endif
