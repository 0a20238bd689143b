/* A board with no equator, as Y and Havannah have: its frame and signs, the cells of its sides and
 * corners, and the figure that wins. */
#include "board/geometry/outline.h"
#include "figure.h"
#include "layers.h"

static rgba frame_ink(const canvas *p)
{
    return ink_darken(ground_ink(p), p->sheet->tiled ? 0.16F : 0);
}

/* Under tiles only the joints stay dark. */
void paint_frame(const canvas *p)
{
    const sheet *s = p->sheet;
    if (!s->tiled)
        return;
    outline edge;
    sheet_outline(s, 0.7F * sheet_margin(s), &edge);
    draw_polygon(p->list, edge.points, edge.count, frame_ink(p));
    rgba joints = ink_darken(ground_ink(p), 0.4F);
    sheet_outline(s, -FLAT_FRAME * s->unit, &edge);
    draw_polygon(p->list, edge.points, edge.count, joints);
    for (int move = 0; move < p->board->move_count; move++) {
        vec2s corners[MAX_OUTLINE];
        if (p->board->borders[move])
            draw_outline(p->list, corners, sheet_tile(s, tri_point_of(move), corners),
                         fmaxf(1.6F, 0.06F * s->unit), joints);
    }
}

/* A corner that is no part of a side has a ring, so that it does not rest on its shade alone. */
void paint_border_cells(const canvas *p)
{
    for (int move = 0; move < p->board->move_count; move++) {
        unsigned borders = p->board->borders[move];
        int point = tri_point_of(move);
        if (!borders || colour_of(p, point) != TRI_EMPTY)
            continue;
        if (p->sheet->tiled && borders & TRI_SIDES)
            paint_tile(p, point, 1, RELIEF_FLAT, ink_darken(ground_ink(p), 0.06F));
        if (borders & TRI_CORNERS)
            paint_circle(p, point, p->scene->coordinates ? STONE_RADIUS : 0.16F, 0.05F,
                         ink_darken(ground_ink(p), 0.42F));
    }
}

static void paint_sign(const canvas *p, const tri_sign *sign)
{
    pen style = {FONT_MONO, p->stage->label_size, ink_mix(p->theme->black, frame_ink(p), 0.15F)};
    vec2s at = sheet_project(p->sheet, (spot){.flat = v2(sign->flat[0], sign->flat[1])}).at;
    if (label_space_try(p->labels, rect_inset(name_box(at, style.size, sign->text), -1.5F, 0.5F),
                        true))
        draw_text(p->list, at, ALIGN_CENTRE, style, sign->text);
}

void paint_signs(const canvas *p)
{
    for (int i = 0; i < p->board->sign_count; i++)
        paint_sign(p, &p->board->signs[i]);
}

void choose_figure(const canvas *p, shown_win *out)
{
    tri_figure figure;
    tri_find_figure(p->position, &figure);
    out->steps = 0;
    out->runs_behind = false;
    for (int i = 0; i < figure.count && !p->scene->hide_answer; i++) {
        tri_limb limb = figure.limbs[i];
        if (limb.move == limb.before)
            continue;
        out->points[out->steps] = tri_point_of(limb.before);
        out->edges[out->steps++] =
            tri_board_edge_between(p->board, tri_point_of(limb.before), tri_point_of(limb.move));
        out->points[out->steps] = tri_point_of(limb.move);
    }
    out->half = out->steps;
}

/* Away from the neighbours, and so straight out of the board. */
static vec2s outwards(const canvas *p, int point)
{
    const int *ring;
    vec2s at = sheet_point(p->sheet, point).at;
    vec2s sum = v2(0, 0);
    for (int i = tri_board_neighbours(p->board, point, &ring); i-- > 0;)
        sum = glms_vec2_add(sum, v2_direction(sheet_point(p->sheet, ring[i]).at, at));
    return glms_vec2_normalize(sum);
}

/* An arm ends in a bar along the side that it reaches, or in a ring on a corner. */
static void paint_ends(const canvas *p, float widen, rgba ink)
{
    if (p->win->steps == 0 || p->stage->trace < 1)
        return;
    tri_figure figure;
    tri_find_figure(p->position, &figure);
    float unit = p->sheet->unit;
    float width = fmaxf(0.1F * unit, 2.6F) + widen * fmaxf(0.05F * unit, 2);
    for (int i = figure.count; i-- > 0;) {
        int point = tri_point_of(figure.limbs[i].move);
        unsigned borders = p->board->borders[figure.limbs[i].move];
        if (!(borders & figure.borders))
            continue;
        figure.borders &= ~borders;
        vec2s at = sheet_point(p->sheet, point).at;
        vec2s way = outwards(p, point);
        vec2s end = v2_along(at, way, 0.42F * unit);
        float half = 0.24F * unit + widen;
        draw_disc(p->list, at, width / 2, ink);
        if (borders & TRI_CORNERS || __builtin_popcount(borders) > 1) {
            draw_ring(p->list, at, 0.3F * unit, width * 0.8F, ink);
        } else {
            draw_line(p->list, (vec2s[]){at, end}, 2, width, ink);
            draw_line(
                p->list,
                (vec2s[]){v2_along(end, v2_left(way), half), v2_along(end, v2_left(way), -half)}, 2,
                width, ink);
        }
    }
}

void paint_figure_end_casings(const canvas *p)
{
    paint_ends(p, 1, p->theme->black);
}

void paint_figure_ends(const canvas *p)
{
    paint_ends(p, 0, p->theme->accent);
}
