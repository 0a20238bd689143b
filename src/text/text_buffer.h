/* Text that grows. It starts as {0}. Once memory has run out, `failed` is set and adding does
 * nothing, so a caller checks once at the end. */
#ifndef TRI_TEXT_BUFFER_H
#define TRI_TEXT_BUFFER_H

#include "errors.h"

typedef struct tri_buffer {
    char *bytes; /* ends with a zero; NULL until something is added */
    size_t length;
    size_t capacity;
    bool failed;
} tri_buffer;

void tri_buffer_add_bytes(tri_buffer *buffer, const char *bytes, size_t count);
void tri_buffer_add_char(tri_buffer *buffer, char c);
void tri_buffer_add(tri_buffer *buffer, const char *text);
void tri_buffer_print(tri_buffer *buffer, const char *format, ...) TRI_PRINTF(2, 3);

/* Parts the sentence that is about to be added from the one before, if there is one, and gives that
 * the full stop of the player's language if it has none. */
void tri_buffer_next_sentence(tri_buffer *buffer);

/* Lists the names as the player's language does, for a message that says "%s or %s". Returns the
 * last, which it leaves out. The names end with NULL. */
const char *tri_buffer_add_all_but_last(tri_buffer *buffer, const char *const *names);

/* The text so far, never NULL. It holds until the buffer changes. */
const char *tri_buffer_text(const tri_buffer *buffer);

/* Shortens the text to `length`, which it must have. */
void tri_buffer_cut(tri_buffer *buffer, size_t length);

/* Hands over the text for the caller to free, or NULL if it failed. The buffer is {0} again. */
char *tri_buffer_take(tri_buffer *buffer);
void tri_buffer_free(tri_buffer *buffer);

#endif
