/* The buttons above the board, and those in the corner of the globe. */
#ifndef TOOLBAR_H
#define TOOLBAR_H

#include "commands/commands.h"

void draw_toolbar(widgets *w, const command_state *states, rect box);
void draw_globe_buttons(widgets *w, const command_state *states, rect area);

#endif
