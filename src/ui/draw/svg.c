#include "svg.h"

/* A tenth of a unit is finer than the eye, and keeps the file small. */
static double number(float value)
{
    return round(value * 10) / 10;
}

static void add_escaped(string *out, const char *text)
{
    for (size_t at = 0; text[at];) {
        size_t start = at;
        uint32_t code = next_character(text, &at);
        bool control = code < ' ' && code != '\n' && code != '\t';
        if (control || (code >= REPLACEMENT_CHARACTER && code <= 0xFFFF)) /* XML has no such text */
            string_add(out, "&#xFFFD;");
        else if (code == '<' || code == '>' || code == '&')
            string_add(out, "&%s;", code == '<' ? "lt" : code == '>' ? "gt" : "amp");
        else
            string_splice(out, (size_t)out->length, 0, text + start, at - start);
    }
}

static void add_ink(string *out, const char *colour, const char *opacity, rgba ink)
{
    string_add(out, " %s=\"#%06x\"", colour, (unsigned)(ink >> 8));
    if ((ink & 255) != 255)
        string_add(out, " %s=\"%.2f\"", opacity, (ink & 255) / 255.0);
}

static void end_shape(string *out, const shape *item)
{
    if (item->width > 0) {
        add_ink(out, "stroke", "stroke-opacity", item->ink);
        string_add(out, " stroke-width=\"%g\"", number(item->width));
    } else {
        add_ink(out, "fill", "fill-opacity", item->ink);
    }
    string_add(out, "/>\n");
}

static void start_rect(string *out, rect box)
{
    string_add(out, "<rect x=\"%g\" y=\"%g\" width=\"%g\" height=\"%g\"", number(box.x),
               number(box.y), number(box.w), number(box.h));
}

static void start_circle(string *out, const shape *item)
{
    string_add(out, "<circle cx=\"%g\" cy=\"%g\" r=\"%g\"", number(item->at.x), number(item->at.y),
               number(item->radius));
}

static void add_points(string *out, const draw_list *list, const shape *item)
{
    string_add(out, "<%s points=\"", item->kind == SHAPE_LINE ? "polyline" : "polygon");
    for (int i = 0; i < item->count; i++) {
        vec2s point = list->points[item->first + i];
        string_add(out, "%s%g,%g", i ? " " : "", number(point.x), number(point.y));
    }
    string_add(out, "\"");
    end_shape(out, item);
}

static void add_text(string *out, const draw_list *list, const shape *item)
{
    static const char *const anchors[] = {"start", "middle", "end"};
    bool mono = item->face == FONT_MONO || item->face == FONT_MONO_BOLD;
    bool bold = item->face == FONT_BOLD || item->face == FONT_MONO_BOLD;
    float baseline = item->at.y + BASELINE * item->size;
    string_add(out, "<text x=\"%g\" y=\"%g\" font-size=\"%g\" text-anchor=\"%s\"%s%s",
               number(item->at.x), number(baseline), number(item->size), anchors[item->align],
               mono ? " font-family=\"DejaVu Sans Mono, monospace\"" : "",
               bold ? " font-weight=\"bold\"" : "");
    add_ink(out, "fill", "fill-opacity", item->ink);
    string_add(out, ">");
    add_escaped(out, list->text + item->first);
    string_add(out, "</text>\n");
}

static void add_shade_gradient(string *out)
{
    double focus = 0.5 - SHADE_FOCUS / 2;
    string_add(out, "<radialGradient id=\"ball\" fx=\"%.2f\" fy=\"%.2f\">", focus, focus);
    for (int i = 0; i < SHADE_STOPS; i++) {
        string_add(out, "<stop offset=\"%.2f\"", shade_stops[i].offset);
        add_ink(out, "stop-color", "stop-opacity", shade_stops[i].ink);
        string_add(out, "/>");
    }
    string_add(out, "</radialGradient>\n");
}

/* Ends the group that the last clip began, and begins another. */
static void add_clip(string *out, rect box, int id)
{
    string_add(out, "</g>\n");
    if (box.w <= 0) {
        string_add(out, "<g>\n");
        return;
    }
    string_add(out, "<clipPath id=\"clip%d\">", id);
    start_rect(out, box);
    string_add(out, "/></clipPath>\n<g clip-path=\"url(#clip%d)\">\n", id);
}

static void add_shape(string *out, const draw_list *list, int index)
{
    const shape *item = &list->shapes[index];
    switch (item->kind) {
    case SHAPE_BOX:
        start_rect(out, rect_inset(item->box, item->width / 2, item->width / 2));
        string_add(out, " rx=\"%g\"", number(item->radius));
        end_shape(out, item);
        break;
    case SHAPE_CIRCLE:
        start_circle(out, item);
        end_shape(out, item);
        break;
    case SHAPE_POLYGON:
    case SHAPE_LINE:
        add_points(out, list, item);
        break;
    case SHAPE_SHADE:
        start_circle(out, item);
        string_add(out, " fill=\"url(#ball)\"/>\n");
        break;
    case SHAPE_TEXT:
        add_text(out, list, item);
        break;
    case SHAPE_CLIP:
        add_clip(out, item->box, index);
        break;
    }
}

void svg_write(string *out, const draw_list *list, rect frame, const char *title,
               const char *description)
{
    string_add(out,
               "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
               "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%g\" height=\"%g\" "
               "viewBox=\"%g %g %g %g\" fill=\"none\" stroke-linejoin=\"round\" "
               "font-family=\"DejaVu Sans, sans-serif\" xml:space=\"preserve\">\n<title>",
               number(frame.w), number(frame.h), number(frame.x), number(frame.y), number(frame.w),
               number(frame.h));
    add_escaped(out, title);
    string_add(out, "</title>\n<desc>");
    add_escaped(out, description);
    string_add(out, "</desc>\n");
    add_shade_gradient(out);
    string_add(out, "<g>\n");
    for (int i = 0; i < list->shape_count; i++)
        add_shape(out, list, i);
    string_add(out, "</g>\n</svg>\n");
}
