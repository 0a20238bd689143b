/* From the mouse to requests. Only scrolling, carets and the board's framing follow it directly. */
#ifndef MOUSE_H
#define MOUSE_H

#include "board/view.h"
#include "dialogs/dialog.h"
#include "requests.h"

/* A press of the mouse, until it is released. */
typedef struct gesture {
    bool down;
    bool on_board;
    bool on_scroll_bar;
    bool dragged; /* it has been too far from its start to be a click */
    bool doubled;
    bool by_touch;
    bool scrolls;  /* a finger is dragging a list or a text */
    bool points;   /* a finger is sliding over a flat board, to look at it */
    bool previews; /* a finger has left a preview on `point`, which a tap there confirms */
    bool confirms; /* this press is that tap */
    const dialog_kind *dialog; /* that was on top at the start */
    widget target;             /* that it began on, or none */
    vec2s start, last;
    int point;    /* under the start, or -1 */
    bool placed;  /* it put a stone on that point, and the mouse has not left it since */
    pose pose;    /* of the globe at the start */
    vec2s middle; /* of a zoomed flat board at the start */
    float wheel;  /* the part of a notch that has not yet made a step */
} gesture;

/* The board under the mouse. */
typedef struct mouse_board {
    view *view;
    stage *stage;
    const mode *mode;
    double now;
} mouse_board;

/* `top` is the dialog that covers all else, or NULL. */
void mouse_event(gesture *g, widgets *w, mouse_board board, const dialog *top, const event *e,
                 requests *out);

/* Where the mouse or a finger is, if it is looking at the board; or else a place outside it. */
vec2s mouse_on_board(const gesture *g, const widgets *w, const dialog *top);

/* Whether that point shows a finger's preview, which waits for a second tap. */
bool mouse_awaits_tap(const gesture *g, int point);

/* The colour whose shortest way the mouse or the focus asks about, or TRI_EMPTY. */
tri_colour mouse_way(const widgets *w);

/* The move of the row of candidates that they ask about, or TRI_NO_MOVE. */
int mouse_candidate(const widgets *w);

/* The point that the mouse or the focus asks about, on the board or through a word; or -1. */
int mouse_point(const gesture *g, const widgets *w, const stage *st, const tri_game *game,
                int *sheet_index);

#endif
