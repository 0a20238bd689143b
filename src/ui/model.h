/* What panels and dialogs may read. They change nothing, and offer requests. */
#ifndef MODEL_H
#define MODEL_H

#include "board/view.h"
#include "commands/commands.h"
#include "commands/window_commands.h"
#include "session.h"

typedef struct model {
    const session *session;
    const tri_settings *settings;
    const display *display;
    const view *view;
    const command_state *commands; /* by command_id */
    double now;
} model;

/* The coach is for the game in progress, while that is open. */
static inline bool is_coached(const model *m)
{
    return m->settings->coach && session_mode(m->session)->id == MODE_GAME &&
           tri_game_winner(session_game(m->session)) == TRI_EMPTY;
}

/* A widget that does an action, and is disabled while the session would refuse it. */
static inline widget session_widget(const session *s, action act, rect box)
{
    return (widget){.box = box, .request = {TO_SESSION, act}, .refusal = session_refusal(s, act)};
}

#endif
