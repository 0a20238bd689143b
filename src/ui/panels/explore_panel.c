/* Explore's side panel. */
#include "count.h"
#include "game_rules.h"
#include "modes/explore/explore_mode.h"
#include "side_panel.h"

static const int brushes[] = {TRI_BLACK, TRI_WHITE, TRI_EMPTY};

static void add_tally(widgets *w, const exploration *e)
{
    const char *const names[] = {_("Black"), _("White"), C_("drawn games", "Draws")};
    IN_ROW (w, .ground = w->theme->window, .corner = 8, .padding.y = 4)
        for (int i = 0; i < TRI_COUNT(names); i++)
            IN_COLUMN (w, .grow = 1) {
                add_text(w, small_text(w), names[i])->align = ALIGN_CENTRE;
                add_text(w, title_text(w),
                         tree_text(w, "%ld", explore_tally(e, (tri_colour)brushes[i])))
                    ->align = ALIGN_CENTRE;
            }
}

static void add_pair(widgets *w, const char *title, widget first, widget second)
{
    add_text(w, small_text(w), title);
    IN_WRAP (w, .gap = 6) {
        add_wide_button(w, first);
        add_wide_button(w, second);
    }
}

void add_explore_panel(side_panel *panel, widgets *w, const model *m)
{
    const char *const brush_names[] = {_("Black"), _("White"), _("Erase")};
    const session *s = m->session;
    const exploration *e = (const exploration *)session_mode(s);
    add_mode_heading(w, _("Explore"));
    WITHIN (w, panel_body(&panel->body)) {
        add_choices(w, REQUEST(TO_SESSION, EXPLORE_BRUSH, (int)e->brush), brush_names, brushes, 3)
            ->name = _("Brush");
        if (!tri_game_rules(e->mode.game)->drawn) {
            add_pair(w, _("Fill the rest at random"),
                     session_widget(s, (action){EXPLORE_FILL, 1}, _("Once")),
                     session_widget(s, (action){EXPLORE_FILL, 1000}, _("1,000 times")));
            add_tally(w, e);
        }
        add_pair(w, _("Play from here. Who starts?"),
                 session_widget(s, (action){ACT_PLAY_ON, TRI_BLACK}, _("Black")),
                 session_widget(s, (action){ACT_PLAY_ON, TRI_WHITE}, _("White")));
        add_check_box(w, command_widget(m->commands, DO_BORDERS));
        if (!m->view->stays_flat && !tri_kind_is_misere(tri_game_kind(e->mode.game)))
            add_text(
                w, small_text(w),
                _("On a full board the borders are closed curves that never touch. The winner's "
                  "loop runs between them right round the sphere, and each of the loser's groups "
                  "lies on the other side of it from its twins."));
    }
    widget earlier =
        session_widget(s, (action){EXPLORE_EARLIER}, C_("the painting before", "Earlier"));
    earlier.tip = _("Switch between this painting and the one that you left last time");
    WITHIN (w, panel_footer()) {
        add_wide_button(w, session_widget(s, (action){EXPLORE_CLEAR}, C_("the board", "Clear")));
        add_wide_button(w, earlier);
        add_wide_button(
            w, command_widget(m->commands, m->commands[DO_SAVE_AS].hidden ? DO_SAVE : DO_SAVE_AS));
    }
}
