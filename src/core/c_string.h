/* What <string.h> lacks. Case is folded in ASCII alone, whatever the locale. */
#ifndef TRI_C_STRING_H
#define TRI_C_STRING_H

#include <stdbool.h>

char tri_lower(char c);
char tri_upper(char c);
bool tri_same_name(const char *a, const char *b);

/* Where a name stands, in any case, in a list that ends with NULL; or -1. */
int tri_index_of_name(const char *const *names, const char *name);

/* A copy for the caller to free, or NULL without memory. */
char *tri_copy_text(const char *text);

/* Drops the start of a UTF-8 character that was cut off at the end of the text. */
void tri_drop_cut_character(char *text);

#endif
