#include "graph.h"

static vec2s plot(const review *r, rect box, int index)
{
    return v2(box.x + box.w * (float)index / (float)(r->count - 1),
              box.y + box.h * (1 - r->steps[index].black_chance));
}

static void draw_plot(widgets *w, const review *r, const tri_node *current, rect box)
{
    float bottom = box.y + box.h;
    draw_box(&w->list, box, 0, w->theme->button);
    float known = plot(r, box, r->first_known < r->count ? r->first_known : r->count - 1).x;
    draw_box(&w->list, (rect){known, box.y, box.x + box.w - known, box.h}, 0, 0xD5D7DCFFU);
    for (int i = r->first_known + 1; i < r->count; i++) {
        vec2s from = plot(r, box, i - 1);
        vec2s to = plot(r, box, i);
        /* Each strip overlaps the last, or a seam would show between them. */
        from.x -= i > r->first_known + 1 ? 1 : 0;
        vec2s strip[] = {from, to, v2(to.x, bottom), v2(from.x, bottom)};
        draw_polygon(&w->list, strip, 4, w->theme->black);
    }
    draw_box(&w->list, (rect){box.x, box.y + box.h / 2, box.w, 1}, 0, 0x808080C0U);
    draw_frame(&w->list, rect_inset(box, -1, -1), 0, 1, w->theme->disabled);
    float pitch = box.w / (float)(r->count - 1);
    for (int i = 0; i < r->count; i++) {
        float x = plot(r, box, i).x;
        if (r->steps[i].node == current)
            draw_box(&w->list, (rect){x - 1, box.y, 2, box.h}, 0, w->theme->focus);
        action go = is_mistake(r, i) ? (action){ACT_MISTAKE, i}
                                     : (action){ACT_GO_TO, .node = r->steps[i].node};
        widgets_add(
            w,
            (widget){{x - pitch / 2, box.y, pitch, box.h}, {TO_SESSION, go}, .mouse_only = true});
    }
    int turning = review_turning_point(r);
    for (int i = r->first_known + 1; i < r->count; i++)
        if (i == turning || is_mistake(r, i)) {
            draw_disc(&w->list, plot(r, box, i), i == turning ? 5.5F : 4.2F, w->theme->black);
            draw_disc(&w->list, plot(r, box, i), i == turning ? 4 : 3,
                      i == turning ? w->theme->loop : w->theme->border);
        }
}

static void draw_progress(widgets *w, const review *r, rect row)
{
    char text[192];
    tri_format(text, sizeof text,
               P_("Judged %d of %d position…", "Judged %d of %d positions…", r->count),
               r->count - r->first_known, r->count);
    rect bar = cut_bottom(&row, 5);
    fitted_label(w, (rect){row.x, row.y - 3, row.w, row.h + 3}, ALIGN_LEFT, small_text(w), text);
    draw_box(&w->list, bar, 2, w->theme->window);
    bar.w *= (float)(r->count - r->first_known) / (float)r->count;
    draw_box(&w->list, bar, 2, w->theme->win);
}

static void small_button(widgets *w, const session *s, rect box, action act, const char *text,
                         const char *tip)
{
    widget item = session_widget(s, act, box);
    item.tip = tip;
    sized_button(w, item, LOOK_PLAIN, 13, text);
}

void draw_review_graph(widgets *w, const session *s, rect box)
{
    const review *r = &session_adviser(s)->review;
    const tri_node *current = tri_game_current(session_game(s));
    rect lower = cut_bottom(&box, 24);
    cut_bottom(&box, 3);
    rect row = cut_bottom(&box, 24);
    cut_bottom(&box, 6);
    bool on_line = review_holds(r, current);
    fitted_label(w, cut_top(&box, 18), ALIGN_LEFT,
                 (pen){FONT_SANS, 12, on_line ? w->theme->dim : w->theme->text},
                 on_line ? _("Black's chance, by move") : _("This move is not in the graph"));
    draw_plot(w, r, current, rect_inset(box, 1, 1));
    small_button(w, s, cut_right(&row, 26), (action){ACT_CLOSE_REVIEW}, "×", _("Close the review"));
    cut_right(&row, 4);
    int turning = review_turning_point(r);
    char text[192];
    tri_format(text, sizeof text, _("Turning point: move %d"),
               turning < 0 ? 0 : r->steps[turning].number);
    if (r->first_known > 0)
        draw_progress(w, r, row);
    else if (turning < 0)
        fitted_label(w, row, ALIGN_LEFT, small_text(w), _("No turning point"));
    else
        small_button(w, s, row, (action){ACT_MISTAKE, turning}, text,
                     _("The loser's costliest move since they last led"));
    small_button(w, s, rect_column(lower, 0, 2, 4), (action){ACT_NEXT_MISTAKE}, _("Next mistake"),
                 _("Show it, with a better move"));
    small_button(w, s, rect_column(lower, 1, 2, 4), (action){ACT_TRY_AGAIN}, _("Try again"),
                 _("Find a better move for each mistake. They join your own puzzles"));
}
