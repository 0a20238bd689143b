/* The small types that all of libtri shares. Objects that are not shared between threads need no
 * locks. Enumerations may gain values in later releases. */
#ifndef TRI_TYPES_H
#define TRI_TYPES_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum tri_colour { TRI_EMPTY, TRI_BLACK, TRI_WHITE } tri_colour;

/* Hex and Bridg-it are played on the grid board, with the equator already divided between the
 * players. In a misère game whoever joins, loses. */
typedef enum tri_kind {
    TRI_KIND_TRI,
    TRI_KIND_HEX,
    TRI_KIND_GEODESIC,
    TRI_KIND_Y,
    TRI_KIND_HAVANNAH,
    TRI_KIND_BRIDGIT,
    TRI_KIND_MISERE_TRI = 64,
    TRI_KIND_MISERE_HEX,
    TRI_KIND_MISERE_GEODESIC,
    TRI_KIND_MISERE_Y
} tri_kind;

/* Hex and tile have the same edges and differ only in how they are drawn. */
typedef enum tri_style { TRI_STYLE_HEX, TRI_STYLE_DIAMOND, TRI_STYLE_TILE } tri_style;

/* A function that can fail takes one of these last, and fills it in when it returns false or
 * NULL. The message is UTF-8 and meant for the player. Pass NULL to do without. */
typedef struct tri_error {
    char message[512];
} tri_error;

/* The library's version, such as "0.1.0". */
const char *tri_version(void);

/* White for Black and Black for White; TRI_EMPTY stays. */
tri_colour tri_opponent(tri_colour colour);

/* Lower-case names: "none", "black", "white"; "tri", "hex", "geodesic", "y", "havannah",
 * "bridgit", "misere-tri" and the like; "hex", "diamond", "tile". An unknown value gives "?". */
const char *tri_colour_name(tri_colour colour);
const char *tri_kind_name(tri_kind kind);
const char *tri_style_name(tri_style style);

/* Read those names in any case; a colour may also be "b" or "w", and is never "none".
 * On an unknown name they return false and leave the result alone. */
bool tri_colour_parse(const char *name, tri_colour *colour);
bool tri_kind_parse(const char *name, tri_kind *kind);
bool tri_style_parse(const char *name, tri_style *style);

bool tri_kind_is_misere(tri_kind kind);

/* Turns a kind into its misère game, or back. False, and it stays, if it has none. */
bool tri_kind_set_misere(tri_kind *kind, bool on, tri_error *error);

/* Hex may be oblong. This is the size of such a board, for every function that takes or gives a
 * size. With as many columns as rows it is just their number. */
int tri_size_of(int columns, int rows);
int tri_size_columns(int size);
int tri_size_rows(int size);

/* The sizes that a kind of game has; for an oblong board, each way. */
int tri_kind_min_size(tri_kind kind);
int tri_kind_max_size(tri_kind kind);
int tri_kind_default_size(tri_kind kind);

bool tri_kind_has_style(tri_kind kind, tri_style style);

#ifdef __cplusplus
}
#endif
#endif
