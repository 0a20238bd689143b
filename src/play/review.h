/* Looking back over a game: Black's chance of winning after each step of one line. */
#ifndef REVIEW_H
#define REVIEW_H

#include "board_internal.h"
#include "change.h"
#include "line.h"

typedef struct review_step {
    tri_node *node;
    int number; /* as in the move list */
    uint8_t colours[TRI_MAX_MOVES];
    tri_style style;
    tri_colour turn;
    float black_chance;
} review_step;

/* It points into the game's tree, so it is closed when one of its nodes is deleted. All zero is
 * closed. */
typedef struct review {
    tri_kind kind;
    int size;
    review_step *steps;
    int count;
    int analysed; /* the steps before this have their chance */
} review;

const char *review_refusal(const game_line *line);
void review_open(review *r, tri_game *game, const game_line *line);
void review_close(review *r);
bool review_holds(const review *r, const tri_node *node);

/* The first position without a chance, for the caller to free; and that chance, the mover's. */
tri_game *review_next_position(const review *r);
void review_record(review *r, float chance);

/* The step with the move that cost the loser most, or -1 if there is none yet. */
int review_turning_point(const review *r);

/* Says what that move cost, and returns its node. */
tri_node *explain_turning_point(const review *r, change *c);

#endif
