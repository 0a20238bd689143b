#include "keyboard.h"

#include "c_string.h"
#include "cursor.h"

#include <string.h>

static bool scroller_key(const widget *item, int code, requests *out)
{
    if (!item || !item->scroller || !scroll_key(item, code))
        return false;
    if (item->request.to && item->scroller->selected >= 0)
        choose_row(out, item, item->scroller->selected);
    return true;
}

/* A dialog's list, or else its text. */
static const widget *main_scroller(const widgets *w)
{
    for (int i = w->count - 1; i >= 0; i--)
        if (w->items[i].scroller && is_reachable(&w->items[i]))
            return &w->items[i];
    return NULL;
}

static void dialog_key(widgets *w, const dialog_kind *top, const event *e, requests *out)
{
    const widget *focused = widget_focused(w);
    int code = e->key;
    bool on_button = focused && w->focus_shown && !focused->field && !focused->scroller;
    const widget *scrolled = top->is_menu ? NULL : main_scroller(w);
    if ((focused && focused->field && field_key(w, focused, code)) ||
        (scrolled && (scrolled->request.to || !on_button) && scroller_key(scrolled, code, out)))
        return;
    if ((code == KEY_LEFT || code == KEY_RIGHT) && top->is_menu) {
        requests_add(out, REQUEST(TO_DIALOG, DIALOG_ARROW, code));
    } else if ((code == KEY_UP || code == KEY_DOWN) && top->is_menu) {
        widgets_move_focus(w, code == KEY_UP ? -1 : 1);
    } else if (code >= KEY_LEFT && code <= KEY_DOWN) {
        float sign = code == KEY_LEFT || code == KEY_UP ? -1 : 1;
        widgets_move_focus_towards(w, code <= KEY_RIGHT ? v2(sign, 0) : v2(0, sign));
    } else if (e->repeat) {
        return;
    } else if (code == KEY_ESCAPE || (code && code == top->key)) {
        requests_add(out, REQUEST(TO_DIALOG, DIALOG_ESCAPE));
    } else if (on_button && (code == KEY_ENTER || code == ' ')) {
        press_widget(out, focused);
    } else if ((code & ~CTRL) == KEY_ENTER) {
        requests_add(out, REQUEST(TO_DIALOG, DIALOG_ACCEPT));
    } else if (top->is_docked && command_for_key(code) == DO_SAVE) {
        requests_add(out, REQUEST(TO_DIALOG, DIALOG_ACCEPT));
        requests_add(out, REQUEST(TO_COMMAND, DO_SAVE));
    } else if (top->is_menu && command_for_key(code) != COMMAND_COUNT) {
        requests_add(out, REQUEST(TO_COMMAND, command_for_key(code)));
    }
}

static bool typing_key(keyboard *k, int code, requests *out)
{
    size_t length = strlen(k->typed);
    if (length == 0 || (code != KEY_ENTER && code != KEY_BACKSPACE && code != KEY_ESCAPE))
        return false;
    if (code == KEY_ENTER) {
        memcpy(k->entered, k->typed, sizeof k->entered);
        requests_add(out, REQUEST(TO_SESSION, ACT_CHOOSE_NAME, .text = k->entered));
    }
    k->typed[code == KEY_BACKSPACE ? length - 1 : 0] = '\0';
    return true;
}

/* A field beside the board is followed by the button that sends it, which Enter presses. */
static bool panel_field_key(widgets *w, const widget *item, const event *e, requests *out)
{
    if (e->key == KEY_ESCAPE)
        w->focus = (widget){0};
    else if (e->key == KEY_ENTER && !e->repeat && item->field->text.length > 0)
        press_widget(out, item + 1);
    return e->key == KEY_ESCAPE || e->key == KEY_ENTER || field_key(w, item, e->key);
}

static bool board_key(const event *e, requests *out)
{
    int arrow = e->key & ~SHIFT;
    if (arrow < KEY_LEFT || arrow > KEY_DOWN)
        return false;
    out->clears_notice = out->clears_typing = true;
    requests_add(out, REQUEST(TO_CURSOR, e->repeat ? CURSOR_STEP_HELD : CURSOR_STEP, e->key));
    return true;
}

