/* What the nodes on a line add up to: the one place that says what each kind of step does. */
#ifndef TRI_STATE_H
#define TRI_STATE_H

#include "node.h"
#include "position_internal.h"
#include "rules.h"

typedef struct tri_state {
    uint8_t colours[TRI_MAX_MOVES];
    int numbers[TRI_MAX_MOVES]; /* the turn that put each stone there, or 0 */
    int turns;                  /* how many have been taken */
    int last_move;
    tri_style style;
    tri_colour turn;
    tri_colour resigned;
} tri_state;

/* The state before the root. `board` may have any of the game's styles, here and below. */
void tri_state_start(tri_state *state, tri_kind kind, const tri_board *board);

/* Whether `colour` could swap now, were the swap rule on. */
bool tri_state_can_swap(const tri_state *state, tri_colour colour);

/* Whether `colour` can make that move or special move, whoever's turn it is. */
bool tri_state_allows(const tri_state *state, const tri_board *board, tri_kind kind,
                      tri_colour colour, int move, tri_error *error);

/* Takes the node's step. Its move must be allowed once its set-up stones are down, or be a swap
 * that mirrors. */
void tri_state_apply(tri_state *state, const tri_board *board, tri_kind kind, const tri_node *node);

/* The stones of a state, judged on the board of its own style. */
void tri_state_position(const tri_state *state, const tri_board *board, tri_position *position);

#endif
