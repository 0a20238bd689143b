/* From the encodings that files come in to UTF-8. */
#include "plain_text.h"

#include "utf8.h"

#include <string.h>

/* What Windows has where Latin-1 has the unused controls 0x80 to 0x9F. */
static const uint16_t windows_1252[32] = {
    0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
    0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178,
};

static uint32_t unit_at(const uint8_t *bytes, bool big_endian)
{
    return (uint32_t)bytes[!big_endian] << 8 | bytes[big_endian];
}

static void add_utf16(tri_buffer *buffer, const uint8_t *bytes, size_t size, bool big_endian)
{
    for (size_t i = 0; i + 2 <= size; i += 2) {
        uint32_t code = unit_at(bytes + i, big_endian);
        uint32_t next = i + 4 <= size ? unit_at(bytes + i + 2, big_endian) : 0;
        if ((code & 0xFC00) == 0xD800 && (next & 0xFC00) == 0xDC00) {
            code = 0x10000 + ((code & 0x3FF) << 10 | (next & 0x3FF));
            i += 2;
        } else if ((code & 0xF800) == 0xD800) {
            code = TRI_REPLACEMENT;
        }
        if (i > 0 || code != 0xFEFF)
            tri_add_character(buffer, code);
    }
}

/* Without a mark UTF-16 shows by its ASCII, which has a zero in every other byte. */
static bool is_utf16(const uint8_t *bytes, size_t size, bool big_endian)
{
    if (size >= 2 && unit_at(bytes, big_endian) == 0xFEFF)
        return true;
    size_t units = (size < 512 ? size : 512) / 2;
    size_t ascii = 0;
    for (size_t i = 0; i < units; i++) {
        uint32_t code = unit_at(bytes + 2 * i, big_endian);
        ascii += code > 0 && code < 0x80;
    }
    return ascii > units / 4;
}

static void unify_line_ends(tri_buffer *buffer, size_t start)
{
    char *text = buffer->bytes;
    if (buffer->length == start || !memchr(text + start, '\r', buffer->length - start))
        return;
    size_t kept = start;
    for (size_t i = start; i < buffer->length; i++)
        if (text[i] != '\r')
            text[kept++] = text[i];
        else if (text[i + 1] != '\n')
            text[kept++] = '\n';
    tri_buffer_cut(buffer, kept);
}

void tri_add_file_text(tri_buffer *buffer, const void *bytes, size_t size)
{
    size_t start = buffer->length;
    if (is_utf16(bytes, size, false))
        add_utf16(buffer, bytes, size, false);
    else if (is_utf16(bytes, size, true))
        add_utf16(buffer, bytes, size, true);
    else if (size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0)
        tri_buffer_add_bytes(buffer, (const char *)bytes + 3, size - 3);
    else
        tri_buffer_add_bytes(buffer, bytes, size);
    tri_buffer_add(buffer, "");
    unify_line_ends(buffer, start);
}

bool tri_is_utf8(tri_span text)
{
    for (const char *at = text.start; at != text.end;) {
        uint32_t code;
        int length = tri_read_character(at, (size_t)(text.end - at), &code);
        if (length == 0)
            return false;
        at += length;
    }
    return true;
}

void tri_add_utf8(tri_buffer *buffer, tri_span text)
{
    bool utf8 = tri_is_utf8(text);
    for (const char *at = text.start; at != text.end; at++) {
        uint8_t byte = (uint8_t)*at;
        if (byte >= 0x80 && !utf8)
            tri_add_character(buffer, byte < 0xA0 ? windows_1252[byte - 0x80] : byte);
        else if (byte != 0)
            tri_buffer_add_char(buffer, *at);
    }
}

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
