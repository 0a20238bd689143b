/* The charts of a game that finds a zero. */
#include "figure.h"

/* The keys are in the colours of what they name, which differ in width or filling too. */
static void add_chart(widgets *w, const char *gold, const char *plain, widget picture)
{
    pen style = figure_text(w);
    IN_COLUMN (w, .size = {{1, 1}}, .grow = 1) {
        IN_WRAP (w, .align = ALIGN_CENTRE, .gap = 0) {
            add_text(w, (pen){FONT_BOLD, style.size, w->theme->win}, gold)->padding.x = 8;
            add_text(w, (pen){FONT_SANS, style.size, w->theme->text}, plain)->padding.x = 8;
        }
        add_pane(w, NULL, 1, picture);
    }
}

static vec2s on_chart(const zero_game *z, rect box, float scale, int index, int function)
{
    return v2(box.x + box.w * (float)index / (float)(z->length - 1),
              rect_centre(box).y - scale * z->values[z->chain[index]][function]);
}

static void paint_chain(widgets *w, const widget *self)
{
    const zero_game *z = self->data;
    pen style = figure_text(w);
    float width = 0.2F * style.size;
    rect box = rect_inset(self->box, 1.2F * style.size, fminf(style.size, 0.15F * self->box.h));
    int winners = z->winner == TRI_WHITE;
    float most = 1e-6F;
    for (int i = 0; i < z->length; i++)
        most = fmaxf(most, fabsf(winners_value(z, z->chain[i])));
    float scale = box.h / 2 / most;
    float level = rect_centre(box).y;
    draw_line(&w->list, (vec2s[]){v2(box.x, level), v2(box.x + box.w, level)}, 2, 1.5F,
              w->theme->dim);
    draw_text(&w->list, v2(box.x - 0.4F * style.size, level), ALIGN_RIGHT, style, "0");
    for (int i = 0; i < 2 * z->length; i++) {
        bool is_winners = i >= z->length;
        int function = is_winners ? winners : !winners;
        int index = i % z->length;
        vec2s ends[] = {on_chart(z, box, scale, index, function),
                        on_chart(z, box, scale, index - (index > 0), function)};
        rgba ink = is_winners ? w->theme->win : w->theme->text;
        if (index > 0)
            draw_line(&w->list, ends, 2, is_winners ? 1.4F * width : 0.6F * width, ink);
        draw_disc(&w->list, ends[0], is_winners ? 1.4F * width : 0.8F * width, ink);
    }
    draw_gold_ring(w, on_chart(z, box, scale, z->found, winners), 3.6F * width, width);
}

void add_chain_chart(widgets *w, const zero_game *z, const char *const names[2])
{
    add_chart(w, names[z->winner == TRI_WHITE], names[z->winner != TRI_WHITE],
              (widget){.name = _("Along the winning path"), .paint = paint_chain, .data = z});
}

static void paint_bars(widgets *w, const widget *self)
{
    const refinement *r = self->data;
    pen style = figure_text(w);
    rect box = rect_inset(self->box, 4, 0.3F * style.size);
    float floor = box.y + box.h - 1.6F * style.size;
    float most = 1e-6F;
    for (int i = 0; i < FINENESSES; i++)
        most = fmaxf(most, r->boards[i].promise);
    for (int i = 0; i < FINENESSES; i++) {
        const zero_game *z = &r->boards[i];
        float middle = box.x + box.w * ((float)i + 0.5F) / FINENESSES;
        float width = 0.6F * box.w / FINENESSES;
        float promised = fmaxf(2, (floor - box.y) * z->promise / most);
        float found = fmaxf(2, (floor - box.y) * z->miss / most);
        const char *count = tree_text(w, "%d", count_sampled_points(z));
        vec2s foot = v2(middle, floor + 0.9F * style.size);
        draw_frame(&w->list, (rect){middle - width / 2, floor - promised, width, promised}, 0, 2,
                   w->theme->text);
        draw_box(&w->list, (rect){middle - width / 2, floor - found, width, found}, 0,
                 w->theme->win);
        if (i == r->shown)
            draw_badge(w, foot, count, false);
        else
            draw_text(&w->list, foot, ALIGN_CENTRE, style, count);
    }
}

void add_refinement_chart(widgets *w, const refinement *r)
{
    add_chart(w, C_("a bar of a chart", "Found"), C_("a bar of a chart", "Promised"),
              (widget){.name = _("By the number of points"), .paint = paint_bars, .data = r});
}
