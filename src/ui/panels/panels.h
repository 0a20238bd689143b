/* The parts of the window round the board. */
#ifndef PANELS_H
#define PANELS_H

#include "widgets/widgets.h"

#include <tri/game.h>

typedef struct move_row {
    tri_node *node;
    int number; /* of the turn, or 0 for a step that is none */
} move_row;

/* The line through the current node, from the root to where redo would end. */
typedef struct move_list {
    move_row *rows;
    int count, capacity;
    bool is_main_line;
    scroller scroll, comment_scroll;
} move_list;

/* To be called after every change to the game's tree or place. */
void move_list_follow(move_list *list, const tri_game *game);

void draw_toolbar(app *a, rect box);
void draw_globe_buttons(app *a, rect area);
void draw_status(app *a, rect box, int pointed);
void draw_cards(app *a, rect box);

/* The side panel's box is empty while there is nothing to show in it. */
rect cut_side_panel(const app *a, rect *area);
void draw_side_panel(app *a, rect box);
void draw_move_list(app *a, rect box);
void draw_review_graph(app *a, rect box);
void draw_lesson_panel(app *a, rect box);
void draw_explore_panel(app *a, rect box);

/* A side panel's heading, with a button that closes it. It is cut off the top of the box. */
void panel_heading(app *a, rect *box, const char *title, const char *button_text, widget close);

void draw_stone_icon(widgets *w, vec2s at, float radius, tri_colour colour);

/* A player's words, as many as fit the box. */
void draw_words(app *a, rect box, tri_colour colour);

/* The action of a word, whose value is one of its points. */
void show_word(app *a, int point);

#endif
