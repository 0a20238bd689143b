/* The menu: a row of groups, the commands of one of them, and those that belong to none. */
#include "count.h"
#include "dialog.h"

enum { GAP = COMMAND_COUNT, END, LONGEST = 20 };

static const struct {
    const char *title;
    int entries[LONGEST];
} groups[] = {
    {N_("Game"),
     {DO_NEW, DO_REMATCH, DO_PLAYERS, DO_PEOPLE, DO_ENGINES, DO_HANDICAP_REMATCH, GAP, DO_SWAP,
      DO_RESIGN, DO_MOVE_NOW, DO_PAUSE, DO_DROP_CLOCK, GAP, DO_COMMENT, DO_INFORMATION, END}},
    {N_("File"),
     {DO_OPEN, DO_GAMES, DO_SAVE, DO_SAVE_AS, GAP, DO_COPY, DO_COPY_LINK, DO_PASTE, GAP, DO_EXPORT,
      END}},
    {NC_("menu", "View"),
     {DO_VIEW + TRI_VIEW_BOTH, DO_VIEW + TRI_VIEW_GLOBE, DO_UNFOLD, DO_FLIP, DO_APRON, GAP,
      DO_TURN_BOARD, DO_ZOOM_IN, DO_ZOOM_OUT, DO_RESET_GLOBE, GAP, DO_MOVE_LIST, DO_BOARD_ONLY,
      DO_FULL_SCREEN, END}},
    {N_("Learn"),
     {DO_LESSONS, DO_PUZZLES, DO_RATED, GAP, DO_COACH, DO_EXPLORE, DO_THEOREMS, GAP, DO_HINT,
      DO_ANALYSE, DO_FAIRNESS, DO_REVIEW, DO_STORY, END}},
    {NC_("menu: games between two machines", "Friend"),
     {DO_FRIEND, GAP, DO_INVITE, DO_CHAT, DO_CALL_OFF, DO_LEAVE, END}},
};

typedef struct menu {
    dialog dialog;
    int group;
    bool is_keyed; /* an arrow has chosen the group since the last frame */
} menu;

static bool is_offered(const model *m, int group)
{
    bool has_entry = false;
    for (const int *id = groups[group].entries; *id != END; id++)
        has_entry |= *id != GAP && !m->commands[*id].hidden;
    return has_entry;
}

static request respond(dialog *d, const model *m, action act)
{
    menu *self = (menu *)d;
    int step = act.value == KEY_LEFT ? TRI_COUNT(groups) - 1 : 1;
    if (act.kind == DIALOG_CONTROL)
        self->group = act.value;
    if (act.kind == DIALOG_ARROW)
        do
            self->group = (self->group + step) % TRI_COUNT(groups);
        while (!is_offered(m, self->group));
    self->is_keyed = act.kind == DIALOG_ARROW;
    d->body.offset = 0;
    return NO_REQUEST;
}

static void add_rule(widgets *w)
{
    IN_COLUMN (w, .padding = {{8, 4}})
        add_widget(w, (widget){.ground = w->theme->hover, .least.y = 1});
}

/* A rule stands only between entries that show. */
static void add_entries(widgets *w, const model *m, const int *ids)
{
    bool has_entry = false;
    bool needs_rule = false;
    for (const int *id = ids; *id != END; id++) {
        needs_rule |= *id == GAP;
        if (*id == GAP || m->commands[*id].hidden)
            continue;
        if (needs_rule && has_entry)
            add_rule(w);
        add_menu_entry(w, command_widget(m->commands, *id));
        has_entry = true;
        needs_rule = false;
    }
}

/* Only the open group takes the focus, so that Down goes straight to its commands. */
static void add_groups(menu *self, widgets *w, const model *m)
{
    WITHIN (w, choice_tray(w))
        for (int group = 0; group < TRI_COUNT(groups); group++) {
            widget item = control(DIALOG_CONTROL, group, _(groups[group].title));
            item.on = group == self->group;
            item.mouse_only = !item.on;
            if (item.on && self->is_keyed) {
                w->focus = item;
                w->focus_shown = true;
            }
            if (is_offered(m, group))
                add_choice(w, item);
        }
    self->is_keyed = false;
}

static void build(dialog *d, widgets *w, const model *m)
{
    static const int others[] = {DO_SETTINGS, DO_HELP, DO_QUIT};
    menu *self = (menu *)d;
    WITHIN (w, ((widget){.flow = FLOW_STACK, .padding = glms_vec2_fill(is_small(w) ? 6 : 10)}))
        IN_COLUMN (w, .role = ROLE_MENU, .name = _("Menu"), .ground = w->theme->panel,
                   .edge = w->theme->hover, .corner = 14, .gap = 6, .padding.y = 10, .size.x = 380,
                   .hugs = true, .anchor = {{1, -1}}, .placed = &d->box) {
            IN_COLUMN (w, .padding.x = 10)
                add_groups(self, w, m);
            IN_COLUMN (w, .scroller = &d->body, .padding = {{12, 2}})
                add_entries(w, m, groups[self->group].entries);
            IN_WRAP (w, .gap = 6, .padding.x = 10) {
                for (int i = 0; i < TRI_COUNT(others); i++) {
                    widget item = command_widget(m->commands, others[i]);
                    item.icon = NULL;
                    if (!m->commands[others[i]].hidden)
                        add_wide_button(w, item);
                }
                add_icon_button(w, (widget){.name = _("Close"),
                                            .request = {TO_DIALOG, {DIALOG_CLOSE}},
                                            .icon = ICON_CLOSE});
            }
        }
}

const dialog_kind menu_dialog = {sizeof(menu), .build = build, respond, .key = KEY_F10,
                                 .is_menu = true};
