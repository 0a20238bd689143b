/* The panel beside the board. Each mode has its own, and the game's is the move list. */
#ifndef SIDE_PANEL_H
#define SIDE_PANEL_H

#include "chat.h"
#include "parts.h"
#include "tree.h"

/* How far its parts are scrolled. */
typedef struct side_panel {
    scroller column, body, moves, comment;
    int passage;     /* tells one text of a mode from the next, which starts at its top */
    rect status;     /* under the board, as of the last frame, */
    float hint_room; /* and the height that the board leaves it */
    tree_view tree;
    chat_view chat;
} side_panel;

bool has_side_panel(const model *m);
void add_side_panel(side_panel *panel, widgets *w, const model *m);

/* To be called after every change. */
void side_panel_follow(side_panel *panel, const change *c);
void side_panel_free(side_panel *panel);

/* The body of a panel, for the text that `passage` stands for. */
static inline widget passage_body(side_panel *panel, int passage)
{
    panel->body.offset = panel->passage == passage ? panel->body.offset : 0;
    panel->passage = passage;
    return panel_body(&panel->body);
}

/* The panels of the modes. */
void add_move_list(side_panel *panel, widgets *w, const model *m);
void add_puzzle_panel(side_panel *panel, widgets *w, const model *m);
void add_lesson_panel(side_panel *panel, widgets *w, const model *m);
void add_explore_panel(side_panel *panel, widgets *w, const model *m);
void add_story_panel(side_panel *panel, widgets *w, const model *m);
void add_playout_panel(side_panel *panel, widgets *w, const model *m);

#endif
