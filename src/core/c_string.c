#include "c_string.h"

#include <stdlib.h>
#include <string.h>

char tri_lower(char c)
{
    return c >= 'A' && c <= 'Z' ? (char)(c - 'A' + 'a') : c;
}

char tri_upper(char c)
{
    return c >= 'a' && c <= 'z' ? (char)(c - 'a' + 'A') : c;
}

bool tri_same_name(const char *a, const char *b)
{
    while (*a && tri_lower(*a) == tri_lower(*b)) {
        a++;
        b++;
    }
    return !*a && !*b;
}

int tri_index_of_name(const char *const *names, const char *name)
{
    for (int i = 0; names[i]; i++)
        if (tri_same_name(names[i], name))
            return i;
    return -1;
}

char *tri_copy_text(const char *text)
{
    size_t size = strlen(text) + 1;
    char *copy = malloc(size);
    return copy ? memcpy(copy, text, size) : NULL;
}

void tri_drop_cut_character(char *text)
{
    size_t length = strlen(text);
    size_t start = length;
    while (start > 0 && ((unsigned char)text[start - 1] & 0xC0) == 0x80)
        start--;
    if (start == 0)
        return;
    unsigned char lead = (unsigned char)text[--start];
    size_t whole = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : lead >= 0xC0 ? 2 : 1;
    if (length - start < whole)
        text[start] = '\0';
}
