#include "graph.h"

#include "advice/naming.h"

static vec2s plot(const review *r, rect box, int index)
{
    return v2(box.x + box.w * (float)index / (float)(r->count - 1),
              box.y + box.h * (1 - r->steps[index].black_chance));
}

static void paint_plot(widgets *w, const widget *self)
{
    const review *r = &session_adviser(self->data)->review;
    const tri_node *current = tri_game_current(session_game(self->data));
    rect box = rect_inset(self->box, 1, 1);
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
        add_spot(w, self,
                 (widget){.name = tree_text(w, "%d", r->steps[i].number),
                          .request = {TO_SESSION, go},
                          .box = {x - pitch / 2, box.y, pitch, box.h}});
    }
    int turning = review_turning_point(r);
    for (int i = r->first_known + 1; i < r->count; i++)
        if (i == turning || is_mistake(r, i)) {
            draw_disc(&w->list, plot(r, box, i), i == turning ? 5.5F : 4.2F, w->theme->black);
            draw_disc(&w->list, plot(r, box, i), i == turning ? 4 : 3,
                      i == turning ? w->theme->accent : w->theme->border);
        }
}

static void add_review_button(widgets *w, const session *s, action act, const char *name,
                              const char *tip)
{
    widget item = session_widget(s, act, name);
    item.tip = tip;
    add_wide_button(w, item);
}

static void add_finding(widgets *w, const session *s, const review *r)
{
    int turning = review_turning_point(r);
    int known = r->count - r->first_known;
    if (r->first_known > 0)
        IN_COLUMN (w, .gap = 3, .grow = 1, .hugs = true) {
            add_text(w, small_text(w),
                     tree_text(
                         w, P_("Judged %d of %d position…", "Judged %d of %d positions…", r->count),
                         known, r->count));
            add_progress(w, (float)known / (float)r->count)->hugs = false;
        }
    else if (turning < 0)
        add_text(w, small_text(w), _("No turning point"))->grow = 1;
    else
        add_review_button(w, s, (action){ACT_MISTAKE, turning},
                          tree_text(w, _("Turning point: move %d"), r->steps[turning].number),
                          _("The loser's costliest move since they last led"));
}

void add_review(widgets *w, const session *s)
{
    const review *r = &session_adviser(s)->review;
    bool on_line = review_holds(r, tri_game_current(session_game(s)));
    widget close = session_widget(s, (action){ACT_CLOSE_REVIEW}, _("Close the review"));
    close.tip = close.name;
    close.icon = ICON_CLOSE;
    const char *title =
        *tri_game_player(r->game, TRI_BLACK)
            /* TRANSLATORS: The name of the player who has Black. */
            ? tree_text(w, _("%s's chance, by move"), name_of_player(r->game, TRI_BLACK).text)
            : _("Black's chance, by move");
    IN_COLUMN (w, .gap = 4) {
        add_text(w, (pen){FONT_SANS, 12, on_line ? w->theme->dim : w->theme->text},
                 on_line ? title : _("This move is not in the graph"));
        add_widget(w, (widget){ROLE_PICTURE, title, .paint = paint_plot, .data = s, .size.y = 110,
                               .least.y = 64});
        IN_ROW (w, .gap = 4) {
            add_finding(w, s, r);
            add_icon_button(w, close);
        }
        IN_WRAP (w, .gap = 4) {
            add_review_button(w, s, (action){ACT_NEXT_MISTAKE}, _("Next mistake"),
                              _("Show it, with a better move"));
            add_review_button(w, s, (action){ACT_TRY_AGAIN}, _("Try again"),
                              _("Find better moves for one player's mistakes, from the one shown"));
        }
    }
}
