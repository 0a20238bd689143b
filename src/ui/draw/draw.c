#include "draw.h"

#include "memory_or_exit.h"

#include <stdlib.h>
#include <string.h>

const shade_stop shade_stops[SHADE_STOPS] = {
    {0, 0xFFFFFF30},     {0.5F, 0xFFFFFF00},  {0.51F, 0x00000000},
    {0.76F, 0x00000012}, {0.91F, 0x00000034}, {1, 0x00000068},
};

void draw_clear(draw_list *list)
{
    list->shape_count = list->point_count = list->text_length = 0;
    list->fade = 0;
}

void draw_free(draw_list *list)
{
    free(list->shapes);
    free(list->points);
    free(list->text);
    *list = (draw_list){0};
}

static void add(draw_list *list, shape item)
{
    list->shapes =
        make_room(list->shapes, &list->shape_capacity, list->shape_count + 1, sizeof item);
    item.ink = ink_fade(item.ink, 1 - list->fade);
    item.shadow = ink_fade(item.shadow, 1 - list->fade);
    list->shapes[list->shape_count++] = item;
}

static void add_points(draw_list *list, shape_kind kind, const vec2s *points, int count,
                       float width, rgba ink)
{
    if (count < (kind == SHAPE_LINE ? 2 : 3))
        return;
    int first = list->point_count;
    list->point_count += count;
    list->points =
        make_room(list->points, &list->point_capacity, list->point_count, sizeof *points);
    memcpy(list->points + first, points, (size_t)count * sizeof *points);
    add(list, (shape){.kind = kind, .ink = ink, .width = width, .first = first, .count = count});
}

void draw_box(draw_list *list, rect box, float radius, rgba ink)
{
    draw_frame(list, box, radius, 0, ink);
}

void draw_frame(draw_list *list, rect box, float radius, float width, rgba ink)
{
    if (box.w > 0 && box.h > 0)
        add(list,
            (shape){.kind = SHAPE_BOX, .ink = ink, .width = width, .radius = radius, .box = box});
}

void draw_disc(draw_list *list, vec2s at, float radius, rgba ink)
{
    draw_ring(list, at, radius, 0, ink);
}

void draw_ring(draw_list *list, vec2s at, float radius, float width, rgba ink)
{
    if (radius > 0)
        add(list,
            (shape){.kind = SHAPE_CIRCLE, .ink = ink, .width = width, .radius = radius, .at = at});
}

void draw_polygon(draw_list *list, const vec2s *points, int count, rgba ink)
{
    add_points(list, SHAPE_POLYGON, points, count, 0, ink);
}

void draw_outline(draw_list *list, const vec2s *points, int count, float width, rgba ink)
{
    add_points(list, SHAPE_POLYGON, points, count, width, ink);
}

void draw_line(draw_list *list, const vec2s *points, int count, float width, rgba ink)
{
    add_points(list, SHAPE_LINE, points, count, width, ink);
}

void draw_raised_disc(draw_list *list, vec2s at, float radius, relief height, rgba ink, rgba shadow)
{
    if (radius > 0)
        add(list, (shape){SHAPE_CIRCLE, height, shadow, ink, .radius = radius, .at = at});
}

void draw_raised_polygon(draw_list *list, const vec2s *points, int count, relief height, rgba ink)
{
    draw_polygon(list, points, count, ink);
    if (count >= 3)
        list->shapes[list->shape_count - 1].relief = height;
}

void draw_shade(draw_list *list, vec2s at, float radius)
{
    add(list, (shape){.kind = SHAPE_SHADE, .ink = 255, .radius = radius, .at = at});
}

void draw_clip(draw_list *list, rect box)
{
    add(list, (shape){.kind = SHAPE_CLIP, .box = box});
}

void draw_unclip(draw_list *list)
{
    draw_clip(list, (rect){0});
}

void draw_text(draw_list *list, vec2s at, text_align align, pen style, const char *text)
{
    draw_text_part(list, at, align, style, text, strlen(text));
}

void draw_text_part(draw_list *list, vec2s at, text_align align, pen style, const char *text,
                    size_t length)
{
    if (length == 0)
        return;
    int first = list->text_length;
    list->text_length += (int)length + 1;
    list->text = make_room(list->text, &list->text_capacity, list->text_length, 1);
    memcpy(list->text + first, text, length);
    list->text[first + length] = '\0';
    add(list, (shape){.kind = SHAPE_TEXT,
                      .ink = style.ink,
                      .at = at,
                      .first = first,
                      .face = style.face,
                      .size = style.size,
                      .align = align});
}
