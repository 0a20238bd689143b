/* The steps that grow the tree: moves, changes of style and set-up positions. */
#include "errors.h"
#include "game_internal.h"
#include "result.h"
#include "side_line.h"

#include <stdlib.h>

static bool same_edges(int style, int other)
{
    if (style == TRI_NO_STYLE || other == TRI_NO_STYLE)
        return style == other;
    return (style == TRI_STYLE_DIAMOND) == (other == TRI_STYLE_DIAMOND);
}

static tri_node *find_child(const tri_node *parent, const tri_node *like)
{
    for (tri_node *child = parent->first_child; child; child = child->next_sibling)
        if (!tri_node_is_set_up(like) && tri_node_same_step(child, like))
            return child;
    return NULL;
}

/* Goes to a child like `step`, which is added as the last one if need be. */
static bool go_to_step(tri_game *game, tri_node step, tri_error *error)
{
    tri_node *child = find_child(game->current, &step);
    if (!child) {
        child = tri_node_new();
        if (!child)
            return TRI_FAIL(error, TRI_NO_MEMORY);
        *child = step;
        tri_node **link = &game->current->first_child;
        while (*link)
            link = &(*link)->next_sibling;
        *link = child;
        child->parent = game->current;
    }
    child->style = step.style;
    tri_game_enter(game, child);
    return true;
}

/* The same, and its line becomes the main line. Play has then moved on from the record's IP. */
static bool take_step(tri_game *game, tri_node step, tri_error *error)
{
    if (!go_to_step(game, step, error))
        return false;
    tri_game_promote(game, game->current);
    game->initial = NULL;
    return true;
}

bool tri_game_play_as(tri_game *game, tri_colour colour, int move, tri_error *error)
{
    if (!tri_state_allows(&game->state, game->boards[0], game->kind, colour, move, error))
        return false;
    tri_node step = {.colour = (uint8_t)colour, .move = (int16_t)move, .style = TRI_NO_STYLE};
    return take_step(game, step, error);
}

static bool rules_allow(const tri_game *game, int move, tri_error *error)
{
    tri_colour winner = tri_game_winner(game);
    if (winner != TRI_EMPTY)
        return TRI_FAIL(error, winner == TRI_BLACK ? _("The game is over: Black has won")
                                                   : _("The game is over: White has won"));
    if (tri_game_is_drawn(game))
        return TRI_FAIL(error, _("The game is over: it is a draw"));
    if (move == TRI_SWAP && !game->swap_rule)
        return TRI_FAIL(error, _("The swap rule is off in this game"));
    if (move == TRI_SWAP_SIDES || move == TRI_PASS || move == TRI_FORFEIT)
        /* TRANSLATORS: A move as records spell it, such as pass. */
        return TRI_FAIL(error, _("The rules have no %s"), tri_game_move_name(game, move));
    return true;
}

bool tri_game_play(tri_game *game, int move, tri_error *error)
{
    return rules_allow(game, move, error) && tri_game_play_as(game, game->state.turn, move, error);
}

bool tri_game_close_main_line(tri_game *game, tri_error *error)
{
    if (game->current->first_child || !*tri_game_result_here(game))
        return true;
    tri_node *end = tri_node_new();
    if (end)
        tri_node_attach(game->current, end);
    return end || TRI_FAIL(error, TRI_NO_MEMORY);
}

bool tri_game_play_aside(tri_game *game, int move, tri_error *error)
{
    tri_colour colour = game->state.turn;
    if (!rules_allow(game, move, error) ||
        !tri_state_allows(&game->state, game->boards[0], game->kind, colour, move, error))
        return false;
    if (!tri_game_close_main_line(game, error))
        return false;
    tri_node step = {.colour = (uint8_t)colour, .move = (int16_t)move, .style = TRI_NO_STYLE};
    return go_to_step(game, step, error);
}

/* The node whose style is in force at `node`. */
static tri_node *style_source(tri_node *node)
{
    while (node->style == TRI_NO_STYLE)
        node = node->parent;
    return node;
}

/* Whether the node only changed the edges, from those of `style`. */
static bool just_left(const tri_node *node, tri_style style)
{
    return node->parent && node->style != TRI_NO_STYLE && node->move == TRI_NO_MOVE &&
           !tri_node_is_set_up(node) && same_edges(style_source(node->parent)->style, (int)style);
}

bool tri_game_set_style(tri_game *game, tri_style style, tri_error *error)
{
    if (!tri_kind_has_style(game->kind, style))
        return TRI_FAIL(error, _("The %s board has no %s style"), tri_kind_name(game->kind),
                        tri_style_name(style));
    tri_node *node = game->current;
    if (!same_edges((int)game->state.style, (int)style)) {
        /* A change that has a comment or later steps is worth keeping, so it does not cancel. */
        if (!just_left(node, style) || node->first_child || node->comment || node->foreign)
            return go_to_step(game, (tri_node){.move = TRI_NO_MOVE, .style = (int8_t)style}, error);
        tri_game_delete(game, node);
    }
    style_source(game->current)->style = (int8_t)style;
    game->state.style = style;
    return true;
}

bool tri_game_set_up(tri_game *game, const tri_colour *colours, tri_colour turn, tri_error *error)
{
    const tri_board *board = game->boards[0];
    if (turn != TRI_BLACK && turn != TRI_WHITE)
        return TRI_FAIL(error, _("Only Black or White can be to move"));
    for (int move = 0; move < board->move_count; move++) {
        if (colours[move] != TRI_EMPTY && colours[move] != TRI_BLACK && colours[move] != TRI_WHITE)
            return TRI_FAIL(error, _("The point %s has no colour"),
                            tri_board_move_name(board, move));
        if (move < tri_game_first_free_move(game) && colours[move] != game->state.colours[move])
            return TRI_FAIL(error, move < board->equator_count
                                       ? _("In Hex the equator keeps its colours")
                                       : _("A post keeps its colour"));
    }
    tri_node step = {.move = TRI_NO_MOVE, .style = TRI_NO_STYLE, .turn = (uint8_t)turn};
    step.placements = malloc(TRI_MAX_MOVES * sizeof *step.placements);
    if (!step.placements)
        return TRI_FAIL(error, TRI_NO_MEMORY);
    for (int move = 0; move < board->move_count; move++)
        if (colours[move] != game->state.colours[move])
            step.placements[step.placement_count++] =
                (tri_placement){(int16_t)move, (uint8_t)colours[move]};
    bool taken = take_step(game, step, error);
    if (!taken)
        free(step.placements);
    return taken;
}
