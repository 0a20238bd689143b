/* Exhaustive search, which shares no code with the engine. */
#ifndef ORACLE_H
#define ORACLE_H

#include "testing.h"

enum { ORACLE_MOVES = 12, NO_POINT = -1 };

/* Can `player` join two points, when both players take turns at the open moves? Every other empty
 * move counts as the opponent's. */
typedef struct puzzle {
    const tri_board *board;
    uint8_t colours[TRI_MAX_MOVES];
    tri_colour player;
    int from, to; /* NO_POINT for any point and its antipode */
    int barred;   /* a point that no path may use, or NO_POINT */
    int open_count;
    int open[ORACLE_MOVES];
} puzzle;

/* To win the game, with no move open yet. */
puzzle puzzle_of(const tri_board *board, const uint8_t *colours, tri_colour player);
void open_move(puzzle *task, int move);

bool can_join(const puzzle *task, bool moves_first);

/* With best play. At most ORACLE_MOVES moves may be empty. */
tri_colour true_winner(const tri_board *board, const uint8_t *colours, tri_colour turn);

#endif
