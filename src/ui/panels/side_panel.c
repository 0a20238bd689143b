/* The panel beside the board, which holds a lesson, Explore or the move list. */
#include "app_state.h"

rect cut_side_panel(const app *a, rect *area)
{
    if (shows_own_game(a) && !a->settings.move_list)
        return (rect){0};
    rect panel = cut_right(area, glm_clamp(area->w * 0.26F, 236, 330));
    return (rect){panel.x, panel.y + 8, panel.w - 10, panel.h - 14};
}

void draw_side_panel(app *a, rect box)
{
    if (box.w <= 0)
        return;
    draw_box(&a->widgets.list, box, 10, INK_PANEL);
    rect inside = rect_inset(box, 10, 8);
    if (a->lesson.game)
        draw_lesson_panel(a, inside);
    else if (a->explore.game)
        draw_explore_panel(a, inside);
    else
        draw_move_list(a, inside);
}

void panel_heading(app *a, rect *box, const char *title, const char *button_text, widget close)
{
    widgets *w = &a->widgets;
    rect row = cut_top(box, 26);
    close.box = cut_right(&row, button_width(w, button_text) - 8);
    label(w, row, ALIGN_LEFT, (pen){FONT_BOLD, 15, INK_TEXT}, title);
    sized_button(w, close, LOOK_PLAIN, 13, button_text);
    cut_top(box, 6);
}
