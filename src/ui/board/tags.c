/* The names of the point that is pointed at and of its twin. */
#include "layers.h"

static float stone_overlap(const painter *p, rect box)
{
    float area = 0;
    for (int point = 0; point < tri_board_point_count(p->board); point++) {
        projected seen = sheet_point(p->sheet, point);
        float stone = 1.5F * STONE_RADIUS * sheet_room(p->sheet, point);
        if (seen.facing > 0 && colour_of(p, point) != TRI_EMPTY)
            area += rect_overlap(box, rect_around(seen.at, stone, stone));
    }
    return area;
}

/* Above, below or beside the point: the first place that hides nothing, or else the least. A stone
 * counts for little, since it is still seen when partly hidden. */
static rect place_tag(const painter *p, vec2s point, float clearance, vec2s size)
{
    static const vec2s ways[] = {{{0, -1}}, {{0, 1}}, {{1, 0}}, {{-1, 0}}};
    rect best = {0};
    float least = INFINITY;
    for (int i = 0; i < 4; i++) {
        float distance = clearance + (ways[i].x != 0 ? size.x : size.y) / 2;
        rect box = rect_around(v2_along(point, ways[i], distance), size.x, size.y);
        float outside = size.x * size.y - rect_overlap(box, p->stage->area);
        float cost =
            roundf(label_space_overlap(p->labels, box) + outside + stone_overlap(p, box) / 20);
        if (cost < least) {
            least = cost;
            best = box;
        }
    }
    return best;
}

static void paint_tag(const painter *p, const sheet *s, int point, bool faint)
{
    projected seen = sheet_point(s, point);
    /* A label beside the board lights up instead. */
    bool labelled = tri_board_zone(p->board, point) == TRI_EQUATOR && !carries_label(p, point);
    if (seen.facing <= 0 || labelled)
        return;
    const char *name = tri_board_point_name(p->board, point);
    float room = sheet_room(s, point);
    pen style = {name[0] < 'a' ? FONT_MONO_BOLD : FONT_MONO, glm_clamp(room / 2, 11, 14), INK_TEXT};
    rect text = name_box(seen.at, style.size, name);
    rect box =
        place_tag(p, seen.at, room * 0.46F + 2, v2(text.w + 0.8F * style.size, 1.4F * style.size));
    label_space_take(p->labels, box, true);
    draw_box(p->list, box, 6, ink_fade(INK_WINDOW, faint ? 0.6F : 0.9F));
    draw_text(p->list, rect_centre(box), ALIGN_CENTRE, style, name);
}

void paint_tags(const painter *p)
{
    int pointed = p->scene->pointed;
    if (pointed < 0 || colour_of(p, pointed) != TRI_EMPTY ||
        (p->sheet->wrap > 0 && p->sheet->wrap < 1))
        return;
    sheet through = see_through(p->sheet);
    for (int twin = 0; twin < 2; twin++) {
        bool hidden = twin_is_hidden(p, pointed ^ twin ^ 1);
        paint_tag(p, hidden ? &through : p->sheet, pointed ^ twin, hidden);
    }
}
