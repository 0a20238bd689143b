#include "link_code.h"

#include "c_string.h"
#include "count.h"

#include <string.h>

#define SCHEME "tri:"

/* Crockford's base 32, which has none of the letters that pass for digits. */
static const char alphabet[] = "0123456789abcdefghjkmnpqrstvwxyz";

enum {
    BASE = 1 << TRI_LINK_DIGIT_BITS,
    PLAIN_VERSION = 1,
    VERSION_WITH_IDENTITY = 2,
    LONG_VERSION = 3,    /* the same, with more content than the length says: */
    EXTRA = BASE * BASE, /* this many digits */
    HEAD = 3,            /* the version, and two digits for the length */
    CHECK = 6,
    LONGEST = HEAD + TRI_LINK_MAX_DIGITS + CHECK
};

void tri_link_put(tri_link_bits *bits, int value, int width)
{
    bits->overflowed |= bits->length + width > TRI_LINK_MAX_DIGITS * TRI_LINK_DIGIT_BITS;
    for (; width-- > 0 && !bits->overflowed; bits->length++)
        if (value >> width & 1)
            bits->digits[bits->length / TRI_LINK_DIGIT_BITS] |=
                (uint8_t)(BASE / 2 >> bits->length % TRI_LINK_DIGIT_BITS);
}

int tri_link_take(tri_link_bits *bits, int width)
{
    if (bits->taken + width > bits->length)
        return -1;
    int value = 0;
    for (; width-- > 0; bits->taken++)
        value = 2 * value + ((bits->digits[bits->taken / TRI_LINK_DIGIT_BITS] &
                              BASE / 2 >> bits->taken % TRI_LINK_DIGIT_BITS) != 0);
    return value;
}

/* CRC-30/CDMA, which shows every error that lies within six digits in a row. */
static void find_check(const uint8_t *digits, int count, uint8_t check[CHECK])
{
    const uint32_t ones = 0x3FFFFFFF, polynomial = 0x2030B9C7;
    uint32_t crc = ones;
    for (int i = 0; i < count; i++)
        for (int bit = TRI_LINK_DIGIT_BITS; bit-- > 0;)
            crc =
                (crc << 1 & ones) ^ ((crc >> 29 ^ (uint32_t)digits[i] >> bit) & 1 ? polynomial : 0);
    crc ^= ones;
    for (int i = CHECK; i-- > 0; crc /= BASE)
        check[i] = (uint8_t)(crc % BASE);
}

bool tri_link_wrap(const tri_link_bits *bits, tri_buffer *link, tri_error *error)
{
    int count = (bits->length + TRI_LINK_DIGIT_BITS - 1) / TRI_LINK_DIGIT_BITS;
    if (bits->overflowed || (count >= EXTRA && !bits->has_identity))
        return TRI_FAIL(error, _("This game has too many steps for a link: send it as SGF"));
    int version = count >= EXTRA       ? LONG_VERSION
                  : bits->has_identity ? VERSION_WITH_IDENTITY
                                       : PLAIN_VERSION;
    uint8_t digits[LONGEST] = {(uint8_t)version, (uint8_t)(count % EXTRA / BASE),
                               (uint8_t)(count % BASE)};
    memcpy(digits + HEAD, bits->digits, (size_t)count);
    find_check(digits, HEAD + count, digits + HEAD + count);
    tri_buffer_add(link, SCHEME);
    for (int i = 0; i < HEAD + count + CHECK; i++)
        tri_buffer_add_char(link, alphabet[digits[i]]);
    return true;
}

/* Takes a character that may be percent-encoded, in lower case. 0 at the end. */
static char take_character(tri_span *text)
{
    return text->start == text->end ? '\0' : tri_lower(tri_take_decoded(text));
}

static bool is_alphanumeric(char c)
{
    return tri_is_letter(c) || tri_is_digit(c);
}

static bool goes_on(tri_span text)
{
    return is_alphanumeric(take_character(&text));
}

/* Past what breaking and quoting a line put into it. The last three are a zero-width space, a word
 * joiner and a soft hyphen, by which chats allow or forbid a break. */
static const char *skip_gap(tri_span text)
{
    static const char *const marks[] = {">",   "|",   "=\n", "-\n",    "\\\n",   "%20",
                                        "%0a", "%0d", "%3e", "\u200B", "\u2060", "\u00AD"};
    for (const char *before = NULL; text.start != before;) {
        before = text.start;
        text.start = tri_skip_spaces(text.start, text.end);
        for (int i = 0; i < TRI_COUNT(marks); i++)
            if (tri_span_starts(text, marks[i]))
                text.start += strlen(marks[i]);
    }
    return text.start;
}

