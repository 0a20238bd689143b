/* From events to actions: the mouse and the keyboard are read here, and nothing is changed but
 * through a widget's action, a command or a move. */
#include "app_state.h"

#include "commands.h"
#include "documents.h"
#include "play.h"

#include <string.h>

/* A hand wobbles a little in a click. */
static const float drag_distance = 7;

static void forget_notice(app *a)
{
    set_text(&a->notice, "");
}

static void press(app *a, widget item)
{
    if (item.refusal)
        notify(a, "%s", item.refusal);
    else if (item.action.run)
        item.action.run(a, item.action.value);
}

static void choose_row(app *a, widget item, int row)
{
    item.scroller->selected = row;
    item.action.run(a, row);
}

static void mouse_down(app *a, const event *e)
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

static void mouse_moved(app *a, vec2s at)
{
    gesture *g = &a->gesture;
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
        press(a, item);
        return;
    }
    int row = list_row_at(&item, at);
    if (row >= 0 && a->gesture.doubled && row == item.scroller->selected && top_dialog(&a->dialogs))
        accept_dialog(a, 0);
    else if (row >= 0)
        choose_row(a, item, row);
}

static void mouse_up(app *a, vec2s at)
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
            choose_point(a, g.point);
    } else if (!is_widget(&pressed) && !g.on_board) {
        click_beside_dialog(a, g.start);
    }
}

static void wheel(app *a, float turn)
{
    const widget *item = widget_scroller_at(&a->widgets, a->widgets.mouse);
    if (item)
        scroll_by(item, -turn * 60);
    else if (a->view.mode == TRI_VIEW_GLOBE && !top_dialog(&a->dialogs))
        camera_zoom(&a->view.camera, powf(1.15F, glm_clamp(turn, -10, 10)), a->now,
                    view_duration(&a->view, SHORT_MOTION / 2));
}

static bool scroller_key(app *a, const widget *item, int code)
{
    if (!item || !item->scroller || !scroll_key(item, code))
        return false;
    if (item->action.run && item->scroller->selected >= 0)
        choose_row(a, *item, item->scroller->selected);
    return true;
}

static const widget *first_scroller(const widgets *w)
{
    for (int i = 0; i < w->count; i++)
        if (w->items[i].scroller)
            return &w->items[i];
    return NULL;
}

static void dialog_key(app *a, const event *e)
{
    widgets *w = &a->widgets;
    const widget *focused = widget_focused(w);
    int code = e->key;
    if ((focused && focused->field && field_key(w, focused, code)) ||
        scroller_key(a, first_scroller(w), code))
        return;
    bool on_button = focused && w->focus_shown && !focused->field && !focused->scroller;
    if (code >= KEY_LEFT && code <= KEY_DOWN) {
        float sign = code == KEY_LEFT || code == KEY_UP ? -1 : 1;
        widgets_move_focus_towards(w, code <= KEY_RIGHT ? v2(sign, 0) : v2(0, sign));
    } else if (e->repeat) {
        return;
    } else if (code == KEY_ESCAPE || (code && code == top_dialog(&a->dialogs)->key)) {
        escape_dialog(a);
    } else if (on_button && (code == KEY_ENTER || code == ' ')) {
        press(a, *focused);
    } else if ((code & ~CTRL) == KEY_ENTER) {
        accept_dialog(a, 0);
    } else if (top_dialog(&a->dialogs)->is_menu && command_for_key(code) != COMMAND_COUNT) {
        run_command(a, command_for_key(code));
    }
}

static bool typing_key(app *a, int code)
{
    size_t length = strlen(a->typed);
    if (length == 0)
        return false;
    if (code == KEY_ENTER)
        play_typed(a);
    else if (code == KEY_BACKSPACE)
        a->typed[length - 1] = '\0';
    else if (code == KEY_ESCAPE)
        a->typed[0] = '\0';
    return code == KEY_ENTER || code == KEY_BACKSPACE || code == KEY_ESCAPE;
}

