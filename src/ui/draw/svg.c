#include "svg.h"

#include "capitals.h"
#include "utf8.h"

/* A tenth of a unit is finer than the eye, and keeps the file small. */
static double number(float value)
{
    return roundf(value * 10) / 10.0;
}

#define MONO_FAMILY " font-family=\"JetBrains Mono, DejaVu Sans Mono, monospace\""

/* `face` is FONT_FACES for text that is not drawn. */
static void add_escaped(tri_buffer *out, font_face face, const char *text)
{
    for (size_t at = 0; text[at];) {
        size_t start = at;
        uint32_t code = tri_next_character(text, &at);
        bool control = code < ' ' && code != '\n' && code != '\t';
        if (control || (code >= TRI_REPLACEMENT && code <= 0xFFFF)) /* XML has no such text */
            tri_buffer_print(out, "&#xFFFD;");
        else if (code == '<' || code == '>' || code == '&')
            tri_buffer_print(out, "&%s;", code == '<' ? "lt" : code == '>' ? "gt" : "amp");
        else if (is_lone_capital(face, text, start))
            tri_buffer_print(out, "<tspan" MONO_FAMILY " font-weight=\"bold\">%c</tspan>",
                             text[start]);
        else
            tri_buffer_add_bytes(out, text + start, at - start);
    }
}

static void add_ink(tri_buffer *out, const char *colour, const char *opacity, rgba ink)
{
    tri_buffer_print(out, " %s=\"#%06x\"", colour, (unsigned)(ink >> 8));
    if ((ink & 255) != 255)
        tri_buffer_print(out, " %s=\"%.2f\"", opacity, (ink & 255) / 255.0);
}

static void end_shape(tri_buffer *out, const shape *item)
{
    if (item->width > 0) {
        add_ink(out, "stroke", "stroke-opacity", item->ink);
        tri_buffer_print(out, " stroke-width=\"%g\"", number(item->width));
    } else {
        add_ink(out, "fill", "fill-opacity", item->ink);
    }
    tri_buffer_print(out, "/>\n");
}

static void start_rect(tri_buffer *out, rect box)
{
    tri_buffer_print(out, "<rect x=\"%g\" y=\"%g\" width=\"%g\" height=\"%g\"", number(box.x),
                     number(box.y), number(box.w), number(box.h));
}

static void start_circle(tri_buffer *out, const shape *item)
{
    tri_buffer_print(out, "<circle cx=\"%g\" cy=\"%g\" r=\"%g\"", number(item->at.x),
                     number(item->at.y), number(item->radius));
}

static void start_points(tri_buffer *out, const draw_list *list, const shape *item)
{
    tri_buffer_print(out, "<%s points=\"", item->kind == SHAPE_LINE ? "polyline" : "polygon");
    for (int i = 0; i < item->count; i++) {
        vec2s point = list->points[item->first + i];
        tri_buffer_print(out, "%s%g,%g", i ? " " : "", number(point.x), number(point.y));
    }
    tri_buffer_print(out, "\"");
}

static void start_figure(tri_buffer *out, const draw_list *list, const shape *item)
{
    if (item->kind == SHAPE_CIRCLE)
        start_circle(out, item);
    else
        start_points(out, list, item);
}

/* A circle, polygon or line, with its shadow under it and its light over it. */
static void add_figure(tri_buffer *out, const draw_list *list, const shape *item)
{
    if (item->shadow & 255) {
        shape shadow = {.ink = ink_fade(item->shadow, 0.5F),
                        .radius = item->radius,
                        .at = v2_along(item->at, SHADOW_OFFSET, 0.6F * item->radius)};
        start_circle(out, &shadow);
        end_shape(out, &shadow);
    }
    start_figure(out, list, item);
    end_shape(out, item);
    if (item->relief == RELIEF_FLAT)
        return;
    start_figure(out, list, item);
    tri_buffer_print(out, " fill=\"url(#relief%d)\" opacity=\"%.2f\"/>\n", (int)item->relief,
                     (item->ink & 255) / 255.0);
}

static void add_text(tri_buffer *out, const draw_list *list, const shape *item)
{
    static const char *const anchors[] = {"start", "middle", "end"};
    static const char *const families[FONT_FACES] = {"", "", MONO_FAMILY, MONO_FAMILY,
                                                     " font-family=\"Material Icons\""};
    bool bold = item->face == FONT_BOLD || item->face == FONT_MONO_BOLD;
    float baseline = item->at.y + baseline_drop(item->face) * item->size;
    tri_buffer_print(out, "<text x=\"%g\" y=\"%g\" font-size=\"%g\" text-anchor=\"%s\"%s%s",
                     number(item->at.x), number(baseline), number(item->size), anchors[item->align],
                     families[item->face], bold ? " font-weight=\"bold\"" : "");
    add_ink(out, "fill", "fill-opacity", item->ink);
    tri_buffer_print(out, ">");
    add_escaped(out, item->face, list->text + item->first);
    tri_buffer_print(out, "</text>\n");
}

