/* Going back and forth in the game, and its variations. A `way` is -1 for back and 1 for on. */
#ifndef VARIATIONS_H
#define VARIATIONS_H

#include "app_state.h"

void step(app *a, int way);
void step_to_end(app *a, int way);
void go_to_node(app *a, tri_node *node);

/* Against the computer these go on until it is the human's turn. */
void undo_or_redo(app *a, int way);
const char *step_refusal(const app *a, int way);

/* These act on the last node up to the current one that has alternatives. */
void change_variation(app *a, int way);
void ask_to_delete(app *a, int unused);
const char *variation_refusal(const app *a, int way);

void promote_line(app *a, int unused);
const char *promote_refusal(const app *a, int unused);

/* How many alternatives a node is one of, and in `*index` which, from 0. */
int count_alternatives(const tri_node *node, int *index);

/* Such as "c4", "swap" or "diamond style". */
void describe_node(const tri_game *game, const tri_node *node, char *text, size_t capacity);

#endif
