#include "invitation.h"

#include "c_string.h"
#include "count.h"
#include "plain_text.h"

#include <stdio.h>
#include <string.h>

static const char scheme[] = "tri://";
static const char hex_digits[] = "0123456789abcdef";

static const struct {
    const char *name;
    int port;
} routes[] = {[ROUTE_MQTT] = {"mqtt", 1883},
              [ROUTE_MQTTS] = {"mqtts", 8883},
              [ROUTE_WS] = {"ws", 80},
              [ROUTE_WSS] = {"wss", 443}};

invitation_text write_endpoint(const endpoint *where)
{
    invitation_text out;
    bool ipv6 = strchr(where->address, ':') != NULL;
    snprintf(out.text, sizeof out.text, "%s%s%s:%d", ipv6 ? "[" : "", where->address,
             ipv6 ? "]" : "", where->port);
    return out;
}

secret_text write_secret(const unsigned char secret[SECRET_BYTES])
{
    secret_text out = {""};
    for (int i = 0; i < 2 * SECRET_BYTES; i++)
        out.text[i] = hex_digits[secret[i / 2] >> (i % 2 ? 0 : 4) & 15];
    return out;
}

/* `mark` follows the name of a relay's scheme. */
static invitation_text write_way(const invitation *what, const char *mark)
{
    invitation_text out = write_endpoint(&what->host);
    if (is_relayed(what))
        snprintf(out.text, sizeof out.text, "%s%s%.270s%s", routes[what->route].name, mark,
                 write_endpoint(&what->host).text, what->path);
    return out;
}

invitation_text write_relay(const invitation *what)
{
    return write_way(what, "://");
}

