/* Explore: painting a copy of the position. Each stroke is a step in a game of its own, so undo,
 * styles and views work as ever, and the game in progress is left alone. */
#ifndef EXPLORE_H
#define EXPLORE_H

#include "board_internal.h"
#include "random.h"
#include "widgets/widgets.h"

#include <tri/game.h>

typedef struct exploration {
    tri_game *game;
    tri_game *earlier; /* the painting that was left last time, or that took its place; or NULL */
    bool unsaved;
    tri_colour brush;
    bool borders; /* in place of the setting, so that the game looks as it did afterwards */
    tri_random random;
    /* The fills of one position on one board: the last, and how many each colour has won.
     * TRI_EMPTY counts those that nobody won. */
    const tri_node *fill;
    const tri_board *tallied_board;
    uint8_t tallied[TRI_MAX_MOVES];
    long tally[3];
} exploration;

void toggle_explore(app *a, int unused);
bool is_exploring(const app *a, int unused);
void explore_leave(app *a, int unused);

/* The painted position without its strokes, as a game for the caller to free. */
tri_game *explore_position(const exploration *e);

/* The latest painting is kept in a file of its own, so that it never displaces a recent game. */
bool explore_save(app *a, tri_error *error);
void explore_recall(app *a, int unused);

/* A point of -1 is none. */
void explore_paint(app *a, int point);
void explore_clear(app *a, int unused);

/* Fills the empty points at random, `times` over; the last filling stays on the board. */
void explore_fill(app *a, int times);

/* Whether the tally is about the position on the board. */
bool explore_has_tally(const exploration *e);

/* Starts a new game from the position, with `turn` to move. */
void explore_play_on(app *a, int turn);
const char *explore_play_refusal(const exploration *e);

#endif
