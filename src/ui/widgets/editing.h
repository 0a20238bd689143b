/* Changing a text in place. Without memory these end the program. */
#ifndef EDITING_H
#define EDITING_H

#include "text_buffer.h"

/* Replaces `removed` bytes at `at` by `added` bytes of `text`. */
void splice_text(tri_buffer *buffer, size_t at, size_t removed, const char *text, size_t added);
void set_text(tri_buffer *buffer, const char *text);

#endif
