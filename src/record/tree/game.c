/* A game's life, and what can be asked of it. */
#include "c_string.h"
#include "count.h"
#include "errors.h"
#include "game_internal.h"

#include <stdlib.h>

static const struct {
    int move;
    const char *name;
} special_moves[] = {
    {TRI_SWAP, "swap-pieces"}, {TRI_SWAP, "swap"}, {TRI_SWAP_SIDES, "swap-sides"},
    {TRI_RESIGN, "resign"},    {TRI_PASS, "pass"}, {TRI_FORFEIT, "forfeit"},
};

static bool build_boards(tri_game *game, tri_style style, tri_error *error)
{
    bool diamond = style == TRI_STYLE_DIAMOND;
    game->boards[diamond] = tri_board_new(game->kind, game->size, style, error);
    if (!game->boards[diamond])
        return false;
    tri_style other = diamond ? TRI_STYLE_HEX : TRI_STYLE_DIAMOND;
    if (!tri_kind_has_style(game->kind, other))
        return true;
    game->boards[!diamond] = tri_board_new(game->kind, game->size, other, error);
    return game->boards[!diamond] != NULL;
}

tri_game *tri_game_new(tri_kind kind, int size, tri_style style, tri_error *error)
{
    tri_game *game = calloc(1, sizeof *game);
    tri_node *root = tri_node_new();
    if (!game || !root) {
        free(game);
        tri_node_free(root);
        tri_set_error(error, TRI_NO_MEMORY);
        return NULL;
    }
    game->kind = kind;
    game->size = size;
    game->root = root;
    root->style = (int8_t)style;
    if (!build_boards(game, style, error)) {
        tri_game_free(game);
        return NULL;
    }
    tri_game_go_to(game, root);
    return game;
}

void tri_game_free(tri_game *game)
{
    if (!game)
        return;
    tri_node_free(game->root);
    for (int i = 0; i < 2; i++) {
        tri_board_free(game->boards[i]);
        free(game->players[i]);
    }
    free(game->result);
    free(game);
}

tri_kind tri_game_kind(const tri_game *game)
{
    return game->kind;
}

bool tri_game_set_misere(tri_game *game, bool on, tri_error *error)
{
    tri_kind kind = game->kind;
    if (!tri_kind_set_misere(&kind, on, error))
        return false;
    for (const tri_node *node = game->root; node && on;) {
        if (node->move == TRI_PASS)
            return TRI_FAIL(error, _("Nobody may pass in a misère game"));
        const tri_node *next = node->first_child;
        for (; !next && node; node = node->parent)
            next = node->next_sibling;
        node = next;
    }
    game->kind = kind;
    return true;
}

const tri_rules *tri_game_rules(const tri_game *game)
{
    return tri_rules_of(game->kind);
}

int tri_game_first_free_move(const tri_game *game)
{
    return game->boards[0]->fixed_count;
}

int tri_game_size(const tri_game *game)
{
    return game->size;
}

bool tri_game_swap_rule(const tri_game *game)
{
    return game->swap_rule;
}

void tri_game_set_swap_rule(tri_game *game, bool on)
{
    game->swap_rule = on && !tri_lack_of_swap(game->size);
}

const char *tri_game_player(const tri_game *game, tri_colour colour)
{
    const char *name = game->players[colour == TRI_WHITE];
    return name ? name : "";
}

bool tri_game_set_player(tri_game *game, tri_colour colour, const char *name, tri_error *error)
{
    return tri_replace_text(&game->players[colour == TRI_WHITE], name, error);
}

tri_style tri_game_style(const tri_game *game)
{
    return game->state.style;
}

const tri_board *tri_game_board(const tri_game *game)
{
    return game->boards[game->state.style == TRI_STYLE_DIAMOND];
}

const tri_position *tri_game_position(const tri_game *game)
{
    return &game->position;
}

tri_colour tri_game_turn(const tri_game *game)
{
    return game->state.turn;
}

tri_colour tri_game_winner(const tri_game *game)
{
    tri_colour winner = tri_game_rules(game)->judge(&game->position);
    return winner != TRI_EMPTY ? winner : tri_opponent(game->state.resigned);
}

bool tri_game_is_drawn(const tri_game *game)
{
    return tri_position_is_drawn(&game->position) && game->state.resigned == TRI_EMPTY;
}

bool tri_game_is_over(const tri_game *game)
{
    return tri_game_winner(game) != TRI_EMPTY || tri_game_is_drawn(game);
}

tri_colour tri_game_resigned(const tri_game *game)
{
    return game->state.resigned;
}

bool tri_game_can_swap(const tri_game *game)
{
    return game->swap_rule && !tri_game_is_over(game) &&
           tri_state_allows(&game->state, game->boards[0], game->kind, game->state.turn, TRI_SWAP,
                            NULL);
}

int tri_game_last_move(const tri_game *game)
{
    return game->state.last_move;
}

int tri_game_move_number(const tri_game *game, int move)
{
    return game->state.numbers[move];
}

int tri_find_special_move(const char *name)
{
    for (int i = 0; i < TRI_COUNT(special_moves); i++)
        if (tri_same_name(name, special_moves[i].name))
            return special_moves[i].move;
    return TRI_NO_MOVE;
}

int tri_game_find_move(const tri_game *game, const char *name)
{
    int move = tri_find_special_move(name);
    return move != TRI_NO_MOVE ? move : tri_board_find_move(game->boards[0], name);
}

const char *tri_game_move_name(const tri_game *game, int move)
{
    for (int i = 0; i < TRI_COUNT(special_moves); i++)
        if (move == special_moves[i].move)
            return special_moves[i].name;
    bool on_board = move >= 0 && move < game->boards[0]->move_count;
    return on_board ? tri_board_move_name(game->boards[0], move) : "?";
}
