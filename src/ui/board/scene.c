#include "layers.h"

static void paint_far_side(painter p)
{
    sheet behind = *p.sheet;
    behind.far_side = true;
    p.sheet = &behind;
    p.list->fade = 0.8F;
    paint_stones(&p);
    p.list->fade = 0.6F;
    paint_loop(&p);
    p.list->fade = 0;
}

static void paint_sheet(const painter *p)
{
    const sheet *s = p->sheet;
    paint_plate(p);
    paint_grid(p);
    if (s->wrap == 1 && p->scene->far_side)
        paint_far_side(*p);
    paint_stones(p);
    if (s->tiled)
        paint_tile_borders(p);
    if (p->scene->borders && s->inward == 0)
        paint_colour_borders(p);
    bool wrapping = s->wrap > 0 && s->wrap < 1;
    if (!wrapping)
        paint_groups(p);
    paint_loop(p);
    if (s->wrap > 0.9F) {
        p->list->fade = fmaxf(0, (1 - s->wrap) * 10);
        draw_shade(p->list, s->centre, s->radius + 0.5F);
        p->list->fade = 0;
    }
    if (s->wrap == 1) {
        /* Wide lines stick out past the rim, and are painted over. */
        float width = s->radius * s->mesh->least_room * LINK_WIDTH + 3;
        draw_ring(p->list, s->centre, s->radius + width / 2 - 0.5F, width, INK_WINDOW);
        /* Black stones at the rim would otherwise be bites out of the ball. */
        draw_ring(p->list, s->centre, s->radius, 1.2F, INK_HOVER);
    }
    if (wrapping)
        return;
    paint_marks(p);
    paint_advice(p);
    paint_labels(p);
}

static void paint_caption(const painter *p, vec2s at, bool south)
{
    pen style = {FONT_BOLD, 17, ink_mix(hemisphere_ink(south), INK_TEXT, 0.2F)};
    /* A zoomed globe passes under it. */
    rect box = rect_around(at, CAPTION_WIDTH, 22);
    draw_box(p->list, box, 8, INK_WINDOW);
    label_space_take(p->labels, box, true);
    draw_text(p->list, at, ALIGN_CENTRE, style, south ? "South" : "North");
}

/* On the globe, each name stands on the side where its hemisphere is; one that is quite hidden
 * has none. */
static void paint_captions(const painter *p)
{
    const stage *st = p->stage;
    const sheet *s = &st->sheets[0];
    for (int i = 0; i < st->sheet_count && s->wrap == 0; i++)
        paint_caption(p, st->captions[i], st->sheets[i].side == TRI_SOUTH);
    if (s->wrap < 1)
        return;
    vec3s pole = s->rotation.col[2];
    vec2s bottom = v2(st->captions[0].x, st->area.y + st->area.h - 16);
    for (int south = 0; south < 2; south++)
        if ((south ? -pole.z : pole.z) > -0.98F)
            paint_caption(p, (pole.y >= -1e-3F) != south ? st->captions[0] : bottom, south);
}

void draw_scene(draw_list *list, const stage *st, const scene *sc)
{
    int loop[TRI_MAX_POINTS];
    label_space taken;
    taken.count = 0;
    const tri_position *position = tri_game_position(sc->game);
    painter p = {.list = list,
                 .stage = st,
                 .scene = sc,
                 .board = tri_position_board(position),
                 .position = position,
                 .loop = loop,
                 .loop_length = tri_position_loop(position, loop, TRI_MAX_POINTS),
                 .labels = &taken};
    draw_clip(list, st->area);
    for (int i = 0; i < st->sheet_count; i++) {
        p.sheet = &st->sheets[i];
        paint_sheet(&p);
    }
    paint_captions(&p);
    if (st->sheet_count == 2)
        paint_crossing(&p);
    for (int i = 0; i < st->sheet_count; i++) {
        p.sheet = &st->sheets[i];
        paint_tags(&p);
    }
    draw_unclip(list);
}
