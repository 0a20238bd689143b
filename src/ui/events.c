#include "events.h"

#include "documents.h"

void press_widget(app *a, widget item)
{
    if (item.refusal)
        notify(a, "%s", item.refusal);
    else if (item.action.run)
        item.action.run(a, item.action.value);
}

void choose_row(app *a, widget item, int row)
{
    item.scroller->selected = row;
    item.action.run(a, row);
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
        wheel_turned(a, e.turn);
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
    default:
        break;
    }
    a->frame_is_stale = true;
}
