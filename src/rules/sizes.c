/* The sizes of boards, square and oblong. */
#include "errors.h"
#include "plain_text.h"
#include "rules.h"

#include <stdio.h>
#include <string.h>

tri_size_text tri_size_name(int size)
{
    tri_size_text name;
    if (tri_size_is_oblong(size))
        snprintf(name.text, sizeof name.text, "%dx%d", tri_size_columns(size), tri_size_rows(size));
    else
        snprintf(name.text, sizeof name.text, "%d", size);
    return name;
}

bool tri_size_parse(const char *text, int *size)
{
    enum { LONGEST_SIDE = 9999 };
    size_t length = strcspn(text, "xX:\xC3");
    const char *rest = text + length;
    rest += strncmp(rest, "×", strlen("×")) == 0 ? strlen("×") : *rest && *rest != '\xC3';
    tri_size_text first;
    int columns;
    int rows;
    if (length >= sizeof first.text)
        return false;
    snprintf(first.text, sizeof first.text, "%.*s", (int)length, text);
    if (!tri_parse_integer(first.text, 1, LONGEST_SIDE, &columns) ||
        !tri_parse_integer(text[length] ? rest : first.text, 1, LONGEST_SIDE, &rows))
        return false;
    *size = tri_size_of(columns, rows);
    return true;
}

bool tri_kind_has_size(tri_kind kind, int size, tri_error *error)
{
    const tri_rules *rules = tri_rules_of(kind);
    int columns = tri_size_columns(size);
    int rows = tri_size_rows(size);
    if (columns != rows && !rules->has_oblongs)
        return TRI_FAIL(error, _("Size %s is not supported: only Hex has oblong boards"),
                        tri_size_name(size).text);
    if (size == tri_size_of(columns, rows) && columns >= rules->min_size &&
        columns <= rules->max_size && rows >= rules->min_size && rows <= rules->max_size)
        return true;
    rules->refuse_size(tri_size_name(size).text, rules->min_size, rules->max_size, error);
    return false;
}

const char *tri_lack_of_swap(int size)
{
    return tri_size_is_oblong(size) ? _("An oblong board has no swap rule") : NULL;
}

void tri_describe_board(tri_kind kind, int size, tri_buffer *text)
{
    /* TRANSLATORS: A game, such as Hex, and a size, such as 7 or 7x5. */
    tri_buffer_print(text, _("%s, size %s"), tri_kind_title(kind), tri_size_name(size).text);
}
