/* The review's graph. The higher the dark part reaches, the better Black's chance. */
#include "app_state.h"
#include "type_names.h"
#include "variations.h"

static void go_to_step(app *a, int index)
{
    go_to_node(a, a->review.steps[index].node);
}

static void go_to_turning_point(app *a, int unused)
{
    (void)unused;
    int index = review_turning_point(&a->review);
    const review_step *s = &a->review.steps[index];
    tri_colour colour = tri_node_colour(s->node);
    float before = colour == TRI_BLACK ? s[-1].black_chance : 1 - s[-1].black_chance;
    float after = colour == TRI_BLACK ? s->black_chance : 1 - s->black_chance;
    go_to_step(a, index);
    notify(a, "Move %d took %s's chance from %.0f%% to %.0f%%. Step back and ask for a hint",
           s->number, tri_colour_title(colour), before * 100, after * 100);
}

static vec2s plot(const review *r, rect box, int index)
{
    return v2(box.x + box.w * (float)index / (float)(r->count - 1),
              box.y + box.h * (1 - r->steps[index].black_chance));
}

static void draw_plot(app *a, rect box)
{
    widgets *w = &a->widgets;
    const review *r = &a->review;
    float bottom = box.y + box.h;
    draw_box(&w->list, box, 0, INK_BUTTON);
    if (r->judged > 1)
        draw_box(&w->list, (rect){box.x, box.y, plot(r, box, r->judged - 1).x - box.x, box.h}, 0,
                 0xD5D7DCFFU);
    for (int i = 1; i < r->judged; i++) {
        vec2s from = plot(r, box, i - 1);
        vec2s to = plot(r, box, i);
        /* Each strip overlaps the last, or a seam would show between them. */
        from.x -= i > 1 ? 1 : 0;
        vec2s strip[] = {from, to, v2(to.x, bottom), v2(from.x, bottom)};
        draw_polygon(&w->list, strip, 4, INK_BLACK);
    }
    draw_box(&w->list, (rect){box.x, box.y + box.h / 2, box.w, 1}, 0, 0x808080C0U);
    draw_frame(&w->list, rect_inset(box, -1, -1), 0, 1, INK_DISABLED);
    float pitch = box.w / (float)(r->count - 1);
    for (int i = 0; i < r->count; i++) {
        float x = plot(r, box, i).x;
        if (r->steps[i].node == tri_game_current(a->session.game))
            draw_box(&w->list, (rect){x - 1, box.y, 2, box.h}, 0, INK_FOCUS);
        widgets_add(w, (widget){.box = {x - pitch / 2, box.y, pitch, box.h},
                                .action = {go_to_step, i},
                                .mouse_only = true});
    }
    int turning = review_turning_point(r);
    if (turning >= 0) {
        draw_disc(&w->list, plot(r, box, turning), 5.5F, INK_BLACK);
        draw_disc(&w->list, plot(r, box, turning), 4, INK_WIN);
    }
}

void draw_review_graph(app *a, rect box)
{
    widgets *w = &a->widgets;
    const review *r = &a->review;
    rect row = cut_bottom(&box, 26);
    cut_bottom(&box, 6);
    bool on_line = review_holds(r, tri_game_current(a->session.game));
    label(w, cut_top(&box, 18), ALIGN_LEFT, (pen){FONT_SANS, 12, on_line ? INK_DIM : INK_TEXT},
          on_line ? "Black's chance, by move" : "This move is not in the graph");
    draw_plot(a, rect_inset(box, 1, 1));
    rect close = cut_right(&row, 26);
    cut_right(&row, 4);
    int turning = review_turning_point(r);
    char text[64];
    if (turning >= 0) {
        snprintf(text, sizeof text, "Turning point: move %d", r->steps[turning].number);
        sized_button(w, (widget){.box = row, .action = {go_to_turning_point, 0}}, LOOK_PLAIN, 13,
                     text);
    } else {
        snprintf(text, sizeof text, "Judging step %d of %d…", r->judged + 1, r->count);
        label(w, row, ALIGN_LEFT, SMALL_TEXT, r->judged < r->count ? text : "No turning point");
    }
    button(w, (widget){.box = close, .action = {review_close, 0}, .tip = "Close the graph"},
           LOOK_PLAIN, "×");
}
