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

static void paint_imagined(widgets *w, const widget *self)
{
    const screen *s = self->data;
    const stealing *told = (const stealing *)open_chapter_of(s->model);
    mark_extra_stone(w, s->stage, last_turn(told).extra);
    stage st = stage_moved_to(s->stage, self->box);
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
