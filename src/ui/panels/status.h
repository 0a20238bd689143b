/* The line under the board, which says whatever is most to the point. */
#ifndef STATUS_H
#define STATUS_H

#include "model.h"
#include "notice.h"

/* `typed` is the name being typed, and `pointed` the point that is asked about, or -1. */
void draw_status(widgets *w, const model *m, const notice *n, const char *typed, int pointed,
                 rect box);

#endif
