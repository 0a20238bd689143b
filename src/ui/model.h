/* What panels and dialogs may read. They change nothing, and offer requests. */
#ifndef MODEL_H
#define MODEL_H

#include "board/view.h"
#include "commands/commands.h"
#include "commands/window_commands.h"
#include "game_rules.h"
#include "session.h"

typedef struct model {
    const session *session;
    const tri_settings *settings;
    const display *display;
    const view *view;
    const command_state *commands; /* by command_id */
    double now;
} model;

/* The coach is for the game in progress, or a mode that asks for it, while the game is open. */
static inline bool is_coached(const model *m)
{
    const mode *shown = session_mode(m->session);
    bool wanted = m->settings->coach && shown->id == MODE_GAME && takes_advice(shown);
    return (wanted || shown->is_coached) && !tri_game_is_over(shown->game) &&
           tri_game_rules(shown->game)->has_coach;
}

static inline bool is_analysed(const model *m)
{
    return session_adviser(m->session)->analysing && takes_advice(session_mode(m->session));
}

/* A review or an analysis brings the move list along, for as long as it is open. */
static inline bool lists_moves(const model *m)
{
    return m->settings->move_list || session_adviser(m->session)->review.count > 0 ||
           is_analysed(m);
}

/* A widget that does an action, and is disabled while the session would refuse it. */
static inline widget session_widget(const session *s, action act, const char *name)
{
    return (widget){.name = name, .request = {TO_SESSION, act}, .refusal = session_refusal(s, act)};
}

#endif
