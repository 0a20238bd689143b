#include "c_string.h"
#include "translate.h"
#include "type_names.h"

static const char *const colour_names[] = {"none", "black", "white", NULL};
const char *const tri_style_names[] = {"hex", "diamond", "tile", NULL};

static const char *name_at(const char *const *names, int index)
{
    for (int i = 0; names[i]; i++)
        if (i == index)
            return names[i];
    return "?";
}

const char *tri_version(void)
{
    return TRI_VERSION;
}

tri_colour tri_opponent(tri_colour colour)
{
    return colour == TRI_BLACK ? TRI_WHITE : colour == TRI_WHITE ? TRI_BLACK : TRI_EMPTY;
}

const char *tri_colour_name(tri_colour colour)
{
    return name_at(colour_names, (int)colour);
}

const char *tri_colour_title(tri_colour colour)
{
    return colour == TRI_BLACK ? _("Black") : _("White");
}

const char *tri_style_name(tri_style style)
{
    return name_at(tri_style_names, (int)style);
}

bool tri_colour_parse(const char *name, tri_colour *colour)
{
    if (tri_same_name(name, "black") || tri_same_name(name, "b"))
        *colour = TRI_BLACK;
    else if (tri_same_name(name, "white") || tri_same_name(name, "w"))
        *colour = TRI_WHITE;
    else
        return false;
    return true;
}

bool tri_style_parse(const char *name, tri_style *style)
{
    int index = tri_index_of_name(tri_style_names, name);
    if (index >= 0)
        *style = (tri_style)index;
    return index >= 0;
}

/* An oblong size holds its rows above its columns. */
enum { SIDES_BELOW = 1 << 15 };

int tri_size_of(int columns, int rows)
{
    if (columns < 1 || rows < 1 || columns >= SIDES_BELOW || rows >= SIDES_BELOW)
        return 0;
    return columns == rows ? columns : rows * SIDES_BELOW + columns;
}

int tri_size_columns(int size)
{
    return size < SIDES_BELOW ? size : size % SIDES_BELOW;
}

int tri_size_rows(int size)
{
    return size < SIDES_BELOW ? size : size / SIDES_BELOW;
}
