/* The names of the hemispheres. */
#include "board/geometry/outline.h"
#include "layers.h"
#include "utf8.h"

static pen caption_pen(const canvas *p, bool south, font_face face, float size)
{
    return (pen){face, size, ink_mix(hemisphere_ink(p, south), p->theme->text, 0.5F)};
}

static void paint_caption(const canvas *p, vec2s at, bool south)
{
    const sheet *s = &p->stage->sheets[0];
    rect box = rect_around(at, CAPTION_WIDTH, 22);
    /* A zoomed board passes under it, and so may the lens. */
    lens_place l = p->stage->lens;
    if (s->wrap > 0
            ? glms_vec2_distance(at, s->centre) < s->radius + CAPTION_WIDTH / 2
            : stage_pick(p->stage, at, NULL) >= 0 ||
                  (l.radius > 0 && glms_vec2_distance(at, l.centre) < l.radius + CAPTION_WIDTH / 2))
        draw_box(p->list, box, 8, p->theme->panel);
    label_space_take(p->labels, box, true);
    const char *name = south ? _("South") : _("North");
    /* The board keeps a corner free for it, and a long name gets smaller. */
    float size =
        glm_clamp(floorf(CAPTION_WIDTH / (0.66F * (float)tri_text_columns(name))), LEAST_TEXT, 17);
    draw_text(p->list, at, ALIGN_CENTRE, caption_pen(p, south, FONT_BOLD, size), name);
}

static void paint_apron_caption(const canvas *p, vec2s corner, bool south)
{
    vec2s end = glms_vec2_add(corner, v2(27, 21));
    /* TRANSLATORS: A line under the caption "North", and one under "South". */
    const char *text = south ? _("The South is folded out") : _("The North is folded out");
    float width = 6.88F * (float)tri_text_columns(text);
    rect box = {end.x - width, end.y - 9, width, 18};
    if (!plates_reach(p->stage->sheets, p->stage->sheet_count, box) &&
        label_space_try(p->labels, box, true))
        draw_text(p->list, end, ALIGN_RIGHT, caption_pen(p, south, FONT_SANS, 13), text);
}

/* Leaves have no room beside them for names, so a key gives each hemisphere's colour. */
static void paint_key(const canvas *p, vec2s corner)
{
    const stage *st = p->stage;
    bool wide = st->area.w - 28 > 1.5F * (st->area.h - 20);
    for (int i = 0; i < 2 && i < st->sheet_count; i++) {
        canvas on_leaf = *p;
        on_leaf.sheet = &st->sheets[i];
        vec2s at = wide ? v2_along(corner, v2(0, 24), (float)i)
                        : v2_along(corner, v2(-94, 0), (float)(st->sheet_count > 1 && !i));
        at.x += 8;
        draw_box(p->list, rect_around(v2(at.x - 40, at.y), 14, 14), 3, ground_ink(&on_leaf));
        paint_caption(p, at, i);
    }
}

/* On the globe, each name stands on the side where its hemisphere is; one that is quite hidden
 * has none. */
static void paint_globe_captions(const canvas *p, vec2s corner)
{
    const stage *st = p->stage;
    vec3s pole = st->sheets[0].rotation.col[2];
    vec2s bottom = v2(corner.x, st->area.y + st->area.h - 16);
    for (int south = 0; south < 2; south++)
        if ((south ? -pole.z : pole.z) > -0.98F)
            paint_caption(p, (pole.y >= -1e-3F) != south ? corner : bottom, south);
}

/* In the window the captions keep to the top right corner, so that they hold still. A still picture
 * is cut to what it shows, so there they move in, until they meet the board or are level with its
 * right edge. */
static vec2s corner_of_captions(const canvas *p)
{
    const stage *st = p->stage;
    vec2s corner = st->captions[0];
    float reach = st->sheets[0].role == SHEET_ALONE ? 46 : 156;
    while (st->now == INFINITY && corner.x - reach > rect_centre(st->area).x) {
        rect block = {corner.x - 8 - reach, corner.y - 12, reach + 42, 50};
        rect beyond = {corner.x + 26, st->area.y, st->area.w, st->area.h};
        if (board_reaches(p, block) || board_reaches(p, beyond))
            break;
        corner.x -= 8;
    }
    return corner;
}

void paint_captions(const canvas *p)
{
    const stage *st = p->stage;
    const sheet *s = &st->sheets[0];
    bool south = s->side == TRI_SOUTH;
    if (!p->has_twins && !p->scene->teaches)
        return;
    vec2s corner = corner_of_captions(p);
    if (s->wrap == 1) {
        paint_globe_captions(p, corner);
    } else if (st->unfolded) {
        paint_key(p, corner);
    } else if (s->role == SHEET_MIDDLE) {
        paint_caption(p, corner, south);
        paint_apron_caption(p, corner, !south);
    } else if (s->wrap == 0) {
        for (int i = 0; i <= shows_both(st); i++)
            paint_caption(p, shows_both(st) ? st->captions[i] : corner,
                          st->sheets[i].side == TRI_SOUTH);
    }
}
