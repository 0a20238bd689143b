/* What the window has to say, in the line under the board. */
#include "app_state.h"

#include <stdarg.h>
#include <stdio.h>

const char *app_trouble(const app *a)
{
    return a->notice_is_trouble && a->notice.length ? tri_buffer_text(&a->notice) : NULL;
}

/* News never hides trouble that the player has not yet seen. */
void notify(app *a, const char *format, ...)
{
    if (app_trouble(a))
        return;
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    set_text(&a->notice, text);
    a->notice_is_trouble = false;
}

void notify_trouble(app *a, const char *message)
{
    if (app_trouble(a))
        tri_buffer_print(&a->notice, "\n%s", message);
    else
        set_text(&a->notice, message);
    a->notice_is_trouble = true;
    a->frame_is_stale = true;
}

void forget_notice(app *a)
{
    set_text(&a->notice, "");
}
