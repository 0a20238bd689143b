#include "widgets.h"

bool is_widget(const widget *item)
{
    return item->request.to || item->field || item->scroller;
}

bool same_widget(const widget *a, const widget *b)
{
    const action *one = &a->request.action;
    const action *other = &b->request.action;
    return is_widget(a) && a->request.to == b->request.to && one->kind == other->kind &&
           one->value == other->value && one->mode == other->mode && one->node == other->node &&
           a->field == b->field && a->scroller == b->scroller && a->mouse_only == b->mouse_only;
}

/* There is nothing to do in a text that fits its box. */
bool is_reachable(const widget *item)
{
    return !item->covered && !item->dropped &&
           (item->request.to || item->field || item->overflows || item->drag);
}

static bool is_under(const widget *item, vec2s at)
{
    return is_reachable(item) && !is_board(item) && rect_holds(item->box, at) &&
           rect_holds(item->sight, at);
}

const widget *widget_at(const widgets *w, vec2s at)
{
    for (int i = w->count - 1; i >= 0; i--)
        if (is_under(&w->items[i], at))
            return &w->items[i];
    return NULL;
}

const widget *widget_scroller_at(const widgets *w, vec2s at)
{
    for (int i = w->count - 1; i >= 0; i--)
        if (w->items[i].overflows && is_under(&w->items[i], at))
            return &w->items[i];
    return NULL;
}

const widget *widget_focused(const widgets *w)
{
    for (int i = 0; i < w->count; i++)
        if (is_reachable(&w->items[i]) && same_widget(&w->items[i], &w->focus))
            return &w->items[i];
    return NULL;
}

bool widget_is_hovered(const widgets *w, const widget *item)
{
    return !item->refusal && is_under(item, w->mouse) && widget_at(w, w->mouse) == item;
}

void widgets_give_focus(widgets *w, const widget *item)
{
    w->focus = *item;
    w->focus_shown = true;
    scroll_to(w, item);
    if (item->field && !item->field->many_lines)
        item->field->all_selected = true;
}

const widget *widget_board(const widgets *w)
{
    for (int i = 0; i < w->count; i++)
        if (is_board(&w->items[i]) && is_reachable(&w->items[i]))
            return &w->items[i];
    return NULL;
}

const widget *widget_urgent(const widgets *w)
{
    for (int i = 0; i < w->count; i++)
        if (w->items[i].is_urgent && is_reachable(&w->items[i]))
            return &w->items[i];
    return NULL;
}

/* The order is the tree's, but for the urgent widgets, which follow the board. */
static long long tab_place(const widgets *w, const widget *board, const widget *item)
{
    long long index = item - w->items;
    return item->is_urgent && board ? (long long)(board - w->items) * w->count + index
                                    : index * w->count;
}

/* A disabled widget takes the focus too, so that the keyboard can learn why it is disabled. The
 * first Tab goes to what is urgent, or else to the board, wherever that stands. */
void widgets_move_focus(widgets *w, int step)
{
    const widget *focused = widget_focused(w);
    const widget *board = widget_board(w);
    const widget *first = widget_urgent(w) ? widget_urgent(w) : board;
    const widget *next = NULL;
    long long round = (long long)w->count * w->count;
    long long from = focused             ? tab_place(w, board, focused)
                     : first && step > 0 ? tab_place(w, board, first) - 1
                                         : 0;
    long long least = round;
    for (int i = 0; i < w->count; i++) {
        const widget *item = &w->items[i];
        long long ahead = (step * (tab_place(w, board, item) - from) - 1 + round) % round;
        if (is_reachable(item) && !item->mouse_only && ahead < least) {
            least = ahead;
            next = item;
        }
    }
    if (next)
        widgets_give_focus(w, next);
}

void widgets_move_focus_towards(widgets *w, vec2s way)
{
    const widget *focused = widget_focused(w);
    if (!focused) {
        widgets_move_focus(w, way.x + way.y > 0 ? 1 : -1);
        return;
    }
    const widget *best = focused;
    float least = INFINITY;
    for (int i = 0; i < w->count; i++) {
        const widget *item = &w->items[i];
        vec2s offset = glms_vec2_sub(rect_centre(item->box), rect_centre(focused->box));
        float ahead = glms_vec2_dot(offset, way);
        float aside = fabsf(glms_vec2_cross(offset, way));
        float cost = ahead + aside * (way.x != 0 ? 8 : 0.25F);
        if (is_reachable(item) && !item->mouse_only && !item->scroller && ahead > 4 &&
            cost < least) {
            least = cost;
            best = item;
        }
    }
    widgets_give_focus(w, best);
}
