#include "widgets.h"

#include <string.h>

float text_width(const widgets *w, pen style, const char *text, size_t length)
{
    float width = 0;
    for (size_t at = 0, step; at < length && text[at]; at += step) {
        step = length - at;
        width += w->host->advance(w->host->painter, style, text + at, &step);
    }
    return width;
}

/* How many bytes of the first line fit in the width. */
static size_t text_fit(const widgets *w, pen style, const char *text, float width)
{
    size_t at = 0;
    for (size_t end = SIZE_MAX; at < end && text[at] && text[at] != '\n';) {
        size_t step = end - at;
        float needed = w->host->advance(w->host->painter, style, text + at, &step);
        if (needed > width + 0.01F) {
            end = at + tri_previous_character(text + at, step);
        } else {
            width -= needed;
            at += step;
        }
    }
    return at;
}

size_t text_break(const widgets *w, pen style, const char *text, float width, size_t *next)
{
    size_t length = text_fit(w, style, text, width);
    size_t end = length;
    while (end > 0 && text[end] && text[end] != '\n' && text[end] != ' ' && text[end - 1] != '-' &&
           text[end - 1] != '/')
        end--;
    if (end > 0)
        length = end;
    else if (length == 0 && *text && *text != '\n')
        tri_next_character(text, &length);
    *next = length + (text[length] == ' ' || text[length] == '\n');
    return length;
}

float line_height(pen style)
{
    return roundf(style.size * 1.38F);
}

float label(widgets *w, rect box, text_align align, pen style, const char *text)
{
    size_t length = text_fit(w, style, text, box.w);
    float dots = text[length] ? text_width(w, style, "…", SIZE_MAX) : 0;
    if (dots > box.w)
        return 0;
    if (dots > 0)
        length = text_fit(w, style, text, box.w - dots);
    float width = text_width(w, style, text, length);
    vec2s at = v2(box.x + (box.w - width - dots) * (float)align / 2, box.y + box.h / 2);
    bool dots_first =
        dots > 0 && w->host->caret_x(w->host->painter, style, text, length, 0) >
                        w->host->caret_x(w->host->painter, style, text, length, length);
    draw_text_part(&w->list, v2(at.x + (dots_first ? dots : 0), at.y), ALIGN_LEFT, style, text,
                   length);
    if (dots > 0)
        draw_text(&w->list, v2(at.x + (dots_first ? 0 : width), at.y), ALIGN_LEFT, style, "…");
    return width + dots;
}

float paragraph(widgets *w, rect box, pen style, const char *text)
{
    float height = 0;
    for (size_t next = 0; *text; text += next) {
        size_t length = text_break(w, style, text, box.w, &next);
        vec2s at = v2(box.x, box.y + height + line_height(style) / 2);
        if (at.y > -style.size && at.y < w->window.h + style.size)
            draw_text_part(&w->list, at, ALIGN_LEFT, style, text, length);
        height += length ? line_height(style) : line_height(style) / 2;
    }
    return height;
}

float paragraph_height(const widgets *w, float width, pen style, const char *text)
{
    float height = 0;
    for (size_t next = 0; *text; text += next)
        height += line_height(style) / (text_break(w, style, text, width, &next) ? 1.0F : 2.0F);
    return height;
}
