/* Small helpers that every part of the project uses. */
#ifndef TRI_COMMON_H
#define TRI_COMMON_H

#include <tri/types.h>

#if defined(__MINGW32__) && !defined(__clang__)
#define TRI_PRINTF(text, first) __attribute__((format(gnu_printf, text, first)))
#elif defined(__GNUC__)
#define TRI_PRINTF(text, first) __attribute__((format(printf, text, first)))
#else
#define TRI_PRINTF(text, first)
#endif

#define TRI_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define TRI_PI 3.14159265358979323846

/* Fills in `error`, if there is one. A message that is too long is cut between characters. */
void tri_set_error(tri_error *error, const char *format, ...) TRI_PRINTF(2, 3);

/* The same as an expression that is false: `return TRI_FAIL(error, "...");`. */
#define TRI_FAIL(...) (tri_set_error(__VA_ARGS__), false)
#define TRI_NO_MEMORY "There is not enough memory"

/* Case is folded in ASCII alone, whatever the locale. */
char tri_lower(char c);
char tri_upper(char c);
bool tri_same_name(const char *a, const char *b);

/* Where a name stands, in any case, in a list that ends with NULL; or -1. */
int tri_index_of_name(const char *const *names, const char *name);

/* Such lists, in the order of tri_kind and tri_style. */
extern const char *const tri_kind_names[], *const tri_style_names[];

/* A copy for the caller to free, or NULL without memory. */
char *tri_copy_text(const char *text);

/* Drops the start of a UTF-8 character that was cut off at the end of the text. */
void tri_drop_cut_character(char *text);

/* "Tri", "Hex" and "Geodesic", as a heading has them. */
extern const char *const tri_kind_titles[3];

/* "Black" or "White", as a sentence has them. */
const char *tri_colour_title(tri_colour colour);

#endif