static void add_shade_gradient(tri_buffer *out)
{
    double focus = 0.5 - SHADE_FOCUS / 2;
    tri_buffer_print(out, "<radialGradient id=\"ball\" fx=\"%.2f\" fy=\"%.2f\">", focus, focus);
    for (int i = 0; i < SHADE_STOPS; i++) {
        tri_buffer_print(out, "<stop offset=\"%.2f\"", shade_stops[i].offset);
        add_ink(out, "stop-color", "stop-opacity", shade_stops[i].ink);
        tri_buffer_print(out, "/>");
    }
    tri_buffer_print(out, "</radialGradient>\n");
}

static void add_relief_gradient(tri_buffer *out, relief height)
{
    tri_buffer_print(out,
                     "<radialGradient id=\"relief%d\" cx=\"0.35\" cy=\"0.33\" r=\"0.72\">"
                     "<stop stop-color=\"#fff\" stop-opacity=\"%.2f\"/>"
                     "<stop offset=\"0.5\" stop-color=\"#fff\" stop-opacity=\"0\"/>"
                     "<stop offset=\"0.5\" stop-opacity=\"0\"/>"
                     "<stop offset=\"1\" stop-opacity=\"%.2f\"/></radialGradient>\n",
                     (int)height, RELIEF_LIGHT(height), height == RELIEF_DOMED ? RELIEF_SHADE : 0);
}

/* Ends the group that the last clip began, and begins another. */
static void add_clip(tri_buffer *out, rect box, int id)
{
    tri_buffer_print(out, "</g>\n");
    if (box.w <= 0) {
        tri_buffer_print(out, "<g>\n");
        return;
    }
    tri_buffer_print(out, "<clipPath id=\"clip%d\">", id);
    start_rect(out, box);
    tri_buffer_print(out, "/></clipPath>\n<g clip-path=\"url(#clip%d)\">\n", id);
}

static void add_shape(tri_buffer *out, const draw_list *list, int index)
{
    const shape *item = &list->shapes[index];
    switch (item->kind) {
    case SHAPE_BOX:
        start_rect(out, rect_inset(item->box, item->width / 2, item->width / 2));
        tri_buffer_print(out, " rx=\"%g\"", number(item->radius));
        end_shape(out, item);
        break;
    case SHAPE_CIRCLE:
    case SHAPE_POLYGON:
    case SHAPE_LINE:
        add_figure(out, list, item);
        break;
    case SHAPE_SHADE:
        start_circle(out, item);
        tri_buffer_print(out, " fill=\"url(#ball)\"/>\n");
        break;
    case SHAPE_TEXT:
        add_text(out, list, item);
        break;
    case SHAPE_CLIP:
        add_clip(out, item->box, index);
        break;
    }
}

void svg_write(tri_buffer *out, const draw_list *list, rect frame, rgba ground, const char *title,
               const char *description)
{
    tri_buffer_print(out,
                     "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                     "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%g\" height=\"%g\" "
                     "viewBox=\"%g %g %g %g\" fill=\"none\" stroke-linejoin=\"round\" "
                     "font-family=\"Inter, DejaVu Sans, sans-serif\" "
                     "style=\"font-feature-settings:'cv05','cv08';font-variant-ligatures:none\" "
                     "xml:space=\"preserve\">\n<title>",
                     number(frame.w), number(frame.h), number(frame.x), number(frame.y),
                     number(frame.w), number(frame.h));
    add_escaped(out, FONT_FACES, title);
    tri_buffer_print(out, "</title>\n<desc>");
    add_escaped(out, FONT_FACES, description);
    tri_buffer_print(out, "</desc>\n");
    add_shade_gradient(out);
    add_relief_gradient(out, RELIEF_LOW);
    add_relief_gradient(out, RELIEF_DOMED);
    if (ground) {
        start_rect(out, frame);
        tri_buffer_print(out, " id=\"ground\"");
        end_shape(out, &(shape){.ink = ground});
    }
    tri_buffer_print(out, "<g>\n");
    for (int i = 0; i < list->shape_count; i++)
        add_shape(out, list, i);
    tri_buffer_print(out, "</g>\n</svg>\n");
}
