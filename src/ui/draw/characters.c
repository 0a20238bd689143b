#include "characters.h"

#include "memory_or_exit.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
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

const char *string_text(const string *s)
{
    return s->bytes ? s->bytes : "";
}

void string_splice(string *s, size_t at, size_t removed, const char *text, size_t added)
{
    size_t tail = (size_t)s->length - at - removed;
    s->length = (int)(at + added + tail);
    s->bytes = make_room(s->bytes, &s->capacity, s->length + 1, 1);
    memmove(s->bytes + at + added, s->bytes + at + removed, tail);
    memcpy(s->bytes + at, text, added);
    s->bytes[s->length] = '\0';
}

void string_set(string *s, const char *text)
{
    if (text != s->bytes)
        string_splice(s, 0, (size_t)s->length, text, strlen(text));
}

void string_add(string *s, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int added = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    s->bytes = make_room(s->bytes, &s->capacity, s->length + added + 1, 1);
    va_start(arguments, format);
    vsnprintf(s->bytes + s->length, (size_t)added + 1, format, arguments);
    va_end(arguments);
    s->length += added;
}

void string_free(string *s)
{
    free(s->bytes);
    *s = (string){0};
}
