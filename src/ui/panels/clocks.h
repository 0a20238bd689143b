/* The players' clocks, and what stands in the board's place during a pause. */
#ifndef CLOCKS_H
#define CLOCKS_H

#include "model.h"

/* Cuts a player's clock off the right of the row. False if the game has no time for them. */
bool draw_clock_face(widgets *w, const model *m, rect *row, tri_colour colour);

/* The same for both players, each after their stone, where there are no cards. */
void draw_both_clocks(widgets *w, const model *m, rect *box);

void draw_pause(widgets *w, const model *m, rect board);

#endif
