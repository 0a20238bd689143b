#include "events.h"

#include "play.h"
#include "set_up.h"

/* A hand wobbles a little in a click. */
static const float drag_distance = 7;

void mouse_down(app *a, const event *e)
{
    widgets *w = &a->widgets;
    const widget *item = widget_at(w, e->at);
    const dialog *top = top_dialog(&a->dialogs);
    /* The second half of a double click is not for what the first has uncovered. */
    if (e->repeat && top != a->gesture.dialog)
        return;
    a->gesture = (gesture){.down = true,
                           .doubled = e->repeat,
                           .dialog = top,
                           .start = e->at,
                           .last = e->at,
                           .point = -1};
    w->pressed = item ? *item : (widget){0};
    w->focus_shown = false;
    if (!top)
        w->focus = (widget){0};
    else if (item && (item->field || item->scroller))
        w->focus = *item;
    if (item && item->field) {
        field_click(w, item, e->at);
        item->field->all_selected = e->repeat;
    } else if (item && scroll_bar_holds(item, e->at)) {
        a->gesture.on_scroll_bar = true;
        scroll_bar_drag(item, e->at);
    } else if (!item && !top && rect_holds(a->stage.area, e->at)) {
        view_settle(&a->view, a->now);
        view_stage(&a->view, a->stage.area, a->now, &a->stage);
        a->gesture.on_board = true;
        a->gesture.point = stage_pick(&a->stage, e->at, NULL);
        a->gesture.pose = camera_pose(&a->view.camera, a->now);
    }
}

static void drag_board(app *a, vec2s at)
{
    const gesture *g = &a->gesture;
    if (a->view.mode == TRI_VIEW_GLOBE) {
        /* Measured from the start, so that coming back to it restores the view exactly. */
        vec2s turn = glms_vec2_divs(glms_vec2_sub(at, g->start), a->stage.sheets[0].radius);
        camera_turn(&a->view.camera, (pose){g->pose.spin + turn.x, g->pose.tilt - turn.y}, a->now,
                    0);
    } else if (a->explore.game) {
        /* A quick hand crosses several points between two events. */
        int steps = 1 + (int)(4 * glms_vec2_distance(g->last, at) / a->stage.sheets[0].unit);
        for (int i = 0; i <= steps; i++)
            explore_paint(
                a,
                stage_pick(&a->stage, glms_vec2_lerp(g->last, at, (float)i / (float)steps), NULL));
        a->gesture.last = at;
    }
}

void mouse_moved(app *a, vec2s at)
{
    gesture *g = &a->gesture;
    g->placed = g->placed && stage_pick(&a->stage, at, NULL) == g->point;
    if (!g->down)
        return;
    g->dragged |= glms_vec2_distance(at, g->start) > drag_distance;
    if (g->on_scroll_bar)
        scroll_bar_drag(&a->widgets.pressed, at);
    else if (g->on_board && g->dragged)
        drag_board(a, at);
}

static void click_widget(app *a, widget item, vec2s at)
{
    if (!item.scroller) {
        press_widget(a, item);
        return;
    }
    int row = list_row_at(&item, at);
    if (row >= 0 && a->gesture.doubled && row == item.scroller->selected && top_dialog(&a->dialogs))
        accept_dialog(a, 0);
    else if (row >= 0)
        choose_row(a, item, row);
}

static void click_board(app *a, int point)
{
    a->gesture.placed = stones_of(shown_game(a))[tri_move_of(point)] == TRI_EMPTY;
    choose_point(a, point);
}

void mouse_up(app *a, vec2s at)
{
    widgets *w = &a->widgets;
    mouse_moved(a, at);
    gesture g = a->gesture;
    widget pressed = w->pressed;
    const widget *item = widget_at(w, at);
    a->gesture.down = false;
    w->pressed = (widget){0};
    if (!g.down || g.on_scroll_bar)
        return;
    if (item && same_widget(item, &pressed)) {
        forget_notice(a);
        click_widget(a, *item, at);
    } else if (g.on_board && !g.dragged && !top_dialog(&a->dialogs)) {
        forget_notice(a);
        a->typed[0] = '\0';
        if (g.point >= 0)
            click_board(a, g.point);
    } else if (!is_widget(&pressed) && !g.on_board) {
        click_beside_dialog(a, g.start);
    }
}

void wheel_turned(app *a, float turn)
{
    const widget *item = widget_scroller_at(&a->widgets, a->widgets.mouse);
    if (item)
        scroll_by(item, -turn * 60);
    else if (a->view.mode == TRI_VIEW_GLOBE && !top_dialog(&a->dialogs))
        camera_zoom(&a->view.camera, powf(1.15F, glm_clamp(turn, -10, 10)), a->now,
                    view_duration(&a->view, SHORT_MOTION / 2));
}
