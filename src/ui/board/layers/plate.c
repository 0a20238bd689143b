/* What the board is made of: a plate with a rim and a side that shows its thickness, or a ball. */
#include "board/geometry/outline.h"
#include "layers.h"

/* Between tiles the plate shows as dark joints. */
static rgba plate_ink(const canvas *p)
{
    const sheet *s = p->sheet;
    rgba ink = ground_ink(p);
    /* A flap of the apron that is folded in is the margin of the sheet in the middle. */
    if (s->role == SHEET_FLAP)
        ink = ink_mix(ink, hemisphere_ink(p, 1 - s->south), s->folded);
    return ink_darken(ink, s->tiled ? 0.34F : 0);
}

/* A band has no convex outline: it is its points and edges, drawn wide. */
static void fill_band(const canvas *p, vec2s shift, rgba ink)
{
    const sheet *s = p->sheet;
    float margin = sheet_margin(s) * (1 - s->folded);
    for (int point = 0; point < tri_board_point_count(p->board); point++)
        if (sheet_presence(s, point) != POINT_ABSENT)
            draw_disc(p->list, glms_vec2_add(sheet_point(s, point).at, shift), margin, ink);
    for (int edge = 0; edge < p->board->edge_count; edge++) {
        const int *ends = p->board->edges[edge].ends;
        vec2s path[MAX_OUTLINE];
        if (sheet_presence(s, ends[0]) == POINT_ABSENT ||
            sheet_presence(s, ends[1]) == POINT_ABSENT || sheet_edge(s, edge, 0, 1, path) < 2)
            continue;
        vec2s moved[] = {glms_vec2_add(path[0], shift), glms_vec2_add(path[1], shift)};
        draw_line(p->list, moved, 2, 2 * margin, ink);
    }
}

static void fill_band_triangles(const canvas *p, rgba ink)
{
    for (int t = (int)p->sheet->side; t < p->board->triangle_count; t += 2) {
        vec2s corners[3];
        int count = 0;
        for (int i = 0; i < 3; i++)
            if (sheet_presence(p->sheet, p->board->triangles[t][i]) != POINT_ABSENT)
                corners[count++] = sheet_point(p->sheet, p->board->triangles[t][i]).at;
        draw_polygon(p->list, corners, count, ink);
    }
}

/* Only the strip that shows below the plate is drawn, since filling is what a frame costs. */
void paint_plate_side(const canvas *p)
{
    const sheet *s = p->sheet;
    if (s->wrap > 0 || s->role == SHEET_MIDDLE || s->in_lens)
        return;
    float thickness = glm_clamp(0.11F * s->unit, 2, 14);
    rgba ink = ink_darken(plate_ink(p), 0.36F);
    if (s->role == SHEET_BAND) {
        fill_band(p, v2(0, thickness), ink);
        return;
    }
    outline plate;
    outline lower;
    sheet_outline(s, sheet_margin(s) - thickness / 2 - 0.5F, &plate);
    int right = 0;
    int left = 0;
    for (int i = 0; i < plate.count; i++) {
        right = plate.points[i].x > plate.points[right].x ? i : right;
        left = plate.points[i].x < plate.points[left].x ? i : left;
    }
    lower.count = plate.count ? (left - right + plate.count) % plate.count + 1 : 0;
    /* Its shadow first, in strips that overlap towards the plate. */
    for (int strip = s->role == SHEET_ALONE ? 4 : 0; strip >= 0; strip--) {
        vec2s drop = v2(0, thickness * (1 + 0.3F * (float)strip));
        for (int i = 0; i < lower.count; i++)
            lower.points[i] = glms_vec2_add(plate.points[(right + i) % plate.count], drop);
        draw_line(p->list, lower.points, lower.count, thickness + 1,
                  strip ? ink_fade(p->theme->shadow, 0.16F) : ink);
    }
    /* The edge catches the light. Drawn under the plates, it shows only round all of them. */
    sheet_outline(s, sheet_margin(s) + 0.4F, &plate);
    draw_outline(p->list, plate.points, plate.count, 1, ink_lighten(plate_ink(p), 0.25F));
}

static void paint_ball(const canvas *p)
{
    const sheet *s = p->sheet;
    float margin = sheet_margin(s) * (1 - s->wrap);
    bool south_is_near = s->rotation.col[2].z < 0;
    outline ball;
    ball_outline(s, TRI_EQUATOR, margin, &ball);
    draw_polygon(p->list, ball.points, ball.count, hemisphere_ink(p, !south_is_near));
    ball_outline(s, south_is_near ? TRI_SOUTH : TRI_NORTH, margin, &ball);
    draw_polygon(p->list, ball.points, ball.count, hemisphere_ink(p, south_is_near));
}

/* Its margin would lie over the corners of the leaf that it folds out of. */
static void end_at_hinge(const canvas *p, outline *plate)
{
    const sheet *s = p->sheet;
    const leaf *own = &p->stage->unfolded->leaves[s - p->stage->sheets];
    if (own->parent < 0)
        return;
    outline whole = *plate;
    outline_cut(&whole, sheet_project(s, s->mesh->points[own->hinge.from]).at,
                v2_direction(s->centre, p->stage->sheets[own->parent].centre), 0.5F, plate);
}

void paint_plate(const canvas *p)
{
    const sheet *s = p->sheet;
    if (s->wrap > 0) {
        paint_ball(p);
    } else if (s->role == SHEET_BAND) {
        fill_band(p, v2(0, 0), plate_ink(p));
    } else if (s->role == SHEET_ALONE) {
        /* Only the margin: the lens comes between that and the face. */
        outline middle;
        sheet_outline(s, sheet_margin(s) / 2 - 0.5F, &middle);
        draw_outline(p->list, middle.points, middle.count, sheet_margin(s) + 1, plate_ink(p));
    } else if (s->role != SHEET_MIDDLE && !s->in_lens) {
        outline plate;
        sheet_outline(s, sheet_margin(s), &plate);
        if (s->role == SHEET_LEAF)
            end_at_hinge(p, &plate);
        draw_polygon(p->list, plate.points, plate.count, plate_ink(p));
    }
}

static void paint_shadow_on_apron(const canvas *p)
{
    float width = 0.13F * p->sheet->unit;
    outline edge;
    sheet_outline(p->sheet, 0, &edge);
    for (int i = 0; i < edge.count; i++)
        edge.points[i] = v2_along(edge.points[i], SHADOW_OFFSET, 2 * width);
    draw_outline(p->list, edge.points, edge.count, 1.6F * width, ink_fade(p->theme->shadow, 0.35F));
}

/* All that lies inside the equator. Sheets that are joined meet there. */
void paint_plate_face(const canvas *p)
{
    const sheet *s = p->sheet;
    if (s->wrap > 0 || s->role == SHEET_FLAP || (s->tiled && s->role > SHEET_FLAP))
        return;
    if (s->role == SHEET_BAND) {
        fill_band_triangles(p, plate_ink(p));
        return;
    }
    if (s->role == SHEET_MIDDLE && !s->tiled)
        paint_shadow_on_apron(p);
    outline face;
    sheet_outline(s, 0, &face);
    draw_raised_polygon(p->list, face.points, face.count,
                        s->tiled || s->role == SHEET_LEAF ? RELIEF_FLAT : RELIEF_LOW, plate_ink(p));
}
