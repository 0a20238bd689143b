#include "canvas.h"

#include "board/geometry/outline.h"

rgba ground_ink(const canvas *p)
{
    const sheet *s = p->sheet;
    rgba tint = hemisphere_ink(p, s->south);
    if (s->role == SHEET_FLAP)
        return ink_darken(ink_mix(tint, p->theme->quiet, s->in_lens ? 0 : 0.2F), 0.04F);
    /* Leaves differ in lightness too, so that a grey picture tells them apart. */
    if (s->role == SHEET_LEAF || s->role == SHEET_BAND)
        return ink_darken(ink_mix(tint, p->theme->quiet, 0.16F), 0.1F * s->south);
    return tint;
}

rgba stone_on_sheet(const canvas *p, tri_colour colour)
{
    float faded = 0;
    if (p->sheet->role == SHEET_FLAP && !p->sheet->in_lens)
        faded = p->sheet->tiled ? 0.25F : 0.16F;
    else if (p->stage->unfolded && !p->scene->hide_answer)
        faded = p->sheet->tiled ? 0.46F : 0.4F;
    return ink_mix(colour_ink(p, colour), ground_ink(p), faded);
}

void paint_circle(const canvas *p, int point, float radius, float width, rgba ink)
{
    float room = sheet_room(p->sheet, point);
    float line = width > 0 ? fmaxf(1.3F, width * room) : 0;
    projected seen = sheet_point(p->sheet, point);
    if (p->sheet->wrap < 1) {
        if (seen.facing > 0)
            draw_ring(p->list, seen.at, radius * room * sqrtf(seen.facing), line, ink);
        return;
    }
    vec2s corners[MAX_OUTLINE];
    int count = sheet_circle(p->sheet, point, radius * room, corners);
    if (line == 0)
        draw_polygon(p->list, corners, count, ink);
    else if (seen.facing > 0.1F)
        draw_outline(p->list, corners, count, line * (0.5F + 0.5F * seen.facing), ink);
}

void paint_tile(const canvas *p, int point, float scale, relief height, rgba ink)
{
    const sheet *s = p->sheet;
    vec2s corners[MAX_OUTLINE];
    int count = sheet_tile(s, point, corners);
    vec2s middle = sheet_point(s, point).at;
    float gap = s->wrap > 0 ? 0 : fmaxf(0.55F, 0.02F * s->unit);
    for (int i = 0; i < count; i++)
        corners[i] = v2_along(glms_vec2_lerp(middle, corners[i], scale),
                              v2_direction(corners[i], middle), gap);
    draw_raised_polygon(p->list, corners, count, height, ink);
}

void paint_cased_ring(const canvas *p, int point, float radius, float width, rgba ink, rgba casing)
{
    float pixel = 1 / fmaxf(1, sheet_room(p->sheet, point));
    width = fmaxf(width, 2 * pixel);
    paint_circle(p, point, radius, width + fmaxf(0.035F, 2 * pixel), casing);
    paint_circle(p, point, radius, width, ink);
}

void paint_dashes(const canvas *p, int point, float radius, rgba ink)
{
    const sheet *s = p->sheet;
    float room = sheet_room(s, point);
    vec2s circle[MAX_OUTLINE + 1];
    int count =
        sheet_point(s, point).facing > 0.1F ? sheet_circle(s, point, radius * room, circle) : 0;
    if (count == 0)
        return;
    circle[count] = circle[0];
    int dashes = count >= 24 ? 8 : 5;
    for (int dash = 0; dash < dashes; dash++) {
        int from = dash * count / dashes;
        int length = (count * 3 / dashes + 2) / 5;
        draw_line(p->list, circle + from, length + 1, fmaxf(1.6F, room * 0.045F), ink);
    }
}

void paint_edge(const canvas *p, int edge, float from, float to, float width, rgba ink)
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

