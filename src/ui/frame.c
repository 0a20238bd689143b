/* Laying out the window, and building its draw list from the state. */
#include "app_state.h"

#include "display.h"
#include "play.h"
#include "set_up.h"

#include <string.h>

/* Unlike the move that it names, a typed name keeps its case and its prime. */
static int typed_point(const app *a)
{
    const tri_board *board = tri_game_board(shown_game(a));
    int move = tri_board_find_move(board, a->typed);
    if (move < 0)
        return -1;
    int point = tri_point_of(move);
    bool equator = tri_board_zone(board, point) == TRI_EQUATOR;
    return point + (equator ? a->typed[0] < 'a' : strchr(a->typed, '\'') != NULL);
}

int pointed_point(const app *a, int *sheet_index)
{
    const widgets *w = &a->widgets;
    *sheet_index = -1;
    if (top_dialog(&a->dialogs) || (a->gesture.down && a->gesture.dragged))
        return -1;
    if (a->typed[0]) {
        *sheet_index = 1;
        return typed_point(a);
    }
    const widget *hovered = widget_at(w, w->mouse);
    const widget *asked = w->focus_shown && is_widget(&w->focus) ? &w->focus : hovered;
    int points = tri_board_point_count(tri_game_board(shown_game(a)));
    if (asked && asked->action.run == show_word && asked->action.value < points)
        return asked->action.value;
    int point = hovered ? -1 : stage_pick(&a->stage, w->mouse, sheet_index);
    /* A mouse that rests on the stone it has just placed asks nothing about it. */
    bool rests = point >= 0 && point == a->gesture.point && a->gesture.placed &&
                 stones_of(shown_game(a))[tri_move_of(point)] != TRI_EMPTY;
    return rests ? -1 : point;
}

scene plain_scene(const app *a)
{
    return (scene){.game = shown_game(a),
                   .numbers = a->settings.move_numbers,
                   .coordinates = a->settings.coordinates,
                   .borders = shows_borders(a, 0),
                   .far_side = a->settings.far_side,
                   .pointed = -1,
                   .hint = a->computer.hint,
                   .targets = a->lesson.game ? a->lesson.targets : NULL,
                   .advice = a->computer.analysing ? a->computer.advice : NULL};
}

const draw_list *app_frame(app *a, double now)
{
    widgets *w = &a->widgets;
    a->now = now;
    a->frame_is_stale = false;
    float scale = app_scale(a);
    rect window = {0, 0, a->pixels.x / scale, a->pixels.y / scale};
    bool low = window.h < 620;
    rect area = window;
    rect toolbar = cut_top(&area, low ? 46 : 54);
    rect cards = cut_bottom(&area, low ? 84 : 98);
    rect panel = cut_side_panel(a, &area);
    /* Beside a panel in a narrow window, a message takes two lines. */
    rect status = cut_bottom(&area, area.w < MIN_WIDTH ? 42 : low ? 28 : 30);
    view_stage(&a->view, area, now, &a->stage);

    scene sc = plain_scene(a);
    sc.pointed = pointed_point(a, &sc.pointed_sheet);
    sc.preview = colour_to_play(a);

    widgets_begin(w, window);
    w->covered = top_dialog(&a->dialogs) != NULL;
    draw_scene(&w->list, &a->stage, &sc);
    draw_toolbar(a, toolbar);
    if (a->view.mode == TRI_VIEW_GLOBE)
        draw_globe_buttons(a, area);
    draw_side_panel(a, panel);
    draw_status(a, status, sc.pointed);
    draw_cards(a, (rect){cards.x + 10, cards.y, cards.w - 20, cards.h - (low ? 6.0F : 10.0F)});
    draw_dialogs(a);
    draw_tooltip(w);
    return &w->list;
}
