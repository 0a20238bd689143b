/* Stepping through UTF-8, and text that grows. */
#ifndef CHARACTERS_H
#define CHARACTERS_H

#include "common.h"

#include <stdint.h>

enum { REPLACEMENT_CHARACTER = 0xFFFD };

/* Reads the character at `text[*at]` and moves past it. A byte that is not UTF-8, as a file's name
 * may have, reads as REPLACEMENT_CHARACTER. */
uint32_t next_character(const char *text, size_t *at);

/* Where the character before `at` starts. */
size_t previous_character(const char *text, size_t at);

/* All zero is empty. */
typedef struct string {
    char *bytes;
    int length, capacity;
} string;

const char *string_text(const string *s);

/* Replaces `removed` bytes at `at` by `added` bytes of `text`. */
void string_splice(string *s, size_t at, size_t removed, const char *text, size_t added);
void string_set(string *s, const char *text);
void string_add(string *s, const char *format, ...) TRI_PRINTF(2, 3);
void string_free(string *s);

#endif
