/* Paths inside text files. */
#include "plain_text.h"

void tri_add_encoded_path(tri_buffer *buffer, const char *path)
{
    bool utf8 = tri_is_utf8(tri_span_of(path));
    const tri_span inner = tri_span_trim(tri_span_of(path));
    for (const char *at = path; *at; at++) {
        uint8_t byte = (uint8_t)*at;
        if (byte < ' ' || byte == '%' || (byte >= 0x80 && !utf8) || at < inner.start ||
            at >= inner.end)
            tri_buffer_print(buffer, "%%%02X", byte);
        else
            tri_buffer_add_char(buffer, *at);
    }
}

static int hex_digit(char c)
{
    return tri_is_digit(c) ? c - '0' : c >= 'A' && c <= 'F' ? c - 'A' + 10 : -1;
}

void tri_add_decoded_path(tri_buffer *buffer, tri_span text)
{
    for (const char *at = text.start; at != text.end; at++) {
        char c = *at;
        if (c == '%' && text.end - at > 2 && hex_digit(at[1]) >= 0 && hex_digit(at[2]) >= 0) {
            c = (char)(hex_digit(at[1]) * 16 + hex_digit(at[2]));
            at += 2;
        }
        if (c != '\0')
            tri_buffer_add_char(buffer, c);
    }
}
