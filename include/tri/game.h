/* A game: a tree of steps, a place in that tree, and the position there.
 *
 * A node's first child continues the main line and its other children are variations. The line on
 * which a move or set-up is made becomes the main line, and nothing is dropped unless it is
 * deleted. A call that fails changes nothing. */
#ifndef TRI_GAME_H
#define TRI_GAME_H

#include <tri/position.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tri_game tri_game;

/* A node belongs to its game, and lives until it is deleted or the game is freed. */
typedef struct tri_node tri_node;

/* What a player can do in place of a move on the board. */
enum {
    TRI_SWAP = -2, /* the first stone changes colour, and in Hex and Bridg-it is mirrored; later in
                      a record of theirs, all do */
    TRI_SWAP_SIDES = -3, /* the stone stays and the same colour moves again; in Hex records */
    TRI_RESIGN = -4,
    TRI_PASS = -5,   /* in Hex records */
    TRI_FORFEIT = -6 /* in Hex records; it loses like TRI_RESIGN */
};

/* The caller frees the game. NULL when the kind lacks that size or style. */
tri_game *tri_game_new(tri_kind kind, int size, tri_style style, tri_error *error);
void tri_game_free(tri_game *game);

tri_kind tri_game_kind(const tri_game *game);
int tri_game_size(const tri_game *game);

/* Makes it the misère game of its kind, or the plain one, and keeps its steps. */
bool tri_game_set_misere(tri_game *game, bool on, tri_error *error);

/* The swap rule is off in a new game, and stays off on an oblong board. */
bool tri_game_swap_rule(const tri_game *game);
void tri_game_set_swap_rule(tri_game *game, bool on);

/* A player's name in UTF-8, or "". The text holds until it is set again. */
const char *tri_game_player(const tri_game *game, tri_colour colour);
bool tri_game_set_player(tri_game *game, tri_colour colour, const char *name, tri_error *error);

/* --- The state at the current node. The game owns boards and position, for as long as it lives;
 * the position follows the current node. */

tri_style tri_game_style(const tri_game *game);
const tri_board *tri_game_board(const tri_game *game);
const tri_position *tri_game_position(const tri_game *game);
tri_colour tri_game_turn(const tri_game *game);

/* The winner on the board, or else by resignation, or TRI_EMPTY while the game is open or drawn. */
tri_colour tri_game_winner(const tri_game *game);

/* Whether the board is full and nobody has won, as can happen in Havannah. */
bool tri_game_is_drawn(const tri_game *game);

/* Whether it is won or drawn. */
bool tri_game_is_over(const tri_game *game);

/* Who has just resigned or forfeited, or TRI_EMPTY. */
tri_colour tri_game_resigned(const tri_game *game);

/* Whether the swap rule is on and the first stone has just been played. */
bool tri_game_can_swap(const tri_game *game);

/* The move of the stone that was played or swapped last, or TRI_NO_MOVE. */
int tri_game_last_move(const tri_game *game);

/* The number, from 1, of the turn that put the stone there; 0 if it is empty or was set up. */
int tri_game_move_number(const tri_game *game, int move);

/* --- Steps. A move that a child of the current node already holds goes to that child. */

/* Reads a point's name or "swap-pieces", "swap", "swap-sides", "resign", "pass" or "forfeit", in
 * any case. TRI_NO_MOVE if it is none of these. */
int tri_game_find_move(const tri_game *game, const char *name);
const char *tri_game_move_name(const tri_game *game, int move);

/* The player to move plays a move, TRI_SWAP or TRI_RESIGN by the rules. */
bool tri_game_play(tri_game *game, int move, tri_error *error);

/* Either colour plays anything, even out of turn, after the end or without the swap rule.
 * It still fails on an occupied point, and on a swap that does not answer the first stone. */
bool tri_game_play_as(tri_game *game, tri_colour colour, int move, tri_error *error);

/* A change to or from diamond is a step, and two in a row cancel. A change between hex and tile
 * is none: it rewrites the style that is in force. */
bool tri_game_set_style(tri_game *game, tri_style style, tri_error *error);

/* A step that sets up a position: `colours` has one entry for each move of the board, and `turn`
 * is to move. Hex's equator and Bridg-it's posts must keep their colours. */
bool tri_game_set_up(tri_game *game, const tri_colour *colours, tri_colour turn, tri_error *error);

/* --- The tree */

tri_node *tri_game_root(const tri_game *game);
tri_node *tri_game_current(const tri_game *game);
void tri_game_go_to(tri_game *game, tri_node *node);

/* One step back, or forward along the line last visited. False where the line ends. */
bool tri_game_undo(tri_game *game);
bool tri_game_redo(tri_game *game);

/* Makes the line from the root to this node the main line. */
void tri_game_promote(tri_game *game, tri_node *node);

/* Deletes a node and all below it; if the current node is among them, its place falls to the
 * deleted node's parent. False for the root. */
bool tri_game_delete(tri_game *game, tri_node *node);

/* NULL where there is none. */
tri_node *tri_node_parent(const tri_node *node);
tri_node *tri_node_first_child(const tri_node *node);
tri_node *tri_node_next_sibling(const tri_node *node);

/* The child that redo goes to, or NULL. */
tri_node *tri_node_next(const tri_node *node);

/* Who played what in this node: TRI_EMPTY and TRI_NO_MOVE if nobody did. */
tri_colour tri_node_colour(const tri_node *node);
int tri_node_move(const tri_node *node);

/* Whether the node sets a style, as the root always does, and which. */
bool tri_node_style(const tri_node *node, tri_style *style);

/* Whether the node sets up stones or the turn. */
bool tri_node_is_set_up(const tri_node *node);

/* The node's comment in UTF-8, or "". The text holds until it is set again. */
const char *tri_node_comment(const tri_node *node);
bool tri_node_set_comment(tri_node *node, const char *comment, tri_error *error);

#ifdef __cplusplus
}
#endif
#endif
