#include "passage.h"

static const float least_size = 13, scroll_bar = 12;

/* Returns its height, and draws it only if `draws`. */
static float set_passage(widgets *w, passage p, float size, rect box, bool draws)
{
    const pen pens[] = {{FONT_BOLD, size + 1, w->theme->win},
                        {FONT_SANS, size, w->theme->text},
                        {FONT_SANS, size, w->theme->trouble}};
    const char *texts[] = {p.title, p.text, p.trouble};
    float top = box.y;
    for (int i = 0; i < (p.trouble ? 3 : 2); i++) {
        box.y += i > 0 ? size / 2 : 0;
        box.y += draws ? paragraph(w, box, pens[i], texts[i])
                       : paragraph_height(w, box.w, pens[i], texts[i]);
    }
    return box.y - top;
}

bool passage_fits(widgets *w, passage p, rect box)
{
    return set_passage(w, p, least_size, box, false) <= box.h;
}

void draw_passage(widgets *w, passage p, scroller *scroll, rect *box)
{
    float size = glm_clamp(roundf(box->w / 15), least_size, 26);
    while (size > least_size && set_passage(w, p, size, *box, false) > box->h)
        size--;
    if (set_passage(w, p, size, *box, false) <= box->h) {
        cut_top(box, set_passage(w, p, size, *box, true));
        return;
    }
    widget area = {.box = cut_top(box, box->h), .scroller = scroll};
    rect narrow = rect_inset(area.box, scroll_bar / 2, 0);
    set_passage(w, p, size, scroll_begin(w, area, set_passage(w, p, size, narrow, false)), true);
    scroll_end(w, area);
}
