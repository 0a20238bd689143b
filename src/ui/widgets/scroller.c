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

rect scroll_begin(widgets *w, widget item, float content_height)
{
    item.scroller->content_height = content_height;
    scroll_by(&item, 0);
    /* There is nothing for the keyboard to do in text that fits. */
    if (item.request.to || overflow(&item) > 0)
        widgets_add(w, item);
    draw_clip(&w->list, item.box);
    return (rect){item.box.x, item.box.y - item.scroller->offset, item.box.w - bar_width,
                  content_height};
}

void scroll_end(widgets *w, widget item)
{
    draw_unclip(&w->list);
    draw_focus_ring(w, &item, 4);
    if (overflow(&item) == 0)
        return;
    float travel = item.box.h - thumb_height(&item);
    rect thumb = {item.box.x + item.box.w - 8,
                  item.box.y + travel * item.scroller->offset / overflow(&item), 6,
                  thumb_height(&item)};
    draw_box(&w->list, thumb, 3, w->theme->disabled);
}

list_rows list_begin(widgets *w, widget item, int count, float row_height)
{
    scroller *s = item.scroller;
    s->count = count;
    s->row_height = row_height;
    if (s->selected >= count)
        s->selected = count - 1;
    float top = (float)s->selected * row_height;
    /* A list that is squeezed, by the window or by what stands beside it, keeps its selection in
     * sight. */
    if (s->reveal || item.box.h != s->list_height)
        s->offset = glm_clamp(s->offset, top + row_height - item.box.h, top);
    s->reveal = false;
    s->list_height = item.box.h;
    rect content = scroll_begin(w, item, (float)count * row_height);
    return (list_rows){item, content, (int)(s->offset / row_height) - 1};
}

bool next_row(widgets *w, list_rows *rows)
{
    const widget *item = &rows->item;
    const scroller *s = item->scroller;
    int i = ++rows->index;
    rect box = {rows->content.x, rows->content.y + (float)i * s->row_height,
                overflow(item) > 0 ? rows->content.w : item->box.w, s->row_height};
    if (i >= s->count || box.y > item->box.y + item->box.h) {
        scroll_end(w, *item);
        return false;
    }
    if (i == s->selected || (widget_is_hovered(w, item) && i == list_row_at(item, w->mouse)))
        draw_box(&w->list, box, 5, i == s->selected ? w->theme->hover : w->theme->button);
    rows->box = rect_inset(box, 8, 0);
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
