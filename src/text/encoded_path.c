/* Paths inside text files. */
#include "plain_text.h"

#include "c_string.h"

#include <string.h>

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
    c = tri_upper(c);
    return tri_is_digit(c) ? c - '0' : c >= 'A' && c <= 'F' ? c - 'A' + 10 : -1;
}

char tri_take_decoded(tri_span *text)
{
    const char *at = text->start++;
    if (*at != '%' || text->end - at < 3 || hex_digit(at[1]) < 0 || hex_digit(at[2]) < 0)
        return *at;
    text->start += 2;
    return (char)(hex_digit(at[1]) * 16 + hex_digit(at[2]));
}

void tri_add_decoded_path(tri_buffer *buffer, tri_span text)
{
    while (text.start != text.end) {
        char c = tri_take_decoded(&text);
        if (c != '\0')
            tri_buffer_add_char(buffer, c);
    }
}

bool tri_add_uri_path(tri_buffer *buffer, const char *uri)
{
    const char *root = tri_span_starts(tri_span_of(uri), "file://localhost/") ? "file://localhost"
                       : tri_span_starts(tri_span_of(uri), "file:///")        ? "file://"
                                                                              : "file:";
    const char *path = tri_span_starts(tri_span_of(uri), root) ? uri + strlen(root) : "";
    if (path[0] != '/' || path[1] == '/')
        return false;
    tri_add_decoded_path(buffer, tri_span_of(path));
    return true;
}
