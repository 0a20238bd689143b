/* Reporting a failure to the caller. */
#ifndef TRI_ERRORS_H
#define TRI_ERRORS_H

#include "translate.h"

#include <tri/types.h>

/* Fills in `error`, if there is one. A message that is too long is cut between characters. */
void tri_set_error(tri_error *error, const char *format, ...) TRI_PRINTF(2, 3);

/* The same as an expression that is false: `return TRI_FAIL(error, _("..."));`. */
#define TRI_FAIL(...) (tri_set_error(__VA_ARGS__), false)
#define TRI_NO_MEMORY _("There is not enough memory")

#endif
