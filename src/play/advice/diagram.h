/* What explains a move or a position on the board. */
#ifndef DIAGRAM_H
#define DIAGRAM_H

#include "outlook.h"

#include <tri/engine.h>

/* Moves that might follow, with the players taking turns. Only the first may be TRI_SWAP. */
typedef struct sequence {
    tri_colour first;
    int length;
    int16_t moves[TRI_MAX_MOVES];
    tri_colour winner; /* after its first move, where that is proved */
    bool is_mistake;   /* its first move is marked as one, and not numbered */
} sequence;

static inline tri_colour mover_in(const sequence *line, int index)
{
    return index % 2 ? tri_opponent(line->first) : line->first;
}

/* All zero shows nothing. The player can play out the lines that it offers, or else its sequence:
 * see modes/playout/playout_mode.h. */
typedef struct diagram {
    bool has_move;
    int move; /* the one to play */
    bool targets[TRI_MAX_MOVES];
    outlook sides[2];     /* the ways, wins and bridges to mark, for Black and for White */
    sequence sequence;    /* drawn as numbered stones */
    sequence offered[2];  /* not drawn. If there are two, they are a mistake and the better move. */
    tri_node *offered_at; /* where they start in the game on the board; NULL is its current node */
} diagram;

/* The line that an engine expects after that move. */
sequence expected_sequence(const tri_engine *engine, tri_colour mover, int move);

/* The game's main line from its current node, for a record that is known to hold the best play:
 * whoever connects in it is taken to have a proved win. */
sequence recorded_sequence(const tri_game *game);

/* Who has won by a connection at the end of a line from the game's position, or TRI_EMPTY. */
tri_colour connects_in(const tri_game *game, const sequence *line);

/* The first line that the diagram offers, or NULL. The diagram may be NULL too. */
const sequence *offered_line(const diagram *d);

/* Marks the move that a player should not have made, or should not make again. */
void mark_mistake(diagram *d, tri_colour colour, int move);

/* Starts the diagram anew, with the line's first move and what that does, and adds sentences such
 * as "It blocks White's win at h". It adds nothing if no fact about the move holds. A proved line
 * is offered. If it wins, the facts may be about all of it; if it loses, they are only a block or a
 * threat. */
void explain_line(const tri_game *game, const sequence *line, diagram *d, tri_buffer *text);

/* Shows the connection that proves the position, and the best move or where the defender must
 * play, and offers the line. False if the engine has no proof to show. */
bool explain_proof(const tri_engine *engine, const tri_game *game, diagram *d);

#endif
