/* Looking back over a game: Black's chance of winning after each step of one line. */
#ifndef REVIEW_H
#define REVIEW_H

#include "board_internal.h"
#include "change.h"
#include "diagram.h"
#include "environment.h"
#include "study/line.h"

typedef struct review_step {
    tri_node *node;
    int number; /* as in the move list */
    uint8_t colours[TRI_MAX_MOVES];
    tri_style style;
    tri_colour turn;
    bool is_empty;  /* nobody has a stone yet */
    bool may_swap;  /* in place of a move */
    bool is_solved; /* an empty board whose first moves are all proved */
    bool is_known;
    float black_chance; /* in whole percent, and 0 or 1 only if that is proved */
    int best;           /* the computer's move, TRI_SWAP or TRI_NO_MOVE */
} review_step;

/* It points into the game's tree, so it is closed when one of its nodes is deleted. All zero is
 * closed. */
typedef struct review {
    const tri_game *game;
    review_step *steps;
    int count;
    /* The steps from this one on have been analysed. It works from the end, so that the engine
     * knows how each position turned out when it comes to the one before. */
    int first_known;
    bool is_hasty; /* a fifth of the time for each position: enough for the turning point */
} review;

const char *review_refusal(const game_line *line);

/* What the game has kept of an earlier review is known at once. */
void review_open(review *r, tri_game *game, const game_line *line);
void review_close(review *r);
bool review_holds(const review *r, const tri_node *node);

/* The position at a step, for the caller to free. */
tri_game *review_position(const review *r, int index);

/* While `first_known` is above 0, the first starts the engine on the last step that is not known,
 * or fails with a warning. The second takes the result in, once the engine is done. */
bool review_start(const review *r, tri_engine *engine, const environment *env, change *c);
void review_record(review *r, const tri_engine *engine);

/* Writes a review that has just been finished into its game. False if it is not finished. */
bool review_keep(const review *r);

/* The step with the move that cost the loser most since they last led, or -1 if there is none
 * yet. */
int review_turning_point(const review *r);

/* Whether the move that led to this step threw away a real chance, and the computer has a better.
 */
bool is_mistake(const review *r, int index);

/* The first mistake after the position at that node, going round to the start; or -1. */
int next_mistake(const review *r, const tri_node *node);

/* The step whose move is next at that node, if it is a mistake or the turning point; or -1. */
int mistake_after(const review *r, const tri_node *node);

/* Rings the better move, marks the mistake and offers the line of each; and says what it cost. A
 * turning point is marked as a mistake only if there is a better move. */
void draw_mistake(const review *r, int index, diagram *d);
void describe_mistake(const review *r, int index, const tri_game *game, tri_buffer *line);

/* Why there is no mistake to go to, or NULL. With a game, why there is none to try again. */
const char *mistakes_refusal(const review *r, const tri_game *game);

/* Stores one player's mistakes as puzzles: the one that is shown, or else a human's next, and then
 * that player's others. Gives their indices among the player's own puzzles in that order, for the
 * caller to free, and returns their number. */
int keep_mistakes(const review *r, const tri_game *game, const char *folder, int **indices,
                  change *c);

#endif
