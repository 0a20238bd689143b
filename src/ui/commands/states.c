#include "states.h"

#include "game_rules.h"
#include "handicap.h"
#include "live/live.h"

static void leave_out_the_sphere(command_state *states)
{
    command_state *views = states + DO_VIEW;
    for (int id = 0; id < TRI_VIEW_COUNT; id++)
        views[id].hidden = id != TRI_VIEW_NORTH && id != TRI_VIEW_GLOBE && !views[id].on;
    states[DO_FLIP].hidden = true;
    views[TRI_VIEW_NORTH].label = C_("a view of the board", "Flat");
    views[TRI_VIEW_NORTH].tip = _("The usual board");
    views[TRI_VIEW_SOUTH].label = C_("a view: the board's other side", "Back");
    views[TRI_VIEW_SOUTH].tip = _("The other half of the sphere, which repeats the board");
}

static void leave_out(command_state *states, const int *ids, const char *why)
{
    for (; *ids != COMMAND_COUNT; ids++) {
        states[*ids].hidden = true;
        states[*ids].refusal = why;
    }
}

/* What a game lacks is not offered, and its key says why. */
static void follow_rules(command_state *states, const tri_game *game, const view *v)
{
    static const int of_sphere[] = {DO_VIEW + TRI_VIEW_SOUTH,
                                    DO_VIEW + TRI_VIEW_BOTH,
                                    DO_VIEW + TRI_VIEW_GLOBE,
                                    DO_VIEW + TRI_VIEW_NORTH,
                                    DO_UNFOLD,
                                    DO_FLIP,
                                    DO_APRON,
                                    COMMAND_COUNT};
    const tri_rules *rules = tri_game_rules(game);
    if (!rules->has_coach)
        leave_out(states, (const int[]){DO_COACH, COMMAND_COUNT}, _("This game has no coach"));
    if (v->stays_flat)
        leave_out(states, of_sphere, _("This board is only shown flat"));
    else if (!rules->has_counts && v->mode != TRI_VIEW_UNFOLDED &&
             tri_position_winner(tri_game_position(game)) == TRI_EMPTY)
        states[DO_UNFOLD].refusal = _("Nobody has joined, so there is no path to unfold");
    if (rules->has_one_look)
        leave_out(states, (const int[]){DO_DIAMOND, DO_HEX, DO_TILE, COMMAND_COUNT},
                  _("This board has only one style"));
    states[DO_DIAMOND].hidden |= tri_board_is_flat(tri_game_board(game));
    states[DO_HANDICAP_REMATCH].hidden |= rules->handicap_reach == 0;
}

static void follow_terms(command_state *states, const match *m)
{
    bool has_clock = m->is_timed || tri_game_time_control(m->game).main > 0;
    states[DO_PAUSE].hidden = !has_clock;
    states[DO_DROP_CLOCK].hidden = !m->is_timed;
    if (!clock_would_pause(m) && !states[DO_PAUSE].refusal)
        states[DO_PAUSE].label = m->is_paused ? _("Resume") : _("Start the clock");
    if (m->is_paused)
        states[DO_EXPORT].refusal = _("The game is paused: resume it first");
    if (tri_game_handicap(m->game) > 0) {
        states[DO_REMATCH].tip = _("Play again, and adjust the handicap");
        states[DO_HANDICAP_REMATCH].hidden = true;
    }
}

static void follow_live(command_state *states, const live_game *l, const match *m)
{
    for (int id = 0; id < COMMAND_COUNT; id++)
        states[id].hidden |= command_of(id).is_live && !l->env->has_network;
    states[DO_CHAT].on &= live_agreement(l) != NULL;
    states[DO_CHAT].refusal = live_agreement(l) ? NULL : _("Chat is for live games");
    if (!match_is_shared(m))
        return;
    states[DO_COACH].refusal = _("A live game has no coach until it is over");
    states[DO_UNDO].tip = _("Ask to take back your last move");
}

/* A reading tells no more than the window would show. */
static void follow_secrets(command_state *states, const session *s)
{
    const mode *shown = session_mode(s);
    if (shown->is_unaided && shown_winner(shown->game) == TRI_EMPTY)
        states[DO_READ + READ_WAYS].refusal = _("The shortest way would be a hint");
    for (int i = 0; i < READING_COUNT && session_is_paused(s); i++)
        if (i != READ_CLOCKS)
            states[DO_READ + i].refusal = _("The game is paused: resume it first");
    states[DO_BOARD].refusal = states[DO_READ].refusal;
}

void find_command_states(command_state states[COMMAND_COUNT], const session *s, const view *v,
                         const display *d, host_traits platform)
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
        states[id].key = offers_key(platform, c.key) ? c.key : KEY_NONE;
        states[id].hidden = !offers_command(platform, id);
        states[id].label = c.label;
        states[id].tip = c.tip;
    }
    states[DO_UNFOLD].label = _("Unfold");
    follow_terms(states, session_match(s));
    if (!view_kinds[v->mode]->has_apron) {
        states[DO_APRON].refusal = _("The apron is for the views of one half");
        states[DO_APRON].on = false;
    }
    if (!tri_game_rules(session_game(s))->has_twins && !teaches_the_sphere(session_mode(s)))
        leave_out_the_sphere(states);
    if (session_mode(s)->is_unaided)
        states[DO_COACH].refusal = session_mode(s)->id == MODE_PLAYOUT
                                       ? _("Leave the line first")
                                       : _("There is no coach in a rated game or a puzzle");
    if (session_mode(s)->is_unaided && v->mode != TRI_VIEW_UNFOLDED &&
        tri_position_winner(tri_game_position(session_game(s))) == TRI_EMPTY)
        states[DO_UNFOLD].refusal = _("The shortest way would be a hint");
    follow_live(states, session_live(s), session_match(s));
    follow_secrets(states, s);
    follow_rules(states, session_game(s), v);
    /* Space is what leads to the hemisphere that does not show. */
    if (v->mode == TRI_VIEW_NORTH || v->mode == TRI_VIEW_SOUTH)
        states[DO_VIEW + flipped_view(v)].key = states[DO_FLIP].key;
}
