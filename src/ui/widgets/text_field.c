/* Text fields. The caret does not blink, so that an open dialog costs no wake-ups. */
#include "widgets.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_TYPED = 1 << 20 };

static rect text_area(rect box, const field *f)
{
    return rect_inset(box, 8, f->many_lines ? 6 : (box.h - line_height((pen){FONT_SANS, 14})) / 2);
}

static float wrap_width(rect box, const field *f)
{
    return f->many_lines ? text_area(box, f).w : INFINITY;
}

/* One of the field's lines, as it is wrapped. */
typedef struct line {
    const char *text;
    size_t start, length;
    float y; /* of its top, from the top of the text */
} line;

/* The line that holds `offset` or reaches below `y`, whichever comes first; or the last. */
static line find_line(const widgets *w, rect box, const field *f, size_t offset, float y)
{
    line found = {tri_buffer_text(&f->text)};
    for (size_t next;; found.start += next, found.text += next) {
        found.length = text_break(w, body_text(w), found.text, wrap_width(box, f), &next);
        if (offset < found.start + next || y < found.y + line_height(body_text(w)) ||
            (next == found.length && !found.text[next]))
            return found;
        found.y += line_height(body_text(w));
    }
}

static float caret_x(const widgets *w, line on, size_t offset)
{
    return w->host->caret_x(w->host->painter, body_text(w), on.text, on.length, offset - on.start);
}

/* Where the caret is, from the top left of the text. */
static vec2s caret_place(const widgets *w, rect box, const field *f)
{
    line on = find_line(w, box, f, f->caret, INFINITY);
    return v2(caret_x(w, on, f->caret), on.y);
}

static size_t offset_at(const widgets *w, rect box, const field *f, vec2s place)
{
    line on = find_line(w, box, f, SIZE_MAX, place.y);
    return on.start +
           w->host->offset_at(w->host->painter, body_text(w), on.text, on.length, place.x);
}

void field_set(field *f, const char *text)
{
    set_text(&f->text, text);
    f->caret = f->text.length;
    f->composing = 0;
    f->trouble.message[0] = '\0';
    f->all_selected = !f->many_lines;
    f->scroll = v2(0, 0);
}

static void underline_composition(widgets *w, const field *f, line on, rect place)
{
    size_t from = f->caret - f->composing;
    size_t end = on.start + on.length;
    if (f->composing == 0 || from >= end || f->caret <= on.start)
        return;
    float a = caret_x(w, on, from > on.start ? from : on.start);
    float b = caret_x(w, on, f->caret < end ? f->caret : end);
    rect under = {place.x + fminf(a, b), place.y + place.h - 1, fabsf(b - a), 1};
    draw_box(&w->list, under, 0, w->theme->text);
}

static void draw_lines(widgets *w, rect box, const field *f, vec2s origin, bool selected)
{
    float height = line_height(body_text(w));
    const char *text = tri_buffer_text(&f->text);
    for (size_t next = 0; *text && origin.y < box.y + box.h; text += next) {
        size_t length = text_break(w, body_text(w), text, wrap_width(box, f), &next);
        if (origin.y + height > box.y) {
            rect part = {origin.x, origin.y, text_width(w, body_text(w), text, length), height};
            if (selected)
                draw_box(&w->list, part, 2, ink_mix(w->theme->window, w->theme->focus, 0.38F));
            draw_text_part(&w->list, v2(part.x, part.y + height / 2), ALIGN_LEFT, body_text(w),
                           text, length);
            underline_composition(w, f, (line){text, (size_t)(text - f->text.bytes), length}, part);
        }
        origin.y += height;
    }
}

static void paint_field(widgets *w, const widget *self)
{
    rect box = self->box;
    field *f = self->field;
    bool focused = same_widget(self, &w->focus);
    rect area = text_area(box, f);
    vec2s caret = focused ? caret_place(w, box, f) : v2(0, 0);
    float height = line_height(body_text(w));
    f->scroll.x = fmaxf(0, glm_clamp(f->scroll.x, caret.x - area.w, caret.x - 20));
    f->scroll.y = fmaxf(0, glm_clamp(f->scroll.y, caret.y + height - area.h, caret.y));
    vec2s origin = v2(area.x - f->scroll.x, area.y - f->scroll.y);
    draw_clip(&w->list, rect_inset(box, 4, 2));
    if (f->text.length == 0)
        label(w, (rect){area.x + 3, area.y, area.w, height}, ALIGN_LEFT,
              (pen){FONT_SANS, 14, w->theme->disabled}, self->data);
    draw_lines(w, box, f, origin, focused && f->all_selected);
    if (focused) {
        w->caret = (rect){origin.x + caret.x, origin.y + caret.y, 1.5F, height};
        draw_box(&w->list, w->caret, 0, w->theme->text);
    }
    if (focused && f->trouble.message[0]) {
        rect strip = {area.x, area.y + area.h - height, area.w, height};
        draw_box(&w->list, rect_inset(strip, -4, -4), 0, w->theme->hover);
        label(w, strip, ALIGN_LEFT, body_text(w), f->trouble.message);
    }
    draw_unclip(&w->list);
}

