/* What a widget says of itself: its key, its purpose, or why it is disabled. */
#include "widgets.h"

#include "c_string.h"

#include <stdio.h>

#ifdef __APPLE__
#define CTRL_NAME "Cmd+"
#else
#define CTRL_NAME "Ctrl+"
#endif

void key_name(int code, char *name, size_t capacity)
{
    static const char *const special[] = {
        "Enter", "Esc",  "Tab", "Backspace", "Delete",    "Left", "Right", "Up",
        "Down",  "Home", "End", "Page Up",   "Page Down", "F1",   "F10",   "F11"};
    int plain = code & ~(CTRL | SHIFT);
    char letter[] = {tri_upper((char)plain), '\0'};
    const char *base = plain >= KEY_ENTER ? special[plain - KEY_ENTER]
                       : plain == ' '     ? "Space"
                       : plain == '+'     ? "plus"
                       : plain == '-'     ? "minus"
                                          : letter;
    snprintf(name, capacity, "%s%s%s", code & CTRL ? CTRL_NAME : "", code & SHIFT ? "Shift+" : "",
             base);
}

/* It shows at once, because a delay would need a timer, and the window sleeps when idle. */
void draw_tooltip(widgets *w)
{
    const widget *item = w->focus_shown ? widget_focused(w) : NULL;
    if (!item && !w->mouse_rests)
        item = widget_at(w, w->mouse);
    const char *tip = !item ? NULL : item->refusal ? item->refusal : item->tip;
    if (!tip)
        return;
    char keys[32];
    key_name(item->refusal ? KEY_NONE : item->key, keys, sizeof keys);
    pen style = {FONT_SANS, 13, w->theme->text};
    float key_width = *keys ? text_width(w, style, keys, SIZE_MAX) + 12 : 0;
    float width = fminf(text_width(w, style, tip, SIZE_MAX), 380);
    float height = paragraph_height(w, width, style, tip) + 10;
    rect box = {0, item->box.y + item->box.h + 6, width + key_width + 20, height};
    box.x = glm_clamp(rect_centre(item->box).x - box.w / 2, 4, w->window.w - box.w - 4);
    if (box.y + box.h > w->window.h)
        box.y = item->box.y - box.h - 6;
    draw_box(&w->list, box, 6, ink_darken(w->theme->window, w->theme == &dark_theme ? 0.45F : 0));
    draw_frame(&w->list, box, 6, 1, w->theme->hover);
    rect inside = rect_inset(box, 10, 5);
    paragraph(w, cut_left(&inside, width), style, tip);
    label(w, inside, ALIGN_RIGHT, small_text(w), keys);
}
