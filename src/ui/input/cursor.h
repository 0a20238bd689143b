/* The keyboard's place on the board. It shows while the board has the focus. */
#ifndef CURSOR_H
#define CURSOR_H

#include "board/view.h"
#include "change.h"
#include "widgets/widgets.h"

enum {
    CURSOR_PLAY,
    CURSOR_STEP,      /* by the arrow key `value`, which may have SHIFT */
    CURSOR_STEP_HELD, /* the same for a key that is held, which stops at the equator */
    CURSOR_GO_TO,     /* the point `value`; or, with -1, where it was. The board gets the focus. */
};

typedef struct cursor {
    int point;
    vec2s at;     /* where it last was on the screen, which may show a point more than once */
    bool asks;    /* it has moved since the stones did, so the window tells of its point */
    bool is_used; /* the board takes the focus whenever nothing else has it */
} cursor;

static inline widget board_widget(void)
{
    return (widget){ROLE_BOARD, .request = {TO_CURSOR, {CURSOR_PLAY}}};
}

void focus_board(widgets *w);

/* For a tree that has been laid out, with no dialog. Whoever plays by the cursor is led back to it
 * when a control has gone, or when one that was offered to them has done its work. */
void cursor_lead_back(const cursor *cur, widgets *w);

/* Moves it, and keeps it in sight. Returns the request that follows, or none. */
request cursor_command(cursor *cur, view *v, rect area, const tri_game *game, action act,
                       double now, change *c);

/* Keeps it on the board and on the hemisphere that shows, after the view has taken a change. */
void cursor_follow(cursor *cur, const view *v, const tri_game *game, const change *c);

/* Whether it can go to that point. */
bool cursor_can_reach(const tri_game *game, int point);

/* The index of the sheet that shows the point nearest to `near`, or -1. */
int sheet_showing(const stage *st, int point, vec2s near);

void draw_cursor(draw_list *list, const stage *st, const cursor *cur, const theme *colours);

#endif
