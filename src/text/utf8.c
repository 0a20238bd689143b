#include "utf8.h"

#include <string.h>

static bool continues(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

int tri_read_character(const char *text, size_t available, uint32_t *code)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    uint32_t lead = *code = (uint8_t)*text;
    if (lead < 0x80)
        return 1;
    int length = lead >= 0xF8 ? 0 : lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : lead >= 0xC0 ? 2 : 0;
    if (length == 0 || available < (size_t)length)
        return 0;
    *code &= 0x7FU >> length;
    for (int i = 1; i < length; i++) {
        if (!continues(text[i]))
            return 0;
        *code = *code << 6 | ((uint8_t)text[i] & 0x3F);
    }
    bool surrogate = *code >= 0xD800 && *code < 0xE000;
    return *code >= least[length] && *code <= 0x10FFFF && !surrogate ? length : 0;
}

uint32_t tri_next_character(const char *text, size_t *at)
{
    /* The zero that ends the text continues no character, so nothing past it is read. */
    uint32_t code;
    int length = tri_read_character(text + *at, SIZE_MAX, &code);
    *at += length > 0 ? (size_t)length : 1;
    return length > 0 ? code : TRI_REPLACEMENT;
}

bool tri_is_wide(uint32_t code)
{
    return (code >= 0x2E80 && code <= 0x9FFF) || (code >= 0xF900 && code <= 0xFAFF) ||
           (code >= 0xFF00 && code <= 0xFF60) || (code >= 0x20000 && code <= 0x3FFFF);
}

int tri_text_columns(const char *text)
{
    int columns = 0;
    for (size_t at = 0; text[at];)
        columns += 1 + tri_is_wide(tri_next_character(text, &at));
    return columns;
}

size_t tri_previous_character(const char *text, size_t at)
{
    while (at > 0 && continues(text[--at])) {
    }
    return at;
}

static bool are_eight_ascii(const char *at)
{
    uint64_t bytes;
    memcpy(&bytes, at, sizeof bytes);
    return (bytes & 0x8080808080808080U) == 0;
}

bool tri_is_utf8(tri_span text)
{
    while (text.start != text.end) {
        uint32_t code;
        size_t left = (size_t)(text.end - text.start);
        int length = left >= 8 && are_eight_ascii(text.start) ? 8
                     : (int8_t)*text.start >= 0               ? 1
                                                : tri_read_character(text.start, left, &code);
        if (length == 0)
            return false;
        text.start += length;
    }
    return true;
}
