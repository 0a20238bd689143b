/* The strip above the board that says what is happening in a live game, and offers the answers. */
#ifndef LIVE_BAR_H
#define LIVE_BAR_H

#include "chat.h"

void add_live_bar(widgets *w, const model *m, const chat_view *chat);

/* Gives up a game whose relay fails, and opens the dialog for hosting in that way. */
widget hosting_afresh(int how);

#endif
