/* Stepping through UTF-8, and editing text. */
#ifndef CHARACTERS_H
#define CHARACTERS_H

#include "text_buffer.h"

#include <stdint.h>

enum { REPLACEMENT_CHARACTER = 0xFFFD };

/* Reads the character at `text[*at]` and moves past it. A byte that is not UTF-8, as a file's name
 * may have, reads as REPLACEMENT_CHARACTER. */
uint32_t next_character(const char *text, size_t *at);

/* Where the character before `at` starts. */
size_t previous_character(const char *text, size_t at);

/* Replaces `removed` bytes at `at` by `added` bytes of `text`. */
void splice_text(tri_buffer *buffer, size_t at, size_t removed, const char *text, size_t added);
void set_text(tri_buffer *buffer, const char *text);

#endif