static bool skip_scheme(tri_span *text)
{
    for (const char *at = SCHEME; *at; at++)
        if (take_character(text) != *at)
            return false;
    return true;
}

/* Whether what follows the scheme is meant as a link, however damaged, and is not prose. */
static bool is_meant(tri_span text)
{
    char first = take_character(&text);
    int length = 1;
    bool has_digit = false;
    for (char c; is_alphanumeric(c = take_character(&text)); length++)
        has_digit |= tri_is_digit(c);
    return first == '\0' || (first >= alphabet[PLAIN_VERSION] && first <= alphabet[LONG_VERSION]) ||
           (is_alphanumeric(first) && has_digit && length > HEAD + CHECK);
}

typedef struct reading {
    uint8_t digits[LONGEST];
    int count, expected;
    int unbroken; /* how many came before the first gap */
    char stray;   /* the letter that ended it, if that is no digit of a link */
} reading;

static void read_digits(tri_span *text, reading *r)
{
    for (r->expected = HEAD; r->count < r->expected;) {
        const char *start = text->start;
        text->start = skip_gap(*text);
        bool is_joined = text->start == start && r->unbroken == r->count;
        char c = take_character(text);
        const char *digit = c ? strchr(alphabet, c) : NULL;
        if (!digit) {
            r->stray = is_joined && tri_is_letter(c) ? c : '\0';
            return;
        }
        r->digits[r->count++] = (uint8_t)(digit - alphabet);
        r->unbroken += is_joined;
        if (r->count == HEAD)
            r->expected = HEAD + (r->digits[0] == LONG_VERSION ? EXTRA : 0) + r->digits[1] * BASE +
                          r->digits[2] + CHECK;
    }
}

/* After a gap, what was taken for the link's next piece may have been the next word. */
static bool is_sound(const reading *r, tri_span rest, tri_error *error)
{
    int scheme = (int)strlen(SCHEME);
    if (r->stray)
        return TRI_FAIL(error,
                        _("The link is mistyped: its character %d is \"%c\", and no link has i, l, "
                          "o or u after \"tri:\""),
                        scheme + r->count + 1, r->stray);
    if (r->count > 0 && (r->digits[0] < PLAIN_VERSION || r->digits[0] > LONG_VERSION))
        return TRI_FAIL(error, _("The link is mistyped, or comes from a newer version of Tri"));
    if (r->count < HEAD)
        return TRI_FAIL(error, _("The link is cut short: only its beginning is here"));
    uint8_t check[CHECK];
    find_check(r->digits, r->expected - CHECK, check);
    if (r->count == r->expected && memcmp(check, r->digits + r->count - CHECK, CHECK) == 0)
        return !goes_on(rest) ||
               TRI_FAIL(error,
                        P_("The link is mistyped: more letters follow its %d character",
                           "The link is mistyped: more letters follow its %d characters",
                           scheme + r->count),
                        scheme + r->count);
    if (r->unbroken < r->expected)
        return TRI_FAIL(
            error,
            P_("The link is cut short or mistyped: it breaks off after %d of its %d character",
               "The link is cut short or mistyped: it breaks off after %d of its %d "
               "characters",
               scheme + r->expected),
            scheme + r->unbroken, scheme + r->expected);
    return TRI_FAIL(error, _("The link is mistyped: it does not agree with its own check"));
}

tri_translation tri_link_unwrap(tri_span *text, tri_link_bits *bits, tri_error *error)
{
    tri_span rest = *text;
    if (!skip_scheme(&rest))
        return TRI_OTHER_FORM;
    bool meant = is_meant(rest) || tri_skip_spaces(rest.start, rest.end) == rest.end;
    reading r = {0};
    read_digits(&rest, &r);
    if (!is_sound(&r, rest, meant ? error : NULL))
        return meant ? TRI_MALFORMED : TRI_OTHER_FORM;
    int count = r.count - HEAD - CHECK;
    *bits = (tri_link_bits){.length = count * TRI_LINK_DIGIT_BITS,
                            .has_identity = r.digits[0] != PLAIN_VERSION};
    memcpy(bits->digits, r.digits + HEAD, (size_t)count);
    *text = rest;
    return TRI_TRANSLATED;
}
