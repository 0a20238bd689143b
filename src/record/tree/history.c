/* Moving about in the tree, and rearranging it. A place is reached by replaying the line to it,
 * so there is no inverse step that could be wrong. */
#include "game_internal.h"

static void load_position(tri_game *game)
{
    tri_state_position(&game->state, tri_game_board(game), &game->position);
}

tri_node *tri_game_root(const tri_game *game)
{
    return game->root;
}

tri_node *tri_game_current(const tri_game *game)
{
    return game->current;
}

void tri_game_go_to(tri_game *game, tri_node *node)
{
    for (tri_node *step = node; step->parent; step = step->parent)
        step->parent->visited = step;
    tri_state_start(&game->state, game->kind, game->boards[0]);
    for (const tri_node *step = game->root; step; step = step == node ? NULL : step->visited)
        tri_state_apply(&game->state, game->boards[0], game->kind, step);
    game->current = node;
    load_position(game);
}

void tri_game_enter(tri_game *game, tri_node *child)
{
    game->current->visited = child;
    game->current = child;
    tri_state_apply(&game->state, game->boards[0], game->kind, child);
    load_position(game);
}

bool tri_game_undo(tri_game *game)
{
    tri_node *parent = game->current->parent;
    if (parent)
        tri_game_go_to(game, parent);
    return parent != NULL;
}

bool tri_game_redo(tri_game *game)
{
    tri_node *next = tri_node_next(game->current);
    if (next)
        tri_game_enter(game, next);
    return next != NULL;
}

void tri_game_promote(tri_game *game, tri_node *node)
{
    while (node != game->root) {
        tri_node *parent = node->parent;
        tri_node *next = tri_node_next(parent);
        tri_node_detach(node);
        tri_node_attach(parent, node);
        parent->visited = next;
        node = parent;
    }
}

static bool is_at_or_below(const tri_node *node, const tri_node *top)
{
    while (node && node != top)
        node = node->parent;
    return node != NULL;
}

bool tri_game_delete(tri_game *game, tri_node *node)
{
    if (!node->parent)
        return false;
    if (is_at_or_below(game->current, node))
        tri_game_go_to(game, node->parent);
    if (is_at_or_below(game->result_node, node))
        game->result_node = NULL;
    if (is_at_or_below(game->initial, node))
        game->initial = NULL;
    tri_node_detach(node);
    tri_node_free(node);
    return true;
}
