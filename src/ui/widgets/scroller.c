#include "widgets.h"

static const float bar_width = 12;

static float overflow(const widget *item)
{
    return fmaxf(0, item->scroller->content_height - item->box.h);
}

static float thumb_height(const widget *item)
{
    return fminf(item->box.h,
                 fmaxf(24, item->box.h * item->box.h / item->scroller->content_height));
}

void scroll_by(const widget *item, float distance)
{
    item->scroller->offset = glm_clamp(item->scroller->offset + distance, 0, overflow(item));
}

void scroll_to(const widgets *w, const widget *item)
{
    for (const widget *holder = item; holder > w->items;) {
        holder = &w->items[holder->parent];
        float top = item->box.y - holder->box.y;
        if (holder->scroller)
            scroll_by(holder, glm_clamp(0, top + item->box.h + 4 - holder->box.h, top - 4));
    }
}

void paint_scroll_bar(widgets *w, const widget *item)
{
    if (overflow(item) == 0)
        return;
    float travel = item->box.h - thumb_height(item);
    rect thumb = {item->box.x + item->box.w - 7,
                  item->box.y + travel * item->scroller->offset / overflow(item), 5,
                  thumb_height(item)};
    draw_box(&w->list, thumb, 2.5F, w->theme->disabled);
}

static void add_unseen_rows(widgets *w, int count)
{
    float height = (float)count * w->items[w->open].scroller->row_height;
    add_widget(w, (widget){.least.y = height});
}

list_rows open_list(widgets *w, widget list, int count, float row_height)
{
    scroller *s = list.scroller;
    s->count = count;
    s->row_height = row_height = fmaxf(row_height, w->for_finger ? control_height(w) : 0);
    if (s->selected >= count)
        s->selected = count - 1;
    float top = (float)s->selected * row_height;
    if (s->reveal)
        s->offset = glm_clamp(s->offset, top + row_height - s->list_height, top);
    s->reveal = false;
    s->offset = fmaxf(0, fminf(s->offset, (float)count * row_height - s->list_height));
    list.role = ROLE_LIST;
    list.grow = 1;
    list.least.y = fmaxf(list.least.y, (count > 1 ? 1.5F : 1) * row_height);
    open_widget(w, list);
    /* Orca counts the rows that it is given. More than these could flood it with changes, and
     * a dialog may keep only what its rows in sight need. */
    enum { MOST_TOLD = 64 };
    bool is_whole = w->is_heard && list.request.to != TO_DIALOG && count <= MOST_TOLD;
    int first = is_whole ? 0 : (int)(s->offset / row_height);
    int last = is_whole ? count : (int)((s->offset + s->list_height) / row_height);
    add_unseen_rows(w, first);
    return (list_rows){first - 1, first, last < count ? last : count - 1};
}

bool next_row(widgets *w, list_rows *rows)
{
    if (rows->index >= rows->first)
        close_widget(w);
    const scroller *s = w->items[w->open].scroller;
    if (++rows->index > rows->last) {
        add_unseen_rows(w, s->count - rows->index);
        close_widget(w);
        return false;
    }
    open_widget(w,
                (widget){ROLE_ROW, .on = rows->index == s->selected, .corner = 7,
                         .number = rows->index, .flow = FLOW_ROW, .gap = 8, .padding.x = bar_width,
                         .size.y = s->row_height, .least.y = s->row_height});
    return true;
}

bool scroll_bar_holds(const widget *item, vec2s at)
{
    return item->scroller && overflow(item) > 0 && at.x > item->box.x + item->box.w - bar_width;
}

void scroll_bar_drag(const widget *item, vec2s at)
{
    float thumb = thumb_height(item);
    item->scroller->offset = 0;
    scroll_by(item,
              (at.y - item->box.y - thumb / 2) / fmaxf(1, item->box.h - thumb) * overflow(item));
}

bool scroll_key(const widget *item, int code)
{
    scroller *s = item->scroller;
    float line = item->request.to ? s->row_height : 40;
    float distance = code == KEY_UP || code == KEY_DOWN             ? line
                     : code == KEY_PAGE_UP || code == KEY_PAGE_DOWN ? item->box.h - line
                     : code == KEY_HOME || code == KEY_END          ? s->content_height
                                                                    : 0;
    if (distance == 0)
        return false;
    if (code == KEY_UP || code == KEY_PAGE_UP || code == KEY_HOME)
        distance = -distance;
    if (!item->request.to) {
        scroll_by(item, distance);
    } else if (s->count > 0) {
        float row = (float)s->selected + roundf(distance / line);
        s->selected = (int)glm_clamp(row, 0, (float)(s->count - 1));
        s->reveal = true;
    }
    return true;
}

int list_row_at(const widget *item, vec2s at)
{
    const scroller *s = item->scroller;
    if (!item->request.to || scroll_bar_holds(item, at))
        return -1;
    int row = (int)((at.y - item->box.y + s->offset) / s->row_height);
    return row < s->count ? row : -1;
}