widget *add_field(widgets *w, field *f, const char *name, const char *placeholder)
{
    float wide = ceilf(text_width(w, body_text(w), placeholder, SIZE_MAX)) + 20;
    return add_widget(w, (widget){ROLE_FIELD, name, .field = f, .ground = w->theme->window,
                                  .edge = w->theme->hover, .corner = 8, .paint = paint_field,
                                  .data = placeholder, .size = {{fmaxf(wide, 120), 0}},
                                  .least = {{64, control_height(w)}}});
}

static void erase(field *f, size_t from, size_t to)
{
    if (f->all_selected) {
        from = 0;
        to = f->text.length;
    }
    splice_text(&f->text, from, to - from, "", 0);
    f->caret = from;
    f->composing = 0;
    f->all_selected = false;
}

void field_type(field *f, const char *text)
{
    erase(f, f->caret - f->composing, f->caret);
    tri_buffer clean = {0};
    for (size_t at = 0; text[at];) {
        if (f->text.length + clean.length >= MOST_TYPED) {
            tri_set_error(&f->trouble, _("The rest was left out: a field takes %d MB"),
                          MOST_TYPED >> 20);
            break;
        }
        size_t start = at;
        uint32_t code = tri_next_character(text, &at);
        if (code == '\t' || (code == '\n' && !f->many_lines && text[at]))
            tri_buffer_print(&clean, " ");
        else if ((code >= ' ' && code != TRI_REPLACEMENT) || (code == '\n' && f->many_lines))
            tri_buffer_add_bytes(&clean, text + start, at - start);
    }
    splice_text(&f->text, f->caret, 0, tri_buffer_text(&clean), clean.length);
    f->caret += clean.length;
    tri_buffer_free(&clean);
}

void field_compose(field *f, const char *text)
{
    size_t start = f->all_selected ? 0 : f->caret - f->composing;
    bool changes = text && (*text || f->composing > 0);
    if (changes)
        field_type(f, text);
    f->composing = changes ? f->caret - start : 0;
}

static bool clipboard_key(const host *h, field *f, int code)
{
    if (code == (CTRL | 'v')) {
        char *text = h->get_clipboard(h->context, &f->trouble);
        if (text)
            field_type(f, text);
        else
            tri_set_error(&f->trouble, _("Nothing was pasted. %s"), f->trouble.message);
        free(text);
    } else if (code == (CTRL | 'c') || code == (CTRL | 'x')) {
        if (h->set_clipboard(h->context, &(clipping){tri_buffer_text(&f->text)}, &f->trouble) &&
            code == (CTRL | 'x'))
            erase(f, f->caret, f->caret);
    } else if (code == (CTRL | 'a')) {
        f->all_selected = true;
    } else {
        return false;
    }
    return true;
}

static bool caret_key(const widgets *w, const widget *item, int code)
{
    field *f = item->field;
    const char *text = tri_buffer_text(&f->text);
    line on = find_line(w, item->box, f, f->caret, INFINITY);
    bool from_right = caret_x(w, on, on.start) > caret_x(w, on, on.start + on.length);
    if (code == (from_right ? KEY_RIGHT : KEY_LEFT)) {
        f->caret = f->all_selected ? 0 : tri_previous_character(text, f->caret);
    } else if (code == KEY_LEFT || code == KEY_RIGHT) {
        if (text[f->caret])
            tri_next_character(text, &f->caret);
    } else if (code == KEY_HOME || code == KEY_END) {
        f->caret = on.start + (code == KEY_END ? on.length : 0);
    } else if (f->many_lines && (code == KEY_UP || code == KEY_DOWN)) {
        float y = on.y + line_height(body_text(w)) * (code == KEY_UP ? -1.0F : 1.0F);
        f->caret = offset_at(w, item->box, f, v2(caret_x(w, on, f->caret), y));
    } else {
        return false;
    }
    f->all_selected = false;
    return true;
}

bool field_key(const widgets *w, const widget *item, int code)
{
    field *f = item->field;
    const char *text = tri_buffer_text(&f->text);
    int plain = code & ~SHIFT;
    if (code != KEY_NONE) {
        f->composing = 0;
        f->trouble.message[0] = '\0';
    }
    if (plain == KEY_BACKSPACE) {
        erase(f, tri_previous_character(text, f->caret), f->caret);
    } else if (plain == KEY_DELETE) {
        size_t after = f->caret;
        if (text[after])
            tri_next_character(text, &after);
        erase(f, f->caret, after);
    } else if (plain == KEY_ENTER && f->many_lines) {
        field_type(f, "\n");
    } else {
        /* A character's key is followed by its text. */
        return plain < KEY_ENTER || clipboard_key(w->host, f, code) || caret_key(w, item, plain);
    }
    return true;
}

void field_click(const widgets *w, const widget *item, vec2s at)
{
    field *f = item->field;
    rect area = text_area(item->box, f);
    f->caret =
        offset_at(w, item->box, f, v2(at.x - area.x + f->scroll.x, at.y - area.y + f->scroll.y));
    f->composing = 0;
    f->all_selected = false;
}
