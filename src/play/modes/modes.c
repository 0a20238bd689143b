/* Which mode is on the board: that of the game in progress, or one that lies over it. */
#include "session_state.h"

#include "memory_or_exit.h"
#include "playout/playout_mode.h"

#include <stdlib.h>

bool note_storing(mode *m, bool stored, const tri_error *error, change *c)
{
    if (!stored && m->unsaved)
        change_warn(c, error->message);
    m->autosave_failed = !stored;
    m->unsaved = false;
    return stored;
}

bool store_other_mode(session *s, tri_error *error, change *c)
{
    mode *m = s->shown;
    return !m->kind->autosave || !(m->unsaved || m->autosave_failed) ||
           note_storing(m, m->kind->autosave(m, error), error, c);
}

void free_mode(mode *m)
{
    while (m && m->id != MODE_GAME) {
        mode *under = m->under;
        m->kind->leave(m);
        free(m);
        m = under;
    }
}

static mode *new_mode(session *s, mode_id id)
{
#define MODE_ROW(ID, name) [MODE_##ID] = &name##_mode,
    static const mode_kind *const kinds[MODE_COUNT] = {MODES(MODE_ROW)};
    mode *m = must_have(calloc(1, kinds[id]->size));
    *m = (mode){id, kinds[id], &s->env, .borders = &s->env.settings->borders};
    return m;
}

/* `value` is that of play_out_offer or play_out_candidate. */
static action lay_line_over(session *s, int value, change *c)
{
    const diagram *shown = s->shown->diagram ? s->shown->diagram : adviser_diagram(&s->adviser);
    diagram claim = shown && value == 0 ? *shown : (diagram){0};
    if (value > 0)
        claim.offered[0] = adviser_claim(&s->adviser, s->shown->game, value - 1);
    store_other_mode(s, &(tri_error){""}, c);
    mode *m = new_mode(s, MODE_PLAYOUT);
    m->under = s->shown;
    s->shown = m;
    playout_begin(m, adviser_lend_engine(&s->adviser), &claim, c);
    return NO_ACTION;
}

/* The mode's own engine may have finished meanwhile. */
static action take_line_off(session *s, change *c)
{
    mode *m = s->shown;
    s->shown = m->under;
    m->under = NULL;
    free_mode(m);
    c->position = POSITION_REPLACED;
    return (action){ACT_POLL};
}

action enter_mode(session *s, action act, change *c)
{
    mode *old = s->shown;
    /* The engine that was lent comes back. At the session's end it is freed before the mode. */
    if (old->under && act.mode != MODE_PLAYOUT)
        tri_engine_cancel(s->adviser.engine);
    if (old->under && act.value == MODE_AS_IT_WAS)
        return take_line_off(s, c);
    if (act.mode == MODE_PLAYOUT)
        return old->under ? NO_ACTION : lay_line_over(s, act.value, c);
    if ((old->under ? old->under : old)->kind->directs)
        c->view = (int)s->env.settings->view;
    store_other_mode(s, &(tri_error){""}, c);
    s->shown = &s->base;
    if (act.mode != MODE_GAME) {
        mode *m = new_mode(s, act.mode);
        m->kind->enter(m, m->kind->starts_from_shown ? old->game : s->base.game, act.value, c);
        if (m->game)
            s->shown = m;
        else
            free_mode(m);
    }
    free_mode(old);
    c->position = POSITION_REPLACED;
    return NO_ACTION;
}
