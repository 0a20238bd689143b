/* Paints the tree as it has been laid out. */
#include "widgets.h"

static bool is_lit(const widget *item)
{
    return !item->refusal && (item->role == ROLE_BUTTON || item->role == ROLE_CHOICE) &&
           (item->on || item->look == LOOK_PRIMARY);
}

static bool is_row_hovered(const widgets *w, const widget *row)
{
    return widget_is_hovered(w, &w->items[row->parent]) && rect_holds(row->box, w->mouse);
}

static rgba face_of(const widgets *w, const widget *item)
{
    const theme *t = w->theme;
    if (item->role == ROLE_ROW)
        return item->on ? t->hover : is_row_hovered(w, item) ? t->button : 0;
    bool hovered = item->request.to && !item->scroller && widget_is_hovered(w, item);
    rgba face = item->role == ROLE_BUTTON && item->look != LOOK_BARE ? t->button : item->ground;
    if (is_lit(item))
        face = ink_mix(item->on ? t->text : t->win, t->text, hovered ? 0.3F : 0);
    else if (hovered)
        face = item->ground ? ink_mix(item->ground, t->hover, 0.35F) : t->hover;
    return hovered && same_widget(item, &w->pressed) ? ink_darken(face, 0.18F) : face;
}

/* What a control holds takes its ink from the control. */
static rgba ink_of(const widgets *w, const widget *item)
{
    const widget *control = item;
    while (control > w->items && control->role < ROLE_BUTTON)
        control = &w->items[control->parent];
    return control->refusal  ? w->theme->disabled
           : is_lit(control) ? w->theme->window
                             : item->style.ink;
}

static void paint_text(widgets *w, const widget *item)
{
    pen style = {item->style.face, item->style.size, ink_of(w, item)};
    rect box = rect_inset(item->box, item->padding.x, (item->box.h - item->high.y) / 2);
    if (item->role == ROLE_PICTURE)
        draw_text(&w->list, rect_centre(box), ALIGN_CENTRE, style, item->icon);
    else if (item->may_cut)
        label(w, box, item->align, style, item->name);
    else
        aligned_paragraph(w, rect_inset(box, 0, item->padding.y), item->align, style, item->name);
}

static bool has_outline(const widget *item)
{
    return item->role == ROLE_BUTTON || item->role == ROLE_CHOICE || item->role == ROLE_FIELD ||
           item->role == ROLE_DIALOG || item->role == ROLE_MENU ||
           (item->role == ROLE_ROW && item->on);
}

static void paint_widget(widgets *w, const widget *item)
{
    rgba face = face_of(w, item);
    if (face)
        draw_box(&w->list, item->box, item->corner, face);
    if (has_outline(item) && w->theme->outline)
        draw_frame(&w->list, item->box, item->corner, 1, w->theme->outline);
    else if (item->edge)
        draw_frame(&w->list, item->box, item->corner, item->edge == w->theme->win ? 2 : 1,
                   item->edge);
    if (is_text(item) || (item->role == ROLE_PICTURE && item->icon))
        paint_text(w, item);
}

static void clip_to(widgets *w, rect sight)
{
    draw_clip(&w->list, rect_contains(sight, w->window) ? (rect){0} : sight);
}

/* A painter knows nothing of scrolling, so its own clips are cut to what is in sight. */
static void paint_picture(widgets *w, const widget *item)
{
    int first = w->list.shape_count;
    item->paint(w, item);
    if (rect_contains(item->sight, w->window))
        return;
    for (shape *s = w->list.shapes + first; s < w->list.shapes + w->list.shape_count; s++)
        if (s->kind == SHAPE_CLIP)
            s->box = rect_overlap(s->box, item->sight) > 0 ? rect_meet(s->box, item->sight)
                                                           : item->sight;
}

void widgets_paint(widgets *w)
{
    rect clip = w->window;
    draw_clear(&w->list);
    w->caret = (rect){0};
    for (int i = 0, count = w->count; i < count; i++) {
        if (w->items[i].dropped || rect_overlap(w->items[i].box, w->items[i].sight) == 0)
            continue;
        /* A painter may add spots, and so move the widgets. */
        widget item = w->items[i];
        if (!rect_contains(clip, item.sight) || !rect_contains(item.sight, clip))
            clip_to(w, clip = item.sight);
        paint_widget(w, &w->items[i]);
        if (item.paint)
            paint_picture(w, &item);
        if (item.scroller)
            paint_scroll_bar(w, &item);
        if (is_reachable(&item) && same_widget(&item, &w->focus) && !is_board(&item) &&
            (w->focus_shown || item.field))
            draw_frame(&w->list, rect_inset(item.box, -2, -2), item.corner + 2, 2, w->theme->focus);
    }
    draw_unclip(&w->list);
    draw_tooltip(w);
}
