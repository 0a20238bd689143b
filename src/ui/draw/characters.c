#include "characters.h"

#include "memory_or_exit.h"

#include <string.h>

static bool continues(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

uint32_t next_character(const char *text, size_t *at)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    uint32_t code = (unsigned char)text[(*at)++];
    if (code < 0x80)
        return code;
    if (code < 0xC0 || code > 0xF4)
        return REPLACEMENT_CHARACTER;
    int more = code >= 0xF0 ? 3 : code >= 0xE0 ? 2 : 1;
    code &= 0x3FU >> more;
    for (int i = 0; i < more; i++) {
        if (!continues(text[*at]))
            return REPLACEMENT_CHARACTER;
        code = code << 6 | ((unsigned char)text[(*at)++] & 0x3F);
    }
    bool surrogate = code >= 0xD800 && code < 0xE000;
    return code < least[more] || code > 0x10FFFF || surrogate ? REPLACEMENT_CHARACTER : code;
}

size_t previous_character(const char *text, size_t at)
{
    while (at > 0 && continues(text[--at])) {
    }
    return at;
}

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