invitation_text write_invitation(const invitation *what)
{
    invitation_text out;
    snprintf(out.text, sizeof out.text, "%s%s%s%.350s/%s", what->page, *what->page ? "#" : "",
             scheme, write_way(what, "/").text, write_secret(what->secret).text);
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

/* Takes a relay's scheme off the text, if `mark` follows it. */
static route take_route(tri_span *text, const char *mark)
{
    for (int r = ROUTE_MQTT; r < TRI_COUNT(routes); r++) {
        char start[16];
        snprintf(start, sizeof start, "%s%s", routes[r].name, mark);
        if (tri_span_starts(*text, start)) {
            text->start += strlen(start);
            return (route)r;
        }
    }
    return ROUTE_DIRECT;
}

static const char *end_of_path(const char *at)
{
    while (tri_is_letter(*at) || tri_is_digit(*at) || (*at && strchr("/-._~", *at)))
        at++;
    return at;
}

static bool read_path(tri_span text, invitation *what, tri_error *error)
{
    size_t length = tri_span_length(text) == 1 ? 0 : tri_span_length(text);
    if (length > 0 && !is_websocket(what->route))
        return TRI_FAIL(error, _("Only a relay at ws:// or wss:// has a path"));
    if (length >= RELAY_PATH_SIZE || end_of_path(text.start) < text.end)
        return TRI_FAIL(error, _("\"%s\" is no path of a relay. One is like /mqtt"),
                        tri_quote_of(text).text);
    snprintf(what->path, sizeof what->path, "%.*s", (int)length, text.start);
    return true;
}

bool read_relay(const char *text, invitation *what, tri_error *error)
{
    tri_span rest = tri_span_trim(tri_span_of(text));
    what->route = take_route(&rest, "://");
    if (!is_relayed(what))
        return TRI_FAIL(error,
                        _("A relay's address begins with wss://, ws://, mqtts:// or mqtt://"));
    const char *slash = memchr(rest.start, '/', tri_span_length(rest));
    tri_span place = {rest.start, slash ? slash : rest.end};
    size_t length = tri_span_length(place);
    if (memchr(place.start, '@', length))
        return TRI_FAIL(error, _("Tri cannot log in to a relay. Choose one that is open to all"));
    bool has_port = memchr(place.start, ':', length) && place.end[-1] != ']';
    what->host = (endpoint){"", routes[what->route].port};
    if (!(has_port ? read_place(place, &what->host, error)
                   : read_address(place, what->host.address, error)))
        return false;
    if (what->host.port == 0)
        return TRI_FAIL(error, _("A relay's port cannot be 0"));
    return read_path((tri_span){place.end, rest.end}, what, error);
}

static bool is_of_link(char c)
{
    return (unsigned char)c > ' ' && !strchr("\"<>\x7F", c);
}

static bool starts_web_address(tri_span text)
{
    return tri_span_starts(text, "http://") || tri_span_starts(text, "https://");
}

static bool take_page(tri_span text, invitation *what)
{
    size_t length = 0;
    while (length < tri_span_length(text) && text.start[length] != '#')
        if (!is_of_link(text.start[length++]))
            return false;
    tri_span page = {text.start, text.start + length};
    /* With either of the last two, the invitation would not be found in its own link. */
    if (length >= PAGE_ADDRESS_SIZE || !starts_web_address(page) || !tri_is_utf8(page) ||
        tri_span_has(page, scheme) || tri_span_has(page, "(;"))
        return false;
    snprintf(what->page, sizeof what->page, "%.*s", (int)length, text.start);
    return true;
}

bool read_page(const char *text, invitation *what, tri_error *error)
{
    tri_span page = tri_span_trim(tri_span_of(text));
    *what->page = '\0';
    return tri_span_length(page) == 0 || take_page(page, what) ||
           TRI_FAIL(error,
                    _("\"%s\" is no address of a page. One is like https://example.org/tri/"),
                    tri_quote_of(page).text);
}

bool page_can_reach(const invitation *what, bool is_on_https, tri_error *error)
{
    const char *address = what->host.address;
    bool is_local = tri_same_name(address, "localhost") || strcmp(address, "127.0.0.1") == 0;
    if (!is_relayed(what))
        return TRI_FAIL(error, _("A browser cannot join a game that is hosted without a relay. Ask "
                                 "for one through a relay, or use the desktop program"));
    if (!is_websocket(what->route))
        return TRI_FAIL(error, _("A browser can use only a relay at wss:// or ws://"));
    return !is_on_https || what->route == ROUTE_WSS || is_local ||
           TRI_FAIL(error, _("A page at https:// can use only a relay at wss://"));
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

/* The slash before the secret, which is the last one unless a link has been given another. */
static const char *end_of_relay(const char *first_slash)
{
    const char *last = end_of_path(first_slash);
    while (*--last != '/')
        continue;
    const char *before = last - 1 - 2 * SECRET_BYTES;
    bool is_after_secret = last - first_slash > 2 * SECRET_BYTES && *before == '/' &&
                           strspn(before + 1, hex_digits) == 2 * (size_t)SECRET_BYTES &&
                           !tri_is_letter(last[1]) && !tri_is_digit(last[1]);
    return is_after_secret ? before : last;
}

/* The address that leads up to the "#", if the invitation is a web link. */
static void find_page(const char *text, const char *end, invitation *what)
{
    const char *start = end;
    while (start > text && is_of_link(start[-1]) && end - start <= PAGE_ADDRESS_SIZE)
        start--;
    while (start < end && end[-1] == '#' && !take_page((tri_span){start, end}, what))
        start++;
}

bool read_invitation(const char *text, invitation *what, tri_error *error)
{
    const char *start = find_invitation(text);
    if (!start)
        return TRI_FAIL(error, _("That is no invitation. One is like tri://ADDRESS:PORT/SECRET"));
    tri_span rest = tri_span_of(start);
    *what = (invitation){.route = take_route(&rest, "/")};
    const char *slash = strchr(rest.start, '/');
    if (!slash)
        return TRI_FAIL(error, _("The invitation is cut short: its secret is missing"));
    if (!memchr(rest.start, ':', (size_t)(slash - rest.start)))
        return TRI_FAIL(error,
                        _("The invitation has no port. One is like tri://ADDRESS:PORT/SECRET"));
    if (!read_place((tri_span){rest.start, slash}, &what->host, error))
        return false;
    if (what->host.port == 0)
        return TRI_FAIL(error, _("The invitation's port cannot be 0"));
    if (!is_relayed(what))
        return read_secret(slash + 1, what->secret, error);
    find_page(text, start - strlen(scheme), what);
    const char *last = end_of_relay(slash);
    /* The secret is read first, or a message on the path might quote it. */
    return read_secret(last + 1, what->secret, error) &&
           read_path((tri_span){slash, last}, what, error);
}
