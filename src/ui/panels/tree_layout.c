#include "tree_layout.h"

#include "memory_or_exit.h"
#include "node.h"

#include <stdlib.h>

typedef struct work {
    tree_place *waiting; /* the first nodes of the variations still to place, the deepest last */
    int waiting_count, waiting_capacity;
    int *first_free; /* by row, the column */
    int row_capacity;
} work;

static void postpone(work *todo, tree_place start)
{
    todo->waiting =
        make_room(todo->waiting, &todo->waiting_capacity, todo->waiting_count + 1, sizeof start);
    todo->waiting[todo->waiting_count++] = start;
}

/* The row above counts too, as the branch from the parent runs along it. */
static int take_column(tree_layout *tree, work *todo, tree_place start)
{
    int end = start.row;
    for (const tri_node *node = start.node; node; node = tri_node_first_child(node))
        end++;
    todo->first_free = make_room(todo->first_free, &todo->row_capacity, end, sizeof(int));
    while (tree->rows < end)
        todo->first_free[tree->rows++] = 0;
    int top = start.row > 0 ? start.row - 1 : 0;
    int column = 0;
    for (int row = top; row < end; row++)
        column = todo->first_free[row] > column ? todo->first_free[row] : column;
    for (int row = top; row < end; row++)
        todo->first_free[row] = column + 1;
    tree->columns = column >= tree->columns ? column + 1 : tree->columns;
    return column;
}

void lay_out_tree(tree_layout *tree, const tri_game *game)
{
    work todo = {0};
    tree->count = tree->rows = tree->columns = 0;
    postpone(&todo, (tree_place){tri_game_root(game)});
    while (todo.waiting_count > 0) {
        tree_place at = todo.waiting[--todo.waiting_count];
        at.column = take_column(tree, &todo, at);
        for (; at.node; at.node = tri_node_first_child(at.node), at.row++) {
            if (tri_node_next_sibling(at.node))
                postpone(&todo, (tree_place){tri_node_next_sibling(at.node), at.row, 0,
                                             at.parent_column, at.number});
            at.number += tri_node_is_turn(at.node);
            tree->current = at.node == tri_game_current(game) ? tree->count : tree->current;
            tree->places = make_room(tree->places, &tree->capacity, tree->count + 1, sizeof at);
            tree->places[tree->count++] = at;
            at.parent_column = at.column;
        }
    }
    free(todo.waiting);
    free(todo.first_free);
}
