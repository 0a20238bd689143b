/* Stepping through UTF-8. */
#ifndef TRI_UTF8_H
#define TRI_UTF8_H

#include "plain_text.h"

#include <stdint.h>

enum { TRI_REPLACEMENT = 0xFFFD };

/* Reads a well-formed character of at most `available` bytes and returns its length; or 0. */
int tri_read_character(const char *text, size_t available, uint32_t *code);

/* Reads the character at `text[*at]` and moves past it. A byte that is not UTF-8, as a file's name
 * may have, reads as TRI_REPLACEMENT. */
uint32_t tri_next_character(const char *text, size_t *at);

/* Whether a character is Chinese or Japanese, or one of their stops: twice as wide as a letter, and
 * written without spaces. */
bool tri_is_wide(uint32_t code);

/* A text's length in letters, where a wide character counts as two. */
int tri_text_columns(const char *text);

/* Where the character before `at` starts. */
size_t tri_previous_character(const char *text, size_t at);

#endif
