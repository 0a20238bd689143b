/* The panel beside the board. Each mode has its own, and the game's is the move list. */
#ifndef SIDE_PANEL_H
#define SIDE_PANEL_H

#include "chat.h"
#include "tree.h"

/* How far its parts are scrolled. */
typedef struct side_panel {
    scroller moves, text;
    tree_view tree;
    chat_view chat;
} side_panel;

bool has_side_panel(const model *m);
void draw_side_panel(side_panel *panel, widgets *w, const model *m, rect box);

/* To be called after every change. */
void side_panel_follow(side_panel *panel, const change *c);
void side_panel_free(side_panel *panel);

/* The panels of the modes. */
void draw_move_list(side_panel *panel, widgets *w, const model *m, rect box);
void draw_puzzle_panel(side_panel *panel, widgets *w, const model *m, rect box);
void draw_lesson_panel(side_panel *panel, widgets *w, const model *m, rect box);
void draw_explore_panel(side_panel *panel, widgets *w, const model *m, rect box);
void draw_theorem_panel(side_panel *panel, widgets *w, const model *m, rect box);

#endif