void paint_accent_ring(const canvas *p, int point, float radius, bool dashed)
{
    if (!dashed) {
        paint_cased_ring(p, point, radius, 0.07F, p->theme->accent, p->theme->black);
        return;
    }
    paint_cased_ring(p, point, radius, 0.045F, p->theme->black, p->theme->black);
    paint_dashes(p, point, radius, p->theme->accent);
}

void paint_chip(const canvas *p, int point, float half, rgba ink, rgba edge)
{
    projected seen = sheet_point(p->sheet, point);
    float room = sheet_room(p->sheet, point);
    float side = 2 * half * room * sqrtf(fmaxf(0, seen.facing));
    float line = fmaxf(1, 0.025F * room);
    rect box = rect_around(seen.at, side, side);
    draw_box(p->list, box, 0.26F * side, ink);
    draw_frame(p->list, rect_inset(box, -line / 2, -line / 2), 0.26F * side + line / 2, line, edge);
}

/* It runs on a little at each end, so that the corners between such lines close. */
static void paint_overlapping(const canvas *p, vec2s *path, int count, float width, rgba ink)
{
    for (int end = 0; end < 2 && count >= 2; end++) {
        vec2s *tip = &path[end ? count - 1 : 0];
        *tip = v2_along(*tip, v2_direction(path[end ? count - 2 : 1], *tip), width * 0.3F);
    }
    draw_line(p->list, path, count, width, ink);
}

float under_stone(const canvas *p, int edge, int end)
{
    const sheet *s = p->sheet;
    const int *ends = p->board->edges[edge].ends;
    if (s->wrap > 0 || s->inward > 0 || s->folded > 0 || s->spread > 0 ||
        colour_of(p, ends[end]) == TRI_EMPTY || is_side_point(p, ends[end]) ||
        is_landing(p, ends[end]))
        return 0;
    const mesh *m = s->mesh;
    return 0.75F * STONE_RADIUS * m->flat_room[ends[end]] /
           glms_vec2_distance(m->points[ends[0]].flat, m->points[ends[1]].flat);
}

void paint_parting(const canvas *p, int edge, float part, float width, rgba ink)
{
    const sheet *s = p->sheet;
    const tri_edge *e = &p->board->edges[edge];
    if (sheet_presence(s, e->ends[0]) == POINT_ABSENT ||
        sheet_presence(s, e->ends[1]) == POINT_ABSENT)
        return;
    spot crossing = s->tiled ? s->mesh->crossings[edge] : s->mesh->middles[edge];
    spot ends[2] = {crossing, crossing};
    for (int side = 0; side < 2; side++)
        if (s->side == TRI_EQUATOR || (e->triangles[side] & 1) == (int)s->side)
            ends[side] = spot_between(crossing, s->mesh->centres[e->triangles[side]], part);
    if (s->wrap > 0) {
        for (int side = 0; side < 2; side++) {
            vec2s path[MAX_OUTLINE];
            paint_overlapping(p, path, sheet_arc(s, crossing, ends[side], path), width, ink);
        }
        return;
    }
    vec2s from = sheet_project(s, ends[0]).at;
    vec2s middle = sheet_project(s, crossing).at;
    vec2s to = sheet_project(s, ends[1]).at;
    if (fabsf(glms_vec2_cross(glms_vec2_sub(middle, from), v2_direction(from, to))) > 0.1F)
        paint_overlapping(p, (vec2s[]){from, middle, to}, 3, width, ink);
    else if (!glms_vec2_eqv(from, to))
        paint_overlapping(p, (vec2s[]){from, to}, 2, width, ink);
}

bool board_reaches(const canvas *p, rect box)
{
    const stage *st = p->stage;
    const sheet *s = &st->sheets[0];
    if (s->wrap == 0)
        return plates_reach(s, st->sheet_count > 1 && s[1].in_lens ? 1 : st->sheet_count, box) ||
               label_space_overlap(p->labels, box) > 0;
    vec2s nearest = v2(glm_clamp(s->centre.x, box.x, box.x + box.w),
                       glm_clamp(s->centre.y, box.y, box.y + box.h));
    return glms_vec2_distance(nearest, s->centre) < s->radius + 2 * st->label_size;
}
