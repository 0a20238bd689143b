#include "lecture_controls.h"

#include "count.h"
#include "panels/controls.h"

static pen button_text(const widgets *w)
{
    return (pen){FONT_SANS, fmaxf(14, roundf(0.6F * lecture_text_size(w))), w->theme->text};
}

/* A phone has room only for the icon. */
static void add_named(widgets *w, widget item, const char *icon)
{
    item.style = button_text(w);
    item.icon = is_small(w) ? icon : NULL;
    (item.icon ? add_icon_button : add_button)(w, item);
}

void add_chapters_button(widgets *w, const model *m)
{
    add_named(w, session_widget(m->session, (action){THEOREM_OPEN}, _("Chapters")), ICON_LEARN);
}

void add_exits(widgets *w, const model *m)
{
    widget leave = {.name = _("Leave"),
                    .request = {TO_SESSION, {ACT_ENTER, 0, MODE_GAME}},
                    .tip = _("Back to your game, as it was")};
    add_named(w, leave, ICON_CLOSE);
    add_icon_button(w, command_widget(m->commands, DO_MENU));
}

void add_steps(widgets *w, const model *m, bool is_wide)
{
    const chapter *ch = open_chapter_of(m);
    widget back = session_widget(m->session, (action){ACT_STEP, -1}, _("Back"));
    widget next = session_widget(m->session, (action){ACT_STEP, 1}, _("Next"));
    back.tip = _("One step back");
    back.key = KEY_LEFT;
    next.tip = ch->step + 1 < ch->step_count ? _("One step on") : _("On to the next chapter");
    next.key = KEY_RIGHT;
    /* A presenter's remote control sends these. */
    back.claimed_key = KEY_PAGE_UP;
    next.claimed_key = KEY_PAGE_DOWN;
    next.look = LOOK_PRIMARY;
    back.style = next.style = button_text(w);
    back.grow = next.grow = is_wide ? 0 : 1;
    add_button(w, back);
    widget *count = add_text(w, (pen){FONT_SANS, button_text(w).size, w->theme->dim},
                             tree_text(w, "%d / %d", ch->step + 1, ch->step_count));
    count->align = ALIGN_CENTRE;
    count->least.x = 4.2F * button_text(w).size;
    add_button(w, next);
}

typedef struct tool_button {
    int tool, value;
    const char *name, *icon;
    int key;
} tool_button;

static void add_icon_tools(widgets *w, const model *m)
{
    static const tool_button buttons[] = {
        {THEOREM_NUDGE, NUDGE_LEFT, N_("Move it left"), ICON_BACK, SHIFT | KEY_LEFT},
        {THEOREM_NUDGE, NUDGE_UP, N_("Move it up"), ICON_LESS, SHIFT | KEY_UP},
        {THEOREM_NUDGE, NUDGE_DOWN, N_("Move it down"), ICON_MORE, SHIFT | KEY_DOWN},
        {THEOREM_NUDGE, NUDGE_RIGHT, N_("Move it right"), ICON_FORWARD, SHIFT | KEY_RIGHT},
        {THEOREM_REFINE, -1, N_("A coarser board"), ICON_MINUS, '-'},
        {THEOREM_REFINE, 1, N_("A finer board"), ICON_NEW, '+'}};
    for (const tool_button *b = buttons; b < buttons + TRI_COUNT(buttons); b++) {
        widget item = session_widget(m->session, (action){b->tool, b->value}, _(b->name));
        item.icon = b->icon;
        item.tip = item.name;
        item.key = item.claimed_key = b->key;
        if (open_chapter_of(m)->tools & TOOL(b->tool))
            add_icon_button(w, item);
    }
}

static void add_tool(widgets *w, const model *m, int tool, widget looks)
{
    widget item = session_widget(m->session, (action){tool}, looks.name);
    item.tip = looks.tip;
    item.key = item.claimed_key = looks.key;
    if (open_chapter_of(m)->tools & TOOL(tool))
        add_named(w, item, looks.icon);
}

void add_tools(widgets *w, const model *m)
{
    const chapter *ch = open_chapter_of(m);
    if (ch->held)
        add_tool(w, m, THEOREM_SWITCH,
                 (widget){.name = _(ch->held),
                          .tip = _("Choose what the arrows move"),
                          .key = ' ',
                          .icon = ICON_REDO});
    add_icon_tools(w, m);
    if (ch->tools & TOOL(THEOREM_STYLE)) {
        add_view_choices(w, m, true);
        if (!is_small(w))
            add_style_choices(w, m);
    }
    add_tool(w, m, THEOREM_FILL,
             (widget){.name = _("Fill again"),
                      .tip = _("The same step on another random board"),
                      .icon = ICON_REMATCH});
    add_tool(w, m, THEOREM_UNDO, (widget){.name = _("Undo")});
    add_tool(w, m, THEOREM_AGAIN,
             (widget){.name = C_("start the step over", "Again"),
                      .icon = ch->tools & MOVING_TOOLS ? ICON_REMATCH : NULL});
}

static void add_card(widgets *w, const session *s, int index)
{
    float size = lecture_text_size(w);
    widget card = session_widget(s, (action){THEOREM_OPEN, index + 1}, chapter_title(index));
    card.role = ROLE_BUTTON;
    card.flow = FLOW_ROW;
    card.corner = 14;
    card.gap = size;
    card.padding = v2(size, 0.5F * size);
    card.size = v2(1, 1);
    card.grow = 1;
    card.claimed_key = index == 0 ? KEY_PAGE_DOWN : KEY_NONE;
    WITHIN (w, card) {
        add_text(w, (pen){FONT_BOLD, 2.4F * size, w->theme->win}, tree_text(w, "%d", index + 1));
        IN_COLUMN (w, .gap = 4, .size.x = 1, .grow = 1) {
            add_space(w);
            add_text(w, (pen){FONT_BOLD, roundf(1.3F * size), w->theme->text},
                     chapter_title(index));
            add_text(w, (pen){FONT_SANS, size, w->theme->dim}, chapter_summary(index));
            add_space(w);
        }
    }
}

void add_chapter_list(widgets *w, const screen *s)
{
    int columns = w->window.w > 1.1F * w->window.h && !is_small(w) ? 2 : 1;
    float gap = 0.6F * lecture_text_size(w);
    widget body = passage_body(s->panel, -1);
    body.gap = gap;
    body.padding = v2(4, 4);
    WITHIN (w, body)
        for (int first = 0; first < CHAPTER_COUNT; first += columns)
            IN_ROW (w, .gap = gap, .size.y = 1, .grow = 1)
                for (int i = first; i < first + columns && i < CHAPTER_COUNT; i++)
                    add_card(w, s->model->session, i);
}
