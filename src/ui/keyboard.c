#include "events.h"

#include "c_string.h"
#include "commands.h"
#include "play.h"

#include <string.h>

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
        press_widget(a, *focused);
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

void key_down(app *a, const event *e)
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
        press_widget(a, *focused);
    } else if (code == KEY_ESCAPE && !e->repeat) {
        escape(a);
    } else if (allowed) {
        run_command(a, id);
    }
}

void text_typed(app *a, const char *text)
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
