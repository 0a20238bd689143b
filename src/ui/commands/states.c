#include "states.h"

void find_command_states(command_state states[COMMAND_COUNT], const session *s, const view *v,
                         const display *d)
{
    for (int id = 0; id < COMMAND_COUNT; id++) {
        command c = command_of(id);
        action act = c.request.action;
        if (c.request.to == TO_SESSION)
            states[id] = (command_state){session_refusal(s, act), session_is_on(s, act)};
        else if (c.request.to == TO_VIEW)
            states[id] = (command_state){view_refusal(v, act), view_is_on(v, act)};
        else if (c.request.to == TO_WINDOW)
            states[id] = (command_state){window_refusal(d, act), window_is_on(d, act)};
        else
            states[id] = (command_state){session_refusal(s, (action){(int)c.leads_to})};
        states[id].key = c.key;
    }
    if (!view_kinds[v->mode]->has_apron)
        states[DO_APRON] =
            (command_state){"The apron is for the views of one half", false, states[DO_APRON].key};
    /* Space is what leads to the hemisphere that does not show. */
    if (v->mode == TRI_VIEW_NORTH || v->mode == TRI_VIEW_SOUTH)
        states[DO_VIEW + flipped_view(v)].key = states[DO_FLIP].key;
}
