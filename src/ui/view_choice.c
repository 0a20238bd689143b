#include "view_choice.h"

#include "game_rules.h"

void choose_view(view_choice *choice, tri_view shown, const mode *m, bool asked, change *c)
{
    tri_settings *settings = m->env->settings;
    bool unfolded = shown == TRI_VIEW_UNFOLDED;
    bool joined = tri_position_winner(tri_game_position(m->game)) != TRI_EMPTY;
    /* A win in a flat game is one line already. */
    bool unfolds = joined && c->position == POSITION_MOVED &&
                   (m->id == MODE_GAME || m->id == MODE_PUZZLE || m->id == MODE_STORY) &&
                   tri_game_rules(m->game)->has_twins && settings->unfold_wins;
    bool win_is_gone = choice->by_win && (!joined || c->position == POSITION_REPLACED);
    if (unfolded &&
        ((asked && c->view == TRI_VIEW_UNFOLDED) || (win_is_gone && c->view == KEEP_VIEW)))
        c->view = (int)choice->before;
    else if (!unfolded && unfolds)
        c->view = TRI_VIEW_UNFOLDED;

    if (c->view == TRI_VIEW_UNFOLDED && !unfolded)
        *choice = (view_choice){shown, joined};
    else if (c->view != TRI_VIEW_UNFOLDED && c->view != KEEP_VIEW && asked && !m->kind->directs)
        settings->view = (tri_view)c->view;
}
