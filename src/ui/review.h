/* Looking back over a game: Black's chance of winning after each step of one line. */
#ifndef REVIEW_H
#define REVIEW_H

#include "board_internal.h"
#include "widgets/widgets.h"

#include <tri/game.h>

typedef struct review_step {
    tri_node *node;
    int number; /* as in the move list */
    uint8_t colours[TRI_MAX_MOVES];
    tri_style style;
    tri_colour turn;
    float black_chance;
} review_step;

/* It points into the game's tree, so it is closed before one of its nodes is deleted. */
typedef struct review {
    review_step *steps;
    int count;
    int judged; /* the steps before this have their chance */
} review;

void review_open(app *a, int unused);
void review_close(app *a, int unused);
const char *review_refusal(const app *a, int unused);
bool review_holds(const review *r, const tri_node *node);

/* The first position without a chance, for the caller to free; and that chance, the mover's. */
tri_game *review_next_position(const app *a);
void review_record(review *r, float chance);

/* The step with the move that cost the side that ends behind the most, or -1 if there is none yet.
 */
int review_turning_point(const review *r);

#endif
