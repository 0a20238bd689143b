/* The table of games, and the library's functions that look a game up in it. */
#include "rules.h"

#include "c_string.h"

#define NAME(KIND, name) [TRI_KIND_##KIND] = #name,
#define RULES(KIND, name) [TRI_KIND_##KIND] = &tri_rules_##name,

const char *const tri_kind_names[TRI_GAME_COUNT + 1] = {TRI_GAMES(NAME)};
static const tri_rules *const table[TRI_GAME_COUNT] = {TRI_GAMES(RULES)};

enum { MISERE = TRI_KIND_MISERE_TRI }; /* what a misère game adds to its kind */

#define MISERE_NAME(KIND, name) [TRI_KIND_##KIND] = "misere-" #name,
static const char *const misere_names[TRI_GAME_COUNT] = {TRI_GAMES(MISERE_NAME)};

bool tri_is_kind(int kind)
{
    int plain = kind >= MISERE ? kind - MISERE : kind;
    return plain >= 0 && plain < TRI_GAME_COUNT && (plain == kind || table[plain]->misere);
}

bool tri_kind_is_misere(tri_kind kind)
{
    return tri_is_kind((int)kind) && (int)kind >= MISERE;
}

tri_kind tri_plain_kind(tri_kind kind)
{
    return tri_kind_is_misere(kind) ? (tri_kind)((int)kind - MISERE) : kind;
}

bool tri_kind_set_misere(tri_kind *kind, bool on, tri_error *error)
{
    int wanted = (int)tri_plain_kind(*kind) + (on ? MISERE : 0);
    if (!tri_is_kind(wanted))
        /* TRANSLATORS: A game, such as Havannah. */
        return TRI_FAIL(error, _("%s has no misère game"), tri_kind_title(*kind));
    *kind = (tri_kind)wanted;
    return true;
}

bool tri_nth_kind(int index, tri_kind *kind)
{
    for (int known = 0; known < MISERE + TRI_GAME_COUNT; known++)
        if (tri_is_kind(known) && index-- == 0) {
            *kind = (tri_kind)known;
            return true;
        }
    return false;
}

const tri_rules *tri_rules_of(tri_kind kind)
{
    if (tri_kind_is_misere(kind))
        return table[tri_plain_kind(kind)]->misere;
    return table[tri_is_kind((int)kind) ? kind : TRI_DEFAULT_KIND];
}

const char *tri_kind_name(tri_kind kind)
{
    if (tri_kind_is_misere(kind))
        return misere_names[tri_plain_kind(kind)];
    return tri_is_kind((int)kind) ? tri_kind_names[kind] : "?";
}

const char *tri_kind_title(tri_kind kind)
{
    return _(tri_rules_of(kind)->title);
}

bool tri_kind_parse(const char *name, tri_kind *kind)
{
    tri_kind known;
    for (int i = 0; tri_nth_kind(i, &known); i++)
        if (tri_same_name(name, tri_kind_name(known))) {
            *kind = known;
            return true;
        }
    return false;
}

int tri_kind_min_size(tri_kind kind)
{
    return tri_rules_of(kind)->min_size;
}

int tri_kind_max_size(tri_kind kind)
{
    return tri_rules_of(kind)->max_size;
}

int tri_kind_default_size(tri_kind kind)
{
    return tri_rules_of(kind)->default_size;
}

bool tri_kind_has_style(tri_kind kind, tri_style style)
{
    if (style == TRI_STYLE_DIAMOND)
        return tri_rules_of(kind)->diamond != TRI_NO_DIAMOND;
    return style == TRI_STYLE_HEX || style == TRI_STYLE_TILE;
}

static bool check_board(tri_kind kind, int size, tri_style style, tri_error *error)
{
    if (!tri_is_kind((int)kind))
        return TRI_FAIL(error, _("There is no kind of game with the number %d"), (int)kind);
    if (!tri_kind_has_size(kind, size, error))
        return false;
    if (!tri_kind_has_style(kind, style))
        /* TRANSLATORS: Names as options spell them, such as geodesic and diamond. */
        return TRI_FAIL(error, _("The %s board has no %s style"), tri_kind_name(kind),
                        tri_style_name(style));
    return true;
}

tri_board *tri_board_new(tri_kind kind, int size, tri_style style, tri_error *error)
{
    if (!check_board(kind, size, style, error))
        return NULL;
    tri_board *board = tri_rules_of(kind)->board(size, style);
    if (!board)
        tri_set_error(error, TRI_NO_MEMORY);
    return board;
}
