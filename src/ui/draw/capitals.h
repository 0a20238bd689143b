/* In a sentence c and C differ only in size, and yet name opposite points. So a capital that stands
 * alone is set as on the board, in FONT_MONO_BOLD, in the room that it would have had. */
#ifndef CAPITALS_H
#define CAPITALS_H

#include "draw.h"

/* Whether the byte at that offset of a line, in that face, is such a capital. */
bool is_lone_capital(font_face face, const char *line, size_t at);

#endif
