/* Strategy stealing: the real game on the usual board, and beside it the one that Black imagines.
 */
#include "figure.h"
#include "modes/theorem/chapters/stealing.h"

static void mark_extra_stone(widgets *w, const stage *st, int move)
{
    for (int i = 0; i < 2 * st->sheet_count && move != TRI_NO_MOVE; i++) {
        const sheet *s = &st->sheets[i / 2];
        projected seen = sheet_point(s, tri_point_of(move) + i % 2);
        float size = fmaxf(LEAST_TEXT, 0.4F * sheet_room(s, tri_point_of(move)));
        if (seen.facing <= 0 || s->in_lens || !rect_holds(st->area, seen.at))
            continue;
        draw_disc(&w->list, seen.at, 0.85F * size, w->theme->black);
        draw_text(&w->list, seen.at, ALIGN_CENTRE, (pen){FONT_BOLD, size, w->theme->accent}, "+1");
    }
}

/* The real board's stage is moved here, so both are always seen alike. */
static void paint_imagined(widgets *w, const widget *self)
{
    const screen *s = self->data;
    const stealing *told = (const stealing *)open_chapter_of(s->model);
    mark_extra_stone(w, s->stage, last_turn(told).extra);
    stage st = *s->stage;
    vec2s shift =
        v2(rect_centre(self->box).x - rect_centre(st.area).x, self->box.y + 2 - st.area.y);
    st.area = (rect){st.area.x + shift.x, st.area.y + shift.y, st.area.w, st.area.h};
    st.lens = (lens_place){0};
    while (st.sheet_count > 1 && st.sheets[st.sheet_count - 1].in_lens)
        st.sheet_count--;
    for (int i = 0; i < st.sheet_count; i++)
        st.sheets[i].centre = glms_vec2_add(st.sheets[i].centre, shift);
    for (int i = 0; i < 2; i++)
        st.captions[i] = glms_vec2_add(st.captions[i], shift);
    const tri_game *game = told->imagined;
    scene sc = {.game = game,
                .theme = s->scene->theme,
                .coordinates = s->scene->coordinates,
                .pointed = -1,
                .hint = TRI_NO_MOVE,
                .teaches = true,
                .hide_answer = tri_game_winner(game) == TRI_EMPTY};
    draw_scene(&w->list, &st, &sc);
}

void add_two_games_figure(widgets *w, const figure *f)
{
    if (f->chapter->step == STEAL_PERFECT) {
        add_board_figure(w, f);
        return;
    }
    /* A phone has no height for one above the other. */
    WITHIN (w, ((widget){.flow = f->is_upright && !is_small(w) ? FLOW_COLUMN : FLOW_ROW,
                         .size = {{1, 1}},
                         .grow = 1})) {
        add_board_pane(w, f, _("The real game"), 1);
        add_pane(w, _("What Black imagines"), 1,
                 (widget){.paint = paint_imagined, .data = f->screen});
    }
}
