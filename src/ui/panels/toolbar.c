#include "toolbar.h"

#include "board/view.h"
#include "count.h"

typedef struct group {
    int ids[3 + TRI_VIEW_COUNT];
    int count;
    bool wide_gap; /* spare room goes before it */
} group;

/* The one with no buttons stands for the views. */
static const group groups[] = {
    {{DO_NEW}, 1, false},  {{DO_UNDO, DO_REDO}, 2, false}, {{DO_DIAMOND, DO_HEX, DO_TILE}, 3, true},
    {{0}, 0, false},       {{DO_HINT}, 1, true},           {{DO_HELP}, 1, false},
    {{DO_MENU}, 1, false},
};

static group group_at(int index)
{
    group g = groups[index];
    for (int id = 0; id < TRI_VIEW_COUNT && groups[index].count == 0; id++)
        if (view_kinds[id]->in_toolbar)
            g.ids[g.count++] = DO_VIEW + id;
    return g;
}

typedef struct spacing {
    pen style;
    bool narrow;
    float padding; /* on both sides of a label together */
    float gap;
} spacing;

static const char *caption(int id, spacing s)
{
    return id == DO_NEW && s.narrow ? "New" : command_of(id).label;
}

static float item_width(const widgets *w, int id, spacing s)
{
    return text_width(w, s.style, caption(id, s), SIZE_MAX) + s.padding;
}

static float group_width(const widgets *w, group g, spacing s)
{
    float width = g.count > 1 ? 4 : 0;
    for (int i = 0; i < g.count; i++)
        width += item_width(w, g.ids[i], s);
    return width;
}

static float spare_room(const widgets *w, float width, spacing s)
{
    for (int i = 0; i < TRI_COUNT(groups); i++)
        width -= group_width(w, group_at(i), s) + s.gap;
    return width - s.gap;
}

void draw_toolbar(widgets *w, const command_state *states, rect box)
{
    spacing s = {body_text(w), box.w < 800, 26, box.w < 800 ? 5 : 10};
    s.style.size = box.w < 720 ? 13 : 14;
    while (s.padding > 6 && spare_room(w, box.w, s) < 0)
        s.padding -= 0.5F;
    float spare = fmaxf(0, spare_room(w, box.w, s));
    draw_box(&w->list, box, 0, w->theme->panel);
    rect row = rect_inset(box, 0, (box.h - 34) / 2);
    for (int i = 0; i < TRI_COUNT(groups); i++) {
        group g = group_at(i);
        cut_left(&row, s.gap + (g.wide_gap ? spare / 2 : 0));
        rect tray = cut_left(&row, group_width(w, g, s));
        draw_box(&w->list, tray, 8, w->theme->button);
        if (g.count > 1)
            tray = rect_inset(tray, 2, 2);
        for (int j = 0; j < g.count; j++) {
            int id = g.ids[j];
            sized_button(w, command_widget(states, id, cut_left(&tray, item_width(w, id, s))),
                         states[id].on ? LOOK_CHOSEN : LOOK_BARE, s.style.size, caption(id, s));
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
