/* Playing a claim out: a line on a board of its own, to step through, where a click asks "what if
 * I go here?" and the computer answers. Hints, analyses, reviews and puzzles only offer their
 * lines, in a diagram. This lies over whatever was on the board, and gives it back unchanged. */
#ifndef PLAYOUT_MODE_H
#define PLAYOUT_MODE_H

#include "modes/mode.h"

enum {
    PLAYOUT_GO_TO = ACT_OF_MODE, /* the position after `value` moves of the line */
    PLAYOUT_CHOOSE,              /* the offered line `value`, from its start */
    PLAYOUT_RESTORE,             /* the offered line, where the player left it */
    PLAYOUT_LEAVE
};

/* The actions that start it: for what the diagram on the board offers, and for the line that the
 * analysis expects after a move. */
static inline action play_out_offer(void)
{
    return (action){ACT_TOGGLE_MODE, 0, MODE_PLAYOUT};
}

static inline action play_out_candidate(int move)
{
    return (action){ACT_TOGGLE_MODE, 1 + move, MODE_PLAYOUT};
}

/* What is known of a position. All zero is nothing. */
typedef struct verdict {
    tri_colour winner; /* where that is proved */
    int black_percent; /* or else the computer's estimate, from 1 to 99 */
} verdict;

typedef struct playout {
    mode mode;
    tri_engine *engine; /* the adviser's, whose table holds the proofs */
    sequence offered[2];
    int chosen;
    bool ignores_swap; /* the game has the swap rule, and it could still be used */

    sequence line;
    verdict verdicts[TRI_MAX_MOVES + 2]; /* by the number of moves played */
    int at;                              /* that number, on the board */
    int first_tried, last_tried;         /* the player's own moves, by index; or -1 */
    bool steps_to_answer;

    diagram diagram;
    tri_buffer reasons; /* for the last move on the board */
} playout;

/* Starts a mode that has just been entered, with the lines that the diagram offers. Without any, it
 * has the computer's. */
void playout_begin(mode *m, tri_engine *engine, const diagram *claim, change *c);

/* --- playout_words.c */

/* Whose line it is, if there are two; or nothing. */
void describe_offered_line(const playout *p, tri_buffer *text);

/* The last move, and what follows from it. */
void describe_playout(const playout *p, tri_buffer *text);

#endif
