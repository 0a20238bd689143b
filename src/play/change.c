#include "change.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

change no_change(void)
{
    return (change){.view = KEEP_VIEW, .reveal_move = -1, .reveal_point = -1, .face_point = -1};
}

void change_say(change *c, const char *format, ...)
{
    if (c->message_kind == MESSAGE_TROUBLE)
        return;
    va_list arguments;
    va_start(arguments, format);
    tri_vformat(c->message, sizeof c->message, format, arguments);
    va_end(arguments);
    c->message_kind = MESSAGE_NEWS;
}

void change_warn(change *c, const char *trouble)
{
    size_t kept = c->message_kind == MESSAGE_TROUBLE ? strlen(c->message) : 0;
    tri_format(c->message + kept, sizeof c->message - kept, "%s%s", kept ? "\n" : "", trouble);
    c->message_kind = MESSAGE_TROUBLE;
}

void change_refuse(change *c, const char *reason)
{
    change_say(c, "%s", reason);
    c->failed = true;
}

void change_fail(change *c, const char *trouble)
{
    change_warn(c, trouble);
    c->failed = true;
}

void change_ask(change *c, const char *title, const char *yes, action act, const char *format, ...)
{
    act.confirmed = true;
    c->question = (question){title, yes, act};
    va_list arguments;
    va_start(arguments, format);
    tri_vformat(c->question.text, sizeof c->question.text, format, arguments);
    va_end(arguments);
}
