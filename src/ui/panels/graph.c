#include "graph.h"

#include <stdio.h>

static vec2s plot(const review *r, rect box, int index)
{
    return v2(box.x + box.w * (float)index / (float)(r->count - 1),
              box.y + box.h * (1 - r->steps[index].black_chance));
}

static void draw_plot(widgets *w, const review *r, const tri_node *current, rect box)
{
    float bottom = box.y + box.h;
    draw_box(&w->list, box, 0, w->theme->button);
    if (r->analysed > 1)
        draw_box(&w->list, (rect){box.x, box.y, plot(r, box, r->analysed - 1).x - box.x, box.h}, 0,
                 0xD5D7DCFFU);
    for (int i = 1; i < r->analysed; i++) {
        vec2s from = plot(r, box, i - 1);
        vec2s to = plot(r, box, i);
        /* Each strip overlaps the last, or a seam would show between them. */
        from.x -= i > 1 ? 1 : 0;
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
        widgets_add(w, (widget){.box = {x - pitch / 2, box.y, pitch, box.h},
                                .request = {TO_SESSION, {ACT_GO_TO, .node = r->steps[i].node}},
                                .mouse_only = true});
    }
    int turning = review_turning_point(r);
    if (turning >= 0) {
        draw_disc(&w->list, plot(r, box, turning), 5.5F, w->theme->black);
        draw_disc(&w->list, plot(r, box, turning), 4, w->theme->loop);
    }
}

void draw_review_graph(widgets *w, const review *r, const tri_node *current, rect box)
{
    rect row = cut_bottom(&box, 26);
    cut_bottom(&box, 6);
    bool on_line = review_holds(r, current);
    label(w, cut_top(&box, 18), ALIGN_LEFT,
          (pen){FONT_SANS, 12, on_line ? w->theme->dim : w->theme->text},
          on_line ? "Black's chance, by move" : "This move is not in the graph");
    draw_plot(w, r, current, rect_inset(box, 1, 1));
    rect close = cut_right(&row, 26);
    cut_right(&row, 4);
    int turning = review_turning_point(r);
    char text[64];
    if (turning >= 0) {
        snprintf(text, sizeof text, "Turning point: move %d", r->steps[turning].number);
        sized_button(w, (widget){.box = row, .request = {TO_SESSION, {ACT_TURNING_POINT}}},
                     LOOK_PLAIN, 13, text);
    } else {
        snprintf(text, sizeof text, "Judging step %d of %d…", r->analysed + 1, r->count);
        label(w, row, ALIGN_LEFT, small_text(w),
              r->analysed < r->count ? text : "No turning point");
    }
    button(w,
           (widget){
               .box = close, .request = {TO_SESSION, {ACT_CLOSE_REVIEW}}, .tip = "Close the graph"},
           LOOK_PLAIN, "×");
}
