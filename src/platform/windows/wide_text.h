/* Between our UTF-8 and the UTF-16 of Windows. The caller frees the result. Each gives NULL for
 * NULL and for text that is malformed, and the system's calls fail on that. */
#ifndef TRI_WIDE_TEXT_H
#define TRI_WIDE_TEXT_H

#include <stddef.h>

wchar_t *tri_widen(const char *text);
char *tri_narrow(const wchar_t *wide);

/* What Windows says of an error's code, in the user's language. */
char *tri_describe_error(unsigned long code);

#endif
