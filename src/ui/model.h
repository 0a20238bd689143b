/* What panels and dialogs may read. They change nothing, and offer requests. */
#ifndef MODEL_H
#define MODEL_H

#include "commands/commands.h"
#include "commands/window_commands.h"
#include "session.h"

typedef struct model {
    const session *session;
    const tri_settings *settings;
    const display *display;
    const command_state *commands; /* by command_id */
    double now;
} model;

/* A widget that does an action, and is disabled while the session would refuse it. */
static inline widget session_widget(const session *s, action act, rect box)
{
    return (widget){.box = box, .request = {TO_SESSION, act}, .refusal = session_refusal(s, act)};
}

#endif
