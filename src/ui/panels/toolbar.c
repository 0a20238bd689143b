#include "toolbar.h"

#include "board/view.h"
#include "count.h"

enum { MOST_GROUPS = 9, LEAST_PADDING = 5 };

typedef struct group {
    int ids[3 + TRI_VIEW_COUNT];
    int count;
    bool wide_gap; /* spare room goes before it */
} group;

typedef struct toolbar {
    group groups[MOST_GROUPS];
    int count;
    const command_state *states;
    bool narrow;
    pen style;
    float padding; /* on both sides of a label together */
    float gap;
} toolbar;

static void add_group(toolbar *t, group g)
{
    t->groups[t->count++] = g;
}

static void choose_buttons(toolbar *t, const command_state *states)
{
    group views = {{0}};
    for (int id = 0; id < TRI_VIEW_COUNT; id++) {
        bool has_room = !t->narrow || id != TRI_VIEW_UNFOLDED || states[DO_VIEW + id].on;
        if (view_kinds[id]->in_toolbar && has_room && !states[DO_VIEW + id].hidden)
            views.ids[views.count++] = DO_VIEW + id;
    }
    add_group(t, (group){{DO_NEW}, 1});
    add_group(t, (group){{DO_UNDO, DO_REDO}, 2});
    add_group(t, (group){{DO_DIAMOND, DO_HEX, DO_TILE}, 3, true});
    add_group(t, views);
    if (states[DO_FLIP].hidden ? states[DO_APRON].on
                               : !t->narrow || !states[DO_VIEW + TRI_VIEW_UNFOLDED].on)
        add_group(t, (group){{DO_APRON}, 1});
    add_group(t, (group){{DO_HINT}, 1, true});
    add_group(t, (group){{DO_HELP}, 1});
    add_group(t, (group){{DO_MENU}, 1});
}

static const char *caption(const toolbar *t, int id)
{

    return id == DO_NEW && t->narrow ? C_("game", "New") : t->states[id].label;
}

static float item_width(const widgets *w, const toolbar *t, int id)
{
    return text_width(w, t->style, caption(t, id), SIZE_MAX) + t->padding;
}

static float group_width(const widgets *w, const toolbar *t, const group *g)
{
    float width = g->count > 1 ? 4 : 0;
    for (int i = 0; i < g->count; i++)
        width += item_width(w, t, g->ids[i]);
    return width;
}

static float least_width(const widgets *w, const toolbar *t)
{
    float width = t->gap;
    for (int i = 0; i < t->count; i++)
        width +=
            group_width(w, t, &t->groups[i]) + t->gap + LEAST_PADDING * (float)t->groups[i].count;
    return width;
}

static void drop_group(toolbar *t, int id)
{
    int kept = 0;
    for (int i = 0; i < t->count; i++)
        if (t->groups[i].ids[0] != id)
            t->groups[kept++] = t->groups[i];
    t->count = kept;
}

/* Where the labels are too long, they get smaller; then buttons go that the menu also has. */
static void fit_buttons(const widgets *w, toolbar *t, float width)
{
    static const int spare[] = {DO_APRON, DO_HELP, DO_HINT, DO_NEW, DO_VIEW};
    choose_buttons(t, t->states);
    if (least_width(w, t) > width && !t->narrow) {
        *t = (toolbar){.states = t->states, .narrow = true, .style = t->style, .gap = 6};
        choose_buttons(t, t->states);
    }
    while (t->style.size > 12 && least_width(w, t) > width)
        t->style.size--;
    for (int i = 0; i < TRI_COUNT(spare) && least_width(w, t) > width; i++)
        drop_group(t, spare[i]);
}

/* Shares out the width as padding, and returns what is left over. */
static float fit_padding(const widgets *w, toolbar *t, float width)
{
    float buttons = 0;
    for (int i = 0; i < t->count; i++) {
        width -= group_width(w, t, &t->groups[i]) + t->gap;
        buttons += (float)t->groups[i].count;
    }
    width -= t->gap;
    t->padding = glm_clamp(width / buttons, LEAST_PADDING, 26);
    return fmaxf(0, width - t->padding * buttons);
}

void draw_toolbar(widgets *w, const command_state *states, rect box)
{
    toolbar t = {.narrow = box.w < 940, .states = states, .style = body_text(w)};
    t.gap = box.w < 720 ? 3 : t.narrow ? 6 : 10;
    t.style.size = box.w < 700 ? 12 : box.w < 800 ? 13 : 14;
    fit_buttons(w, &t, box.w);
    float spare = fit_padding(w, &t, box.w);
    float gaps = 0;
    for (int i = 0; i < t.count; i++)
        gaps += t.groups[i].wide_gap;
    draw_box(&w->list, box, 0, w->theme->panel);
    rect row = rect_inset(box, 0, (box.h - 34) / 2);
    for (const group *g = t.groups; g < t.groups + t.count; g++) {
        cut_left(&row, t.gap + (g->wide_gap ? spare / gaps : 0));
        rect tray = cut_left(&row, group_width(w, &t, g));
        draw_box(&w->list, tray, 8, w->theme->button);
        if (g->count > 1)
            tray = rect_inset(tray, 2, 2);
        for (int i = 0; i < g->count; i++) {
            int id = g->ids[i];
            sized_button(w, command_widget(states, id, cut_left(&tray, item_width(w, &t, id))),
                         states[id].on ? LOOK_CHOSEN : LOOK_BARE, t.style.size, caption(&t, id));
        }
    }
}

void draw_globe_buttons(widgets *w, const command_state *states, rect area)
{
    static const command_id pad[] = {DO_ZOOM_OUT,  DO_TURN_UP,     DO_ZOOM_IN,
                                     DO_TURN_LEFT, DO_RESET_GLOBE, DO_TURN_RIGHT,
                                     DO_FAR_SIDE,  DO_TURN_DOWN,   DO_FLIP};
    rect rows = globe_pad(area);
    for (int i = 0; i < TRI_COUNT(pad); i++) {
        int row = i / 3;
        rect box = rect_column(rows, i % 3, 3, 2);
        box.y += (box.w + 2) * (float)row;
        box.h = box.w;
        const char *sign = pad[i] == DO_FAR_SIDE ? "◐" : pad[i] == DO_FLIP ? "⇄" : NULL;
        command_button(w, states, pad[i], box, LOOK_PLAIN, sign);
    }
}
