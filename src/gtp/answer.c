/* From a line to its response. */
#include "errors.h"
#include "gtp.h"
#include "plain_text.h"

#include <string.h>

/* A line that is being taken apart, in place. */
typedef struct request {
    char text[TRI_GTP_MAX_LINE + 1];
    char *rest;
    bool comment; /* one has been reached */
} request;

static void skip_spaces(request *r)
{
    r->rest += tri_skip_spaces(r->rest, r->rest + strlen(r->rest)) - r->rest;
}

/* "" at the end of the line or at a comment. */
static const char *next_word(request *r)
{
    skip_spaces(r);
    char *word = r->rest;
    char *end = word + strcspn(word, " #");
    r->comment |= *end == '#';
    r->rest = *end == ' ' ? end + 1 : end;
    *end = '\0';
    return word;
}

/* A name in quotes may hold anything but quotes. NULL if there is none, or if words follow it and
 * `more` is false. */
static const char *quoted_name(request *r, bool more)
{
    char *quote = *r->rest == '"' ? strchr(r->rest + 1, '"') : NULL;
    if (!quote)
        return NULL;
    char next = quote[1 + strspn(quote + 1, " ")];
    if (next != '\0' && next != '#' && !(more && quote[1] == ' '))
        return NULL;
    const char *name = r->rest + 1;
    *quote = '\0';
    r->rest = quote + 1;
    return name;
}

/* A name without quotes may hold spaces, and a "#" that follows no space. */
static const char *rest_of_line(request *r)
{
    char *start = r->rest;
    char *comment = *start == '#' ? start : strstr(start, " #");
    r->comment |= comment != NULL;
    char *end = comment ? comment : start + strlen(start);
    while (end > start && end[-1] == ' ')
        end--;
    *end = '\0';
    r->rest = end;
    return start;
}

/* Counts arguments beyond those that it has room for. */
static void read_arguments(request *r, const tri_gtp_command *command, tri_gtp_call *call)
{
    if (command && strncmp(command->usage, "FILE", 4) == 0) {
        skip_spaces(r);
        const char *name = quoted_name(r, command->usage[4] != '\0');
        call->quoted = name != NULL;
        call->arguments[0] = name ? name : rest_of_line(r);
        call->count = call->arguments[0][0] != '\0';
        if (call->count == 0)
            return;
    }
    for (const char *word; *(word = next_word(r)); call->count++)
        if (call->count < TRI_GTP_MAX_ARGUMENTS)
            call->arguments[call->count] = word;
}

static bool fits_usage(const char *usage, int count)
{
    int required = 0;
    int allowed = 0;
    for (const char *at = usage; *at; at++)
        if (at == usage || at[-1] == ' ') {
            allowed++;
            required += *at != '[';
        }
    return count >= required && count <= allowed;
}

static bool run(request *r, const char *name, bool overlong, tri_gtp_call *call)
{
    const tri_gtp_command *command = tri_gtp_find_command(call->gtp, name, &call->context);
    read_arguments(r, command, call);
    if (overlong && !r->comment)
        return TRI_FAIL(call->error, "line too long: the limit is %d bytes", TRI_GTP_MAX_LINE);
    if (!command)
        return TRI_FAIL(call->error, "unknown command");
    if (!fits_usage(command->usage, call->count))
        return TRI_FAIL(call->error, "syntax error: %s takes %s", command->name,
                        *command->usage ? command->usage : "no arguments");
    return command->run(call) && (!call->reply->failed || TRI_FAIL(call->error, TRI_NO_MEMORY));
}

/* A blank line ends a response, so none may be left inside it. */
static void respond(FILE *out, bool success, const char *id, const char *text)
{
    fprintf(out, "%c%s ", success ? '=' : '?', id);
    for (const char *at = text; *at; at++)
        if (*at != '\n' || (at[1] != '\n' && at[1] != '\0'))
            putc(*at, out);
    fputs("\n\n", out);
    fflush(out);
}

void tri_gtp_answer(tri_gtp *gtp, const tri_gtp_line *line, FILE *out)
{
    request r;
    memcpy(r.text, line->text, strlen(line->text) + 1);
    r.rest = r.text;
    r.comment = false;
    const char *id = "";
    const char *name = next_word(&r);
    if (!*name && (r.comment || !line->overlong))
        return;
    uint64_t number;
    if (tri_parse_unsigned(name, &number)) {
        id = name;
        name = next_word(&r);
    }
    tri_buffer reply = {0};
    tri_error error = {""};
    tri_gtp_call call = {.gtp = gtp, .reply = &reply, .error = &error};
    bool success = run(&r, name, line->overlong, &call);
    if (!success) {
        tri_buffer_free(&reply);
        tri_add_line(&reply, tri_span_of(error.message));
    }
    respond(out, success, id, tri_buffer_text(&reply));
    tri_buffer_free(&reply);
}

bool tri_gtp_colour(tri_gtp_call *call, int index, tri_colour *colour)
{
    const char *name = call->arguments[index];
    return tri_colour_parse(name, colour) ||
           TRI_FAIL(call->error, "syntax error: a colour is black, white, b or w, not \"%s\"",
                    tri_quote_of(tri_span_of(name)).text);
}
