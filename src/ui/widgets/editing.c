#include "editing.h"

#include "memory_or_exit.h"

#include <string.h>

void splice_text(tri_buffer *buffer, size_t at, size_t removed, const char *text, size_t added)
{
    tri_buffer spliced = {0};
    tri_buffer_add_bytes(&spliced, tri_buffer_text(buffer), at);
    tri_buffer_add_bytes(&spliced, text, added);
    tri_buffer_add(&spliced, tri_buffer_text(buffer) + at + removed);
    tri_buffer_free(buffer);
    *buffer = *(tri_buffer *)must_have(spliced.failed ? NULL : &spliced);
}

void set_text(tri_buffer *buffer, const char *text)
{
    splice_text(buffer, 0, buffer->length, text, strlen(text));
}
