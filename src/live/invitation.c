#include "invitation.h"

#include "c_string.h"
#include "plain_text.h"

#include <stdio.h>
#include <string.h>

static const char scheme[] = "tri://";
static const char hex_digits[] = "0123456789abcdef";

invitation_text write_endpoint(const endpoint *where)
{
    invitation_text out;
    bool ipv6 = strchr(where->address, ':') != NULL;
    snprintf(out.text, sizeof out.text, "%s%s%s:%d", ipv6 ? "[" : "", where->address,
             ipv6 ? "]" : "", where->port);
    return out;
}

invitation_text write_invitation(const invitation *what)
{
    char secret[2 * SECRET_BYTES + 1] = "";
    for (int i = 0; i < 2 * SECRET_BYTES; i++)
        secret[i] = hex_digits[what->secret[i / 2] >> (i % 2 ? 0 : 4) & 15];
    invitation_text out;
    snprintf(out.text, sizeof out.text, "%s%.270s/%s", scheme, write_endpoint(&what->host).text,
             secret);
    return out;
}

/* What follows the scheme, or NULL. */
static const char *find_invitation(const char *text)
{
    tri_span rest = tri_span_of(text);
    for (; rest.start < rest.end && strncmp(rest.start, "(;", 2) != 0; rest.start++)
        if (tri_span_starts(rest, scheme))
            return rest.start + strlen(scheme);
    return NULL;
}

bool is_invitation(const char *text)
{
    const char *found = text ? find_invitation(text) : NULL;
    /* A record may have spaces after its first bracket, but it has a property before any text. */
    return found && !(memchr(text, ';', (size_t)(found - text)) && *text == '(');
}

static bool read_address(tri_span text, char address[ADDRESS_SIZE], tri_error *error)
{
    size_t length = tri_span_length(text);
    bool bracketed = length > 2 && *text.start == '[' && text.end[-1] == ']';
    tri_span inner = {text.start + bracketed, text.end - bracketed};
    bool sound = length > 0 && length < ADDRESS_SIZE;
    for (const char *at = inner.start; sound && at < inner.end; at++)
        sound = tri_is_letter(*at) || tri_is_digit(*at) || strchr(bracketed ? ".:" : ".-_", *at);
    if (!sound)
        return TRI_FAIL(
            error, _("\"%s\" is no address. One is like 192.168.1.20, example.org or [fd00::20]"),
            tri_quote_of(text).text);
    snprintf(address, ADDRESS_SIZE, "%.*s", (int)tri_span_length(inner), inner.start);
    return true;
}

static bool read_place(tri_span text, endpoint *where, tri_error *error)
{
    *where = (endpoint){""};
    const char *port = text.end;
    while (port > text.start && port[-1] != ':')
        port--;
    tri_quote number = tri_quote_of((tri_span){port, text.end});
    if (!tri_parse_integer(number.text, 0, 65535, &where->port))
        return TRI_FAIL(error, _("The port is a number up to 65535, not \"%s\""), number.text);
    return port == text.start ||
           read_address((tri_span){text.start, port - 1}, where->address, error);
}

bool read_endpoint(const char *text, endpoint *where, tri_error *error)
{
    return read_place(tri_span_trim(tri_span_of(text)), where, error);
}

/* A mail may have broken the line, and quoted its second half. */
static bool read_secret(const char *at, unsigned char secret[SECRET_BYTES], tri_error *error)
{
    int count = 0;
    memset(secret, 0, SECRET_BYTES);
    for (; count < 2 * SECRET_BYTES; count++, at++) {
        at += strspn(at, " \t\r\n>");
        const char *digit = *at ? strchr(hex_digits, tri_lower(*at)) : NULL;
        if (!digit)
            break;
        secret[count / 2] |= (unsigned char)((digit - hex_digits) << (count % 2 ? 0 : 4));
    }
    if (count == 2 * SECRET_BYTES && !tri_is_letter(*at) && !tri_is_digit(*at))
        return true;
    return TRI_FAIL(error, _("The invitation is cut short or mistyped: it should end in a secret "
                             "of 32 digits and letters from a to f"));
}

bool read_invitation(const char *text, invitation *what, tri_error *error)
{
    const char *start = find_invitation(text);
    if (!start)
        return TRI_FAIL(error, _("That is no invitation. One is like tri://ADDRESS:PORT/SECRET"));
    const char *slash = strchr(start, '/');
    if (!slash)
        return TRI_FAIL(error, _("The invitation is cut short: its secret is missing"));
    if (!memchr(start, ':', (size_t)(slash - start)))
        return TRI_FAIL(error,
                        _("The invitation has no port. One is like tri://ADDRESS:PORT/SECRET"));
    if (!read_place((tri_span){start, slash}, &what->host, error))
        return false;
    if (what->host.port == 0)
        return TRI_FAIL(error, _("The invitation's port cannot be 0"));
    return read_secret(slash + 1, what->secret, error);
}
