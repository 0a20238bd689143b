#include "controls.h"

#include "describe.h"
#include "players/players.h"
#include "score.h"

/* Rows of commands. A first row of one is the thing to do now, and keeps its name among icons. */
enum { NEXT_ROW = COMMAND_COUNT, END };

static const int *actions_of(const model *m)
{
    static const int before[] = {DO_COMPUTER, NEXT_ROW, DO_LESSONS, DO_NEW, END};
    static const int during[] = {DO_UNDO, DO_REDO, DO_HINT, NEXT_ROW, DO_LESSONS, DO_NEW, END};
    static const int after[] = {DO_REMATCH, NEXT_ROW, DO_STORY, DO_UNFOLD, DO_REVIEW,
                                NEXT_ROW,   DO_UNDO,  DO_NEW,   END};
    const match *played = session_mode(m->session)->match;
    if (played && match_is_over(played))
        return after;
    bool is_fresh = played && !tri_node_first_child(tri_game_root(played->game)) &&
                    tri_game_last_move(played->game) == TRI_NO_MOVE &&
                    is_humans_seat(played->game, TRI_BLACK) &&
                    is_humans_seat(played->game, TRI_WHITE) && !played->is_live &&
                    tri_game_handicap(played->game) == 0;
    return is_fresh && !m->commands[DO_COMPUTER].hidden ? before : during;
}

static widget action_widget(const model *m, int id)
{
    /* After a rated game the next opponent follows from the new rating. */
    id = id == DO_REMATCH && session_ratings(m->session)[1] ? DO_RATED : id;
    widget item = command_widget(m->commands, id);
    item.name = id == DO_LESSONS ? _("Learn") : id == DO_RATED ? _("Next game") : item.name;
    if (id == DO_REMATCH && session_match(m->session)->series.goal > 0)
        item.name = ends_series(m->session) ? _("New series") : _("Next game");
    item.look = id == DO_REMATCH || id == DO_RATED ? LOOK_PRIMARY : LOOK_PLAIN;
    item.grow = 1;
    return item;
}

/* Only a path can be unfolded, and a resignation has none. */
static bool is_offered(const model *m, int id)
{
    return !m->commands[id].hidden && (id != DO_STORY || !m->commands[id].refusal) &&
           (id != DO_UNFOLD ||
            tri_position_winner(tri_game_position(session_game(m->session))) != TRI_EMPTY);
}

void add_actions(widgets *w, const model *m)
{
    IN_COLUMN (w, .gap = 6)
        for (const int *id = actions_of(m); *id != END; id += *id == NEXT_ROW)
            IN_WRAP (w, .gap = 6)
                for (; *id < NEXT_ROW; id++)
                    if (is_offered(m, *id))
                        add_wide_button(w, action_widget(m, *id));
}

/* A newcomer would not know these icons. Beside a panel or in a low window there is no room. */
static bool needs_name(const widgets *w, int id)
{
    return id == DO_LESSONS || (w->window.h > fmaxf(w->window.w, 700) &&
                                (id == DO_STORY || id == DO_UNFOLD || id == DO_REVIEW));
}

void add_action_icons(widgets *w, const model *m, bool with_menu)
{
    const int *ids = actions_of(m);
    bool has_lead = ids[1] == NEXT_ROW;
    IN_WRAP (w, .gap = 6, .grow = with_menu ? 1 : 0) {
        if (has_lead) {
            widget lead = action_widget(m, *ids);
            lead.icon = NULL;
            add_wide_button(w, lead);
        }
        for (const int *id = ids + has_lead; *id != END; id++)
            if (has_lead && needs_name(w, *id) && is_offered(m, *id)) {
                widget named = action_widget(m, *id);
                named.icon = NULL;
                add_button(w, named);
            } else if (*id != NEXT_ROW && *id != DO_LESSONS && is_offered(m, *id) &&
                       (*id != DO_NEW || !has_lead || *ids == DO_COMPUTER)) {
                add_icon_button(w, action_widget(m, *id));
            }
        if (with_menu)
            add_icon_button(w, action_widget(m, DO_MENU));
    }
}

void add_header(widgets *w, const model *m)
{
    IN_ROW (w, .gap = 2) {
        widget *name =
            add_heading(w, (pen){FONT_BOLD, 20, w->theme->text},
                        _(tri_rules_of(known_kind(session_mode(m->session)))->short_title));
        name->grow = 1;
        name->padding.x = 4;
        for (int id = DO_HELP; id <= DO_MENU; id++) {
            widget item = command_widget(m->commands, id);
            item.look = LOOK_BARE;
            add_icon_button(w, item);
        }
    }
}

/* In a column a tray must not take the height that is left. */
static widget tray_in(const widgets *w, const char *name)
{
    widget tray = choice_tray(w);
    tray.name = name;
    tray.grow = w->items[w->open].flow == FLOW_COLUMN ? 0 : 1;
    return tray;
}

void add_view_choices(widgets *w, const model *m, bool with_globe)
{
    const command_state *views = m->commands + DO_VIEW;
    bool offers[TRI_VIEW_COUNT] = {[TRI_VIEW_NORTH] = true,
                                   [TRI_VIEW_SOUTH] = true,
                                   [TRI_VIEW_BOTH] = !is_small(w),
                                   [TRI_VIEW_GLOBE] = with_globe || views[TRI_VIEW_SOUTH].hidden};
    if (m->view->stays_flat)
        return;
    WITHIN (w, tray_in(w, C_("menu", "View")))
        for (int id = 0; id < TRI_VIEW_COUNT; id++) {
            widget item = command_widget(m->commands, DO_VIEW + id);
            /* The small globe has the command, and two widgets may not share a request. */
            if (id == TRI_VIEW_GLOBE)
                item.request = command_of(DO_VIEW + id).request;
            if (offers[id] && !views[id].hidden)
                add_choice(w, item);
        }
}

void add_style_choices(widgets *w, const model *m)
{
    if (m->commands[DO_TILE].hidden)
        return;
    WITHIN (w, tray_in(w, _("Style")))
        for (int id = DO_DIAMOND; id <= DO_TILE; id++)
            if (!m->commands[id].hidden)
                add_choice(w, command_widget(m->commands, id));
}
