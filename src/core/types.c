#include "c_string.h"
#include "translate.h"
#include "type_names.h"

static const char *const colour_names[] = {"none", "black", "white", NULL};
const char *const tri_kind_names[] = {"tri", "hex", "geodesic", NULL};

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

const char *tri_kind_title(tri_kind kind)
{
    return kind == TRI_KIND_GEODESIC ? C_("game", "Geodesic")
           : kind == TRI_KIND_HEX    ? C_("game", "Hex")
                                     : C_("game", "Tri");
}

const char *tri_kind_name(tri_kind kind)
{
    return name_at(tri_kind_names, (int)kind);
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

bool tri_kind_parse(const char *name, tri_kind *kind)
{
    int index = tri_index_of_name(tri_kind_names, name);
    if (index >= 0)
        *kind = (tri_kind)index;
    return index >= 0;
}

bool tri_style_parse(const char *name, tri_style *style)
{
    int index = tri_index_of_name(tri_style_names, name);
    if (index >= 0)
        *style = (tri_style)index;
    return index >= 0;
}

int tri_kind_min_size(tri_kind kind)
{
    return kind == TRI_KIND_GEODESIC ? 1 : 2;
}

int tri_kind_max_size(tri_kind kind)
{
    return kind == TRI_KIND_GEODESIC ? 4 : 19;
}

int tri_kind_default_size(tri_kind kind)
{
    return kind == TRI_KIND_GEODESIC ? 2 : kind == TRI_KIND_HEX ? 11 : 7;
}

bool tri_kind_has_style(tri_kind kind, tri_style style)
{
    if (style == TRI_STYLE_DIAMOND)
        return kind != TRI_KIND_GEODESIC;
    return style == TRI_STYLE_HEX || style == TRI_STYLE_TILE;
}
