/* The way in: lines of any length and content. */
#include "c_string.h"
#include "gtp.h"
#include "plain_text.h"

bool tri_gtp_read_line(FILE *in, tri_gtp_line *line)
{
    size_t length = 0;
    line->overlong = false;
    int c = getc(in);
    bool any = c != EOF;
    for (; c != EOF && c != '\n'; c = getc(in)) {
        if ((c < ' ' && c != '\t') || c == 0x7F)
            continue;
        if (length < TRI_GTP_MAX_LINE)
            line->text[length++] = (char)(c == '\t' ? ' ' : c);
        else
            line->overlong = true;
    }
    line->text[length] = '\0';
    return any;
}

bool tri_gtp_is_interrupt(const tri_gtp_line *line)
{
    tri_span text = tri_span_trim(tri_span_of(line->text));
    if (!tri_span_starts(text, "#"))
        return false;
    text.start = tri_skip_spaces(text.start + 1, text.end);
    return tri_same_name(tri_quote_of(text).text, "interrupt");
}

void tri_gtp_serve(tri_gtp *gtp, FILE *in, FILE *out)
{
    tri_gtp_line line;
    while (!gtp->quit && !ferror(out) && tri_gtp_read_line(in, &line))
        tri_gtp_answer(gtp, &line, out);
}
