/* The disc of the lens, and the name of the hemisphere that it shows. */
#include "board/geometry/outline.h"
#include "layers.h"
#include "utf8.h"

/* It lies over the plate's margin and under its face. It is whole also at a corner, where the flaps
 * leave a part of it bare. */
void paint_lens_disc(const canvas *p)
{
    const stage *st = p->stage;
    if (st->lens.radius <= 0 || p->sheet != st->sheets || st->sheet_count < 2)
        return;
    canvas on_flap = *p;
    on_flap.sheet = &st->sheets[1];
    rgba ink = ground_ink(&on_flap);
    float width = glm_clamp(0.04F * p->sheet->unit, 1.5F, LENS_CLEARANCE - 1);
    draw_disc(p->list, st->lens.centre, st->lens.radius + 0.5F,
              ink_darken(ink, p->sheet->tiled ? 0.2F : 0));
    draw_ring(p->list, st->lens.centre, st->lens.radius + width / 2 - 0.7F, width,
              ink_darken(ink, 0.36F));
}

/* Beyond the rim, as nearly straight across as the window has room for. */
void paint_lens_name(const canvas *p)
{
    const stage *st = p->stage;
    if (st->lens.reach == 0 || st->lens.radius < st->lens.reach || st->sheet_count < 2 ||
        !p->has_twins)
        return;
    const char *name = st->sheets[1].side == TRI_SOUTH ? _("South") : _("North");
    vec2s size = v2(8.5F * (float)tri_text_columns(name) + 8, 18);
    vec2s out = v2_direction(st->sheets[0].centre, st->lens.centre);
    if (st->sheet_count == 2 && !p->board->round)
        out = v2_direction(st->sheets[0].centre, st->sheets[1].centre);
    for (int i = 0; i < 11; i++) {
        int turns = i % 2 ? (i + 1) / 2 : -i / 2;
        vec2s way = glms_vec2_rotate(out, 0.28F * (float)turns);
        float distance = st->lens.radius + 4 + (fabsf(way.x) * size.x + fabsf(way.y) * size.y) / 2;
        rect box = rect_around(v2_along(st->lens.centre, way, distance), size.x, size.y);
        if (!plates_reach(st->sheets, 1, box) && label_space_try(p->labels, box, true)) {
            rgba ink = ink_mix(hemisphere_ink(p, st->sheets[1].south), p->theme->text, 0.5F);
            draw_text(p->list, rect_centre(box), ALIGN_CENTRE, (pen){FONT_BOLD, 13, ink}, name);
            return;
        }
    }
}