static void escape(app *a)
{
    if (is_widget(&a->widgets.focus) && a->widgets.focus_shown)
        a->widgets.focus = (widget){0};
    else if (tween_running(&a->view.camera.tour, a->now))
        camera_end_tour(&a->view.camera, a->now);
    else if (!computer_stop(a))
        a->full_screen = false;
}

static void key_down(app *a, const event *e)
{
    int code = a->last_key = e->key;
    command_id id = command_for_key(code);
    const widget *focused = widget_focused(&a->widgets);
    if (id != COMMAND_COUNT || code == KEY_ENTER || code == KEY_ESCAPE)
        forget_notice(a);
    bool allowed = id != COMMAND_COUNT && (!e->repeat || commands[id].repeats);
    if ((code & ~SHIFT) == KEY_TAB) {
        widgets_move_focus(&a->widgets, code & SHIFT ? -1 : 1);
    } else if (top_dialog(&a->dialogs) && !(allowed && commands[id].in_dialogs)) {
        dialog_key(a, e);
    } else if (typing_key(a, code) || scroller_key(a, focused, code)) {
        return;
    } else if (code == KEY_ENTER && focused && !focused->scroller && !e->repeat) {
        press(a, *focused);
    } else if (code == KEY_ESCAPE && !e->repeat) {
        escape(a);
    } else if (allowed) {
        run_command(a, id);
    }
}

static void text_typed(app *a, const char *text)
{
    const widget *focused = widget_focused(&a->widgets);
    if (focused && focused->field)
        field_type(focused->field, text);
    else if (top_dialog(&a->dialogs) && top_dialog(&a->dialogs)->type)
        top_dialog(&a->dialogs)->type(a, text);
    /* On a layout of another script, a move is typed with the keys where the letters would be. */
    int plain = a->last_key & ~SHIFT;
    char latin[] = {(char)plain, '\0'};
    if ((unsigned char)*text > 127 && plain >= 'a' && plain <= 'z')
        text = latin;
    a->last_key = KEY_NONE;
    for (; *text && !top_dialog(&a->dialogs); text++) {
        size_t length = strlen(a->typed);
        bool letter = tri_lower(*text) >= 'a' && tri_lower(*text) <= 'z';
        if (length + 1 < sizeof a->typed &&
            (letter || (length > 0 && strchr("0123456789'", *text)))) {
            a->typed[length] = *text;
            a->typed[length + 1] = '\0';
            a->widgets.focus = (widget){0};
            forget_notice(a);
        }
    }
}

static void file_dropped(app *a, const char *path)
{
    tri_error error;
    forget_notice(a);
    keep_open_comment(a);
    if (!open_path(a, path, &error))
        notify_trouble(a, error.message);
}

void app_event(app *a, event e, double now)
{
    a->now = now;
    e.at = glms_vec2_divs(e.at, app_scale(a));
    /* The widgets are those of the last frame, and an earlier event may have outdated it. */
    if (a->frame_is_stale)
        app_frame(a, now);
    if (e.kind == EVENT_MOVE || e.kind == EVENT_PRESS || e.kind == EVENT_RELEASE)
        a->widgets.mouse = e.at;
    a->widgets.mouse_rests = e.kind != EVENT_MOVE;
    switch (e.kind) {
    case EVENT_MOVE:
        mouse_moved(a, e.at);
        return;
    case EVENT_LEAVE:
        a->widgets.mouse = v2(-1, -1);
        break;
    case EVENT_PRESS:
        mouse_down(a, &e);
        break;
    case EVENT_RELEASE:
        mouse_up(a, e.at);
        break;
    case EVENT_WHEEL:
        wheel(a, e.turn);
        break;
    case EVENT_KEY:
        key_down(a, &e);
        break;
    case EVENT_TEXT:
        text_typed(a, e.text);
        break;
    case EVENT_DROP:
        file_dropped(a, e.text);
        break;
    }
    a->frame_is_stale = true;
}
