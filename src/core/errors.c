#include "errors.h"

#include "c_string.h"

#include <stdarg.h>
#include <stdio.h>

void tri_set_error(tri_error *error, const char *format, ...)
{
    if (!error)
        return;
    /* The old message may be one of the arguments. */
    tri_error fresh;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
    va_end(arguments);
    tri_drop_cut_character(fresh.message);
    *error = fresh;
}
