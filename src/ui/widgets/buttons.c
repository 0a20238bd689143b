#include "widgets.h"

#include <string.h>

static const float corner = 7;

void button(widgets *w, widget item, button_look look, const char *text)
{
    sized_button(w, item, look, body_text(w).size, text);
}

void sized_button(widgets *w, widget item, button_look look, float size, const char *text)
{
    bool hovered = widget_is_hovered(w, &item);
    bool light = !item.refusal && (look == LOOK_CHOSEN || look == LOOK_PRIMARY);
    rgba face = look == LOOK_PRIMARY ? w->theme->win : w->theme->text;
    if (light && hovered && look == LOOK_PRIMARY)
        face = ink_mix(face, w->theme->text, 0.4F);
    else if (!light)
        face = hovered ? w->theme->hover : look == LOOK_BARE ? 0 : w->theme->button;
    if (hovered && same_widget(&item, &w->pressed))
        face = ink_darken(face, 0.18F);
    if (face)
        draw_box(&w->list, item.box, corner, face);
    pen style = {FONT_SANS, size,
                 item.refusal ? w->theme->disabled
                 : light      ? w->theme->window
                              : w->theme->text};
    fitted_label(w, rect_inset(item.box, 2, 0), ALIGN_CENTRE, style, text);
    draw_focus_ring(w, &item, corner);
    widgets_add(w, item);
}

float button_width(const widgets *w, const char *text)
{
    return text_width(w, body_text(w), text, SIZE_MAX) + 26;
}

/* The width of a text on two lines, if it has a space to break at. */
static float folded_width(const widgets *w, const char *text)
{
    float least = text_width(w, body_text(w), text, SIZE_MAX);
    for (const char *space = text; (space = strchr(space, ' ')) != NULL; space++)
        least = fminf(least, fmaxf(text_width(w, body_text(w), text, (size_t)(space - text)),
                                   text_width(w, body_text(w), space + 1, SIZE_MAX)));
    return least;
}

void share_row(const widgets *w, rect row, const char *const *texts, int count, rect *boxes)
{
    const float gap = 4, padding = 8;
    float room = row.w - gap * (float)(count - 1);
    bool alike = widest_text(w, body_text(w), texts, count) + padding <= room / (float)count;
    bool crowded = choices_width(w, texts, count) > 1.6F * room;
    float needed = 0;
    for (int i = 0; i < count; i++) {
        float width =
            crowded ? folded_width(w, texts[i]) : text_width(w, body_text(w), texts[i], SIZE_MAX);
        boxes[i].w = alike ? 1 : width + padding;
        needed += boxes[i].w;
    }
    for (int i = 0; i < count; i++) {
        boxes[i] = cut_left(&row, boxes[i].w * room / needed);
        cut_left(&row, gap);
    }
}

float choices_width(const widgets *w, const char *const *texts, int count)
{
    float width = 4;
    for (int i = 0; i < count; i++)
        width += text_width(w, body_text(w), texts[i], SIZE_MAX) + 18;
    return width;
}

float check_box_width(const widgets *w, const char *text)
{
    return ceilf(text_width(w, body_text(w), text, SIZE_MAX)) + 30;
}

float menu_entry_width(const widgets *w, int code, const char *text)
{
    char keys[64];
    key_name(w, code, keys, sizeof keys);
    return ceilf(text_width(w, body_text(w), text, SIZE_MAX) +
                 text_width(w, (pen){FONT_SANS, 12}, keys, SIZE_MAX)) +
           38;
}

void choices(widgets *w, widget item, const char *const *texts, const int *values, int count)
{
    int chosen = item.request.action.value;
    draw_box(&w->list, item.box, corner + 1, w->theme->button);
    rect row = rect_inset(item.box, 2, 2);
    float needed = choices_width(w, texts, count) - 4;
    float spare = fmaxf(0, row.w - needed) / (float)count;
    float share = fminf(1, row.w / needed);
    for (int i = 0; i < count; i++) {
        float width = (text_width(w, body_text(w), texts[i], SIZE_MAX) + 18) * share + spare;
        item.box = cut_left(&row, width);
        item.request.action.value = values ? values[i] : i;
        button(w, item, item.request.action.value == chosen ? LOOK_CHOSEN : LOOK_BARE, texts[i]);
    }
}

void check_box(widgets *w, widget item, bool checked, const char *text)
{
    rect row = item.box;
    rect square = rect_around(rect_centre(cut_left(&row, 22)), 20, 20);
    draw_box(&w->list, square, 5,
             checked                       ? w->theme->text
             : widget_is_hovered(w, &item) ? w->theme->hover
                                           : w->theme->button);
    if (checked)
        label(w, square, ALIGN_CENTRE, (pen){FONT_BOLD, 14, w->theme->window}, "✓");
    else
        draw_frame(&w->list, square, 5, 1, w->theme->disabled);
    cut_left(&row, 8);
    fitted_label(w, row, ALIGN_LEFT, body_text(w), text);
    draw_focus_ring(w, &item, corner);
    widgets_add(w, item);
}

void menu_entry(widgets *w, widget item, bool checked, const char *text)
{
    if (widget_is_hovered(w, &item))
        draw_box(&w->list, item.box, corner, w->theme->hover);
    bool narrow = item.box.w < 220;
    pen style = {FONT_SANS, narrow ? 13 : 14, item.refusal ? w->theme->disabled : w->theme->text};
    rect row = rect_inset(item.box, 4, 0);
    label(w, cut_left(&row, narrow ? 14 : 18), ALIGN_LEFT, style, checked ? "✓" : "");
    char keys[64];
    key_name(w, item.key, keys, sizeof keys);
    pen key_style = {FONT_SANS, style.size - 2, item.refusal ? w->theme->disabled : w->theme->dim};
    cut_right(&row, label(w, row, ALIGN_RIGHT, key_style, keys) + 4);
    fitted_label(w, row, ALIGN_LEFT, style, text);
    draw_focus_ring(w, &item, corner);
    item.key = KEY_NONE;
    item.tip = NULL;
    widgets_add(w, item);
}
