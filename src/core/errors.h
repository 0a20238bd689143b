/* Reporting a failure to the caller. */
#ifndef TRI_ERRORS_H
#define TRI_ERRORS_H

#include <tri/types.h>

/* Has the compiler check a function's format string as it checks printf's. */
#if defined(__MINGW32__) && !defined(__clang__)
#define TRI_PRINTF(text, first) __attribute__((format(gnu_printf, text, first)))
#elif defined(__GNUC__)
#define TRI_PRINTF(text, first) __attribute__((format(printf, text, first)))
#else
#define TRI_PRINTF(text, first)
#endif

/* Fills in `error`, if there is one. A message that is too long is cut between characters. */
void tri_set_error(tri_error *error, const char *format, ...) TRI_PRINTF(2, 3);

/* The same as an expression that is false: `return TRI_FAIL(error, "...");`. */
#define TRI_FAIL(...) (tri_set_error(__VA_ARGS__), false)
#define TRI_NO_MEMORY "There is not enough memory"

#endif
