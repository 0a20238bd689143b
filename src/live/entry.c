#include "entry.h"

#include "c_string.h"
#include "utf8.h"

#include <string.h>

static const char *const parties[] = {"host", "guest", NULL};
static const struct {
    const char *name;
    verb_role role;
} verbs[VERB_COUNT] = {[VERB_GAME] = {"game", LAYS_OUT},    [VERB_STONE] = {"stone", LAYS_OUT},
                       [VERB_TURN] = {"turn", LAYS_OUT},    [VERB_EARLIER] = {"earlier", LAYS_OUT},
                       [VERB_START] = {"start", LAYS_OUT},  [VERB_TICK] = {"tick", KEEPS_TIME},
                       [VERB_MOVE] = {"move", PLAYS},       [VERB_RESIGN] = {"resign", PLAYS},
                       [VERB_OFFER] = {"offer", PLAYS},     [VERB_ACCEPT] = {"accept", PLAYS},
                       [VERB_DECLINE] = {"decline", PLAYS}, [VERB_NAME] = {"name", TALKS},
                       [VERB_CHAT] = {"chat", TALKS},       [VERB_CLAIM] = {"claim", PLAYS}};

verb_role role_of(verb what)
{
    return verbs[what].role;
}

/* The length of the character at the start, or 0 if it is not plain text. */
static int plain_length(const char *text, size_t available)
{
    uint32_t code = 0;
    int length = tri_read_character(text, available, &code);
    bool controls = code < ' ' || (code >= 0x7F && code < 0xA0) ||
                    (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return controls ? 0 : length;
}

void add_plain_line(tri_buffer *line, const char *typed)
{
    tri_buffer text = {0};
    tri_buffer plain = {0};
    tri_add_utf8(&text, tri_span_of(typed));
    for (size_t at = 0, start = 0; at < text.length; start = at) {
        tri_next_character(text.bytes, &at);
        bool keeps = plain_length(text.bytes + start, at - start) > 0;
        tri_buffer_add_bytes(&plain, keeps ? text.bytes + start : " ", keeps ? at - start : 1);
    }
    tri_span trimmed = tri_span_trim(tri_span_of(tri_buffer_text(&plain)));
    tri_buffer_add_bytes(line, trimmed.start, tri_span_length(trimmed));
    tri_buffer_free(&text);
    tri_buffer_free(&plain);
}

bool read_entry(const char *line, entry *e, tri_error *error)
{
    size_t size = strlen(line);
    if (size > LONGEST_LINE)
        return TRI_FAIL(
            error,
            P_("A line was longer than %d byte", "A line was longer than %d bytes", LONGEST_LINE),
            LONGEST_LINE);
    for (size_t at = 0; at < size;) {
        int length = plain_length(line + at, size - at);
        if (length == 0)
            return TRI_FAIL(error, _("A line was not plain text"));
        at += (size_t)length;
    }
    tri_word words[4];
    const char *rest = line;
    for (int i = 0; i < 4; i++)
        words[i] = tri_take_word(&rest);
    int who = tri_index_of_name(parties, words[0].text);
    int what = VERB_COUNT - 1;
    while (what >= 0 && !tri_same_name(verbs[what].name, words[3].text))
        what--;
    *e = (entry){who == GUEST ? GUEST : HOST, .verb = what < 0 ? VERB_TICK : (verb)what, rest};
    if (who < 0 || what < 0 || !tri_parse_integer(words[1].text, 0, MOST_ENTRIES, &e->seen) ||
        !tri_parse_integer(words[2].text, 0, INT32_MAX, &e->used))
        return TRI_FAIL(error, _("The line \"%s\" means nothing"),
                        tri_quote_of(tri_span_of(line)).text);
    return true;
}

void write_entry(const entry *e, tri_buffer *text)
{
    tri_buffer_print(text, "%s %d %d %s%s%s\n", parties[e->who], e->seen, e->used,
                     verbs[e->verb].name, *e->text ? " " : "", e->text);
}

bool same_request(const entry *a, const entry *b)
{
    return a->who == b->who && a->seen == b->seen && a->verb == b->verb &&
           strcmp(a->text, b->text) == 0;
}
