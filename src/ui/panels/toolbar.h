/* The buttons above the board, and those in the corner of the globe. */
#ifndef TOOLBAR_H
#define TOOLBAR_H

#include "commands/commands.h"

/* `plain_hex` leaves out what has to do with the sphere, unless it is in use. */
void draw_toolbar(widgets *w, const command_state *states, bool plain_hex, rect box);
void draw_globe_buttons(widgets *w, const command_state *states, rect area);

#endif
