/* Bridg-it on the usual board, and beside it the same position as it fades into stones. */
#include "figure.h"
#include "modes/theorem/chapters/posts.h"

static void paint_as_stones(widgets *w, const widget *self)
{
    const screen *s = self->data;
    stage st = stage_moved_to(s->stage, self->box);
    scene sc = *s->scene;
    float faded = open_chapter_of(s->model)->step == POSTS_STONES ? st.trace : 1;
    if (faded < 1)
        draw_scene(&w->list, &st, &sc);
    sc.posts_as_stones = true;
    w->list.fade = 1 - faded;
    draw_scene(&w->list, &st, &sc);
    w->list.fade = 0;
}

void add_stones_figure(widgets *w, const figure *f)
{
    if (f->chapter->step == POSTS_GAME) {
        add_board_figure(w, f);
        return;
    }
    WITHIN (w, ((widget){.flow = f->is_upright && !is_small(w) ? FLOW_COLUMN : FLOW_ROW,
                         .size = {{1, 1}},
                         .grow = 1})) {
        add_board_pane(w, f, C_("game", "Bridg-it"), 1);
        add_pane(w, C_("style", "Diamond"), 1,
                 (widget){.paint = paint_as_stones, .data = f->screen});
    }
}
