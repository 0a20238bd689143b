#include "text_buffer.h"

#include <stdlib.h>
#include <string.h>

static bool make_room(tri_buffer *buffer, size_t count)
{
    size_t needed = buffer->length + count + 1;
    if (buffer->failed || (buffer->bytes && needed <= buffer->capacity))
        return !buffer->failed;
    size_t capacity = needed > 2 * buffer->capacity ? needed : 2 * buffer->capacity;
    char *grown = realloc(buffer->bytes, capacity);
    buffer->failed = !grown;
    if (grown) {
        buffer->bytes = grown;
        buffer->capacity = capacity;
    }
    return grown != NULL;
}

void tri_buffer_add_bytes(tri_buffer *buffer, const char *bytes, size_t count)
{
    if (!make_room(buffer, count))
        return;
    if (count > 0)
        memcpy(buffer->bytes + buffer->length, bytes, count);
    tri_buffer_cut(buffer, buffer->length + count);
}

void tri_buffer_add_char(tri_buffer *buffer, char c)
{
    if (!make_room(buffer, 1))
        return;
    buffer->bytes[buffer->length++] = c;
    buffer->bytes[buffer->length] = '\0';
}

void tri_buffer_add(tri_buffer *buffer, const char *text)
{
    tri_buffer_add_bytes(buffer, text, strlen(text));
}

void tri_buffer_print(tri_buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int count = tri_vformat(NULL, 0, format, arguments);
    va_end(arguments);
    buffer->failed |= count < 0;
    if (!make_room(buffer, (size_t)count))
        return;
    va_start(arguments, format);
    tri_vformat(buffer->bytes + buffer->length, (size_t)count + 1, format, arguments);
    va_end(arguments);
    buffer->length += (size_t)count;
}

static bool ends_with(const tri_buffer *buffer, const char *end)
{
    size_t length = strlen(end);
    return buffer->length >= length && strcmp(buffer->bytes + buffer->length - length, end) == 0;
}

void tri_buffer_next_sentence(tri_buffer *buffer)
{
    if (ends_with(buffer, "."))
        tri_buffer_add_char(buffer, ' ');
    else if (buffer->length > 0 && !ends_with(buffer, "。"))
        tri_buffer_add(buffer, C_("between two sentences", ". "));
}

const char *tri_buffer_add_all_but_last(tri_buffer *buffer, const char *const *names)
{
    int i = 0;
    for (; names[i + 1]; i++)
        tri_buffer_print(buffer, "%s%s", i > 0 ? C_("between the names in a list", ", ") : "",
                         names[i]);
    return names[i];
}

const char *tri_buffer_text(const tri_buffer *buffer)
{
    return buffer->bytes ? buffer->bytes : "";
}

void tri_buffer_cut(tri_buffer *buffer, size_t length)
{
    buffer->length = length;
    if (buffer->bytes)
        buffer->bytes[length] = '\0';
}

char *tri_buffer_take(tri_buffer *buffer)
{
    tri_buffer_add(buffer, "");
    char *text = buffer->failed ? NULL : buffer->bytes;
    if (text)
        buffer->bytes = NULL;
    tri_buffer_free(buffer);
    return text;
}

void tri_buffer_free(tri_buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (tri_buffer){0};
}
