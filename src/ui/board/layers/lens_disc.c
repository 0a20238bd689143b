/* The edge of the lens, and the name of the hemisphere that it shows. */
#include "board/geometry/outline.h"
#include "layers.h"
#include "utf8.h"

enum { RIM_STEPS = 96 };

static vec2s on_rim(lens_place l, int step)
{
    return v2_polar(l.centre, 2 * GLM_PIf * (float)step / RIM_STEPS, l.radius);
}

/* Only where it cuts a flap. */
void paint_lens_rim(const canvas *p)
{
    const stage *st = p->stage;
    if (st->lens.radius <= 0)
        return;
    float width = glm_clamp(0.04F * st->sheets[0].unit, 1.5F, 5);
    float inside = st->sheets[0].tiled ? 0.5F * st->sheets[0].unit : 0;
    lens_place edge = {st->lens.centre, st->lens.radius + width / 2 - 0.7F};
    bool cuts[RIM_STEPS] = {false};
    for (int i = st->sheet_count - 1; i >= 0; i--) {
        outline plate;
        sheet_outline(&st->sheets[i], i ? sheet_margin(&st->sheets[i]) : inside, &plate);
        for (int step = 0; step < RIM_STEPS; step++)
            if (polygon_holds(plate.points, plate.count, on_rim(st->lens, step)))
                cuts[step] = i > 0;
    }
    rgba ink = ink_darken(hemisphere_ink(p, 1 - st->sheets[0].south), 0.38F);
    for (int step = 0; step < RIM_STEPS; step++) {
        vec2s arc[RIM_STEPS];
        int count = 0;
        while (!cuts[(step + RIM_STEPS - 1) % RIM_STEPS] && cuts[(step + count) % RIM_STEPS]) {
            arc[count] = on_rim(edge, step + count);
            count++;
        }
        draw_line(p->list, arc, count, width, ink);
    }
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
    for (int i = 0; i < 9; i++) {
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