static bool presses(const widgets *w, const widget *focused, const event *e)
{
    return focused && !focused->scroller && !e->repeat &&
           (e->key == KEY_ENTER || (e->key == ' ' && w->focus_shown && !is_board(focused)));
}

static const widget *claimant(const widgets *w, int code)
{
    for (int i = 0; i < w->count && code != KEY_NONE; i++)
        if (w->items[i].claimed_key == code && is_reachable(&w->items[i]))
            return &w->items[i];
    return NULL;
}

void key_down(keyboard *k, widgets *w, const dialog *top, const event *e, requests *out)
{
    int code = k->last_key = e->key;
    /* After a letter, a digit belongs to the name. */
    bool is_in_name = k->typed[0] && code >= '0' && code <= '9';
    command_id id = is_in_name ? COMMAND_COUNT : command_for_key(code);
    const widget *focused = widget_focused(w);
    out->clears_notice = id != COMMAND_COUNT || code == KEY_ENTER || code == KEY_ESCAPE;
    bool allowed = id != COMMAND_COUNT && (!e->repeat || command_of(id).repeats);
    if ((code & ~SHIFT) == KEY_TAB) {
        widgets_move_focus(w, code & SHIFT ? -1 : 1);
    } else if (top && !(allowed && command_of(id).in_dialogs)) {
        dialog_key(w, top->kind, e, out);
    } else if (typing_key(k, code, out) || scroller_key(focused, code, out) ||
               (focused && is_board(focused) && board_key(e, out)) ||
               (focused && focused->field && panel_field_key(w, focused, e, out))) {
        return;
    } else if (presses(w, focused, e)) {
        press_widget(out, focused);
    } else if (code == KEY_ESCAPE && !e->repeat && is_widget(&w->focus) && w->focus_shown) {
        out->leaves_board = is_board(&w->focus);
        w->focus = (widget){0};
    } else if (code == KEY_ESCAPE && !e->repeat) {
        requests_add(out, (request){TO_ESCAPE});
    } else if (claimant(w, code)) {
        press_widget(out, claimant(w, code));
    } else if (allowed) {
        /* A step may take the focused button away, and the arrows must still step after that. */
        out->leaves_board = id >= DO_FIRST && id <= DO_NEXT_VARIATION && !is_board(&w->focus);
        requests_add(out, REQUEST(TO_COMMAND, id));
    }
}

static void type_name(keyboard *k, widgets *w, const char *text, requests *out)
{
    /* On a layout of another script, a move is typed with the keys where the letters would be. */
    int plain = k->last_key & ~SHIFT;
    char latin[] = {(char)plain, '\0'};
    if ((unsigned char)*text > 127 && plain >= 'a' && plain <= 'z')
        text = latin;
    for (; *text; text++) {
        size_t length = strlen(k->typed);
        bool letter = tri_lower(*text) >= 'a' && tri_lower(*text) <= 'z';
        if (length + 1 < sizeof k->typed &&
            (letter || (length > 0 && strchr("0123456789'", *text)))) {
            k->typed[length] = *text;
            k->typed[length + 1] = '\0';
            w->focus = is_board(&w->focus) ? w->focus : (widget){0};
            out->clears_notice = true;
        }
    }
}

void text_composed(const widgets *w, const char *text)
{
    const widget *focused = widget_focused(w);
    if (focused && focused->field)
        field_compose(focused->field, text);
}

void text_typed(keyboard *k, widgets *w, const dialog *top, const char *text, requests *out)
{
    const widget *focused = widget_focused(w);
    if (focused && focused->field)
        field_type(focused->field, text);
    else if (top)
        requests_add(out, REQUEST(TO_DIALOG, DIALOG_TYPE, .text = text));
    else
        type_name(k, w, text, out);
    k->last_key = KEY_NONE;
}
