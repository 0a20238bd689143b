#include "errors.h"

void tri_set_error(tri_error *error, const char *format, ...)
{
    if (!error)
        return;
    /* The old message may be one of the arguments. */
    tri_error fresh;
    va_list arguments;
    va_start(arguments, format);
    tri_vformat(fresh.message, sizeof fresh.message, format, arguments);
    va_end(arguments);
    *error = fresh;
}
