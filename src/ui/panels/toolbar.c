#include "app_state.h"
#include "commands.h"
#include "count.h"

typedef struct group {
    command_id ids[4];
    int count;
    bool wide_gap; /* spare room goes before it */
} group;

static const group groups[] = {
    {{DO_NEW}, 1, false},
    {{DO_UNDO, DO_REDO}, 2, false},
    {{DO_DIAMOND, DO_HEX, DO_TILE}, 3, true},
    {{DO_NORTH, DO_SOUTH, DO_BOTH, DO_GLOBE}, 4, false},
    {{DO_HINT}, 1, true},
    {{DO_HELP}, 1, false},
    {{DO_MENU}, 1, false},
};

typedef struct spacing {
    pen style;
    bool narrow;
    float padding; /* on both sides of a label together */
    float gap;
} spacing;

static const char *caption(command_id id, spacing s)
{
    return id == DO_NEW && s.narrow ? "New" : commands[id].label;
}

static float item_width(const widgets *w, command_id id, spacing s)
{
    return text_width(w, s.style, caption(id, s), SIZE_MAX) + s.padding;
}

static float group_width(const widgets *w, const group *g, spacing s)
{
    float width = g->count > 1 ? 4 : 0;
    for (int i = 0; i < g->count; i++)
        width += item_width(w, g->ids[i], s);
    return width;
}

static float spare_room(const widgets *w, float width, spacing s)
{
    for (int i = 0; i < TRI_COUNT(groups); i++)
        width -= group_width(w, &groups[i], s) + s.gap;
    return width - s.gap;
}

void draw_toolbar(app *a, rect box)
{
    widgets *w = &a->widgets;
    spacing s = {BODY_TEXT, box.w < 800, 26, box.w < 800 ? 5 : 10};
    s.style.size = box.w < 720 ? 13 : 14;
    while (s.padding > 6 && spare_room(w, box.w, s) < 0)
        s.padding -= 0.5F;
    float spare = fmaxf(0, spare_room(w, box.w, s));
    draw_box(&w->list, box, 0, INK_PANEL);
    rect row = rect_inset(box, 0, (box.h - 34) / 2);
    for (int i = 0; i < TRI_COUNT(groups); i++) {
        const group *g = &groups[i];
        cut_left(&row, s.gap + (g->wide_gap ? spare / 2 : 0));
        rect tray = cut_left(&row, group_width(w, g, s));
        draw_box(&w->list, tray, 8, INK_BUTTON);
        if (g->count > 1)
            tray = rect_inset(tray, 2, 2);
        for (int j = 0; j < g->count; j++) {
            command_id id = g->ids[j];
            sized_button(w, command_widget(a, id, cut_left(&tray, item_width(w, id, s))),
                         command_is_checked(a, id) ? LOOK_CHOSEN : LOOK_BARE, s.style.size,
                         caption(id, s));
        }
    }
}
