/* A list of games to choose from, as two dialogs draw it. */
#ifndef GAME_LIST_H
#define GAME_LIST_H

#include "dialog.h"

typedef struct game_summary {
    tri_kind kind;
    int size, moves;
    const char *black, *white, *result, *date;
    const char *file; /* or NULL */
    bool set_up;
} game_summary;

/* Draws the frame, and leaves the rows and then the buttons to the caller. */
list_rows begin_game_list(dialog *d, widgets *w, const char *title, int count, rect *buttons);
void draw_summary(widgets *w, rect box, game_summary s);

#endif
