#include "painter.h"

void paint_circle(const painter *p, int point, float radius, float width, rgba ink)
{
    float room = sheet_room(p->sheet, point);
    float line = width > 0 ? fmaxf(1.3F, width * room) : 0;
    projected seen = sheet_point(p->sheet, point);
    if (p->sheet->wrap < 1) {
        if (seen.facing > 0)
            draw_ring(p->list, seen.at, radius * room * sqrtf(seen.facing), line, ink);
        return;
    }
    vec2s outline[MAX_OUTLINE];
    int count = sheet_circle(p->sheet, point, radius * room, outline);
    if (line == 0)
        draw_polygon(p->list, outline, count, ink);
    else if (seen.facing > 0.1F)
        draw_outline(p->list, outline, count, line * (0.5F + 0.5F * seen.facing), ink);
}

void paint_edge(const painter *p, int edge, float from, float to, float width, rgba ink)
{
    const sheet *s = p->sheet;
    vec2s path[MAX_OUTLINE];
    int count = sheet_edge(s, edge, from, to, path);
    if (count < 2)
        return;
    const int *ends = p->board->edges[edge].ends;
    float line = width * fminf(sheet_room(s, ends[0]), sheet_room(s, ends[1]));
    if (s->wrap == 1) {
        /* A band that runs along the globe's rim is seen edge on. */
        projected middle = sheet_project(s, s->mesh->middles[edge]);
        vec2s outwards = glms_vec2_divs(glms_vec2_sub(middle.at, s->centre), s->radius);
        float aslant = glms_vec2_cross(outwards, v2_direction(path[0], path[count - 1]));
        line *= fmaxf(0.3F, sqrtf(fmaxf(0, 1 - aslant * aslant)));
    }
    draw_line(p->list, path, count, fmaxf(1, line), ink);
}
