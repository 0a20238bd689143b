/* The swap rule explains itself under the board. */
#ifndef OPENING_H
#define OPENING_H

#include "model.h"

/* Both return whether the game is at such a moment. `point` is the one that is pointed at, or -1.
 */
bool describe_opening(const model *m, int point, tri_buffer *line);
bool add_opening_step(widgets *w, const model *m);

#endif
