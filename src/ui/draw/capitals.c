#include "capitals.h"

#include <string.h>

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Spaces, punctuation and the end of the line do, and so do the scripts of East Asia. */
static bool parts_words(const char *character)
{
    unsigned char lead = (unsigned char)*character;
    if (lead < 0x80)
        return strchr(" ,.;:!?()\"", lead) != NULL;
    return lead == 0xC2 || (lead >= 0xE2 && !starts_with(character, "’"));
}

static bool follows_word(const char *line, size_t at)
{
    return at >= 2 && ((line[at - 2] >= 'a' && line[at - 2] <= 'z') || line[at - 2] == ',');
}

/* The English A and I, and the Spanish A, E and Y. None of them looks like its small letter. */
static bool may_be_word(const char *line, size_t at)
{
    return line[at] == 'I' ? line[at + 1] == ' '
                           : strchr("AEY", line[at]) && !follows_word(line, at);
}

bool is_lone_capital(font_face face, const char *line, size_t at)
{
    if ((face != FONT_SANS && face != FONT_BOLD) || line[at] < 'A' || line[at] > 'Z' ||
        !parts_words(line + at + 1) || may_be_word(line, at))
        return false;
    /* The end of an abbreviation, as in the German z. B. */
    if (line[at + 1] == '.' && at >= 3 && memchr(line + at - 3, '.', 2) &&
        (at == 3 || line[at - 4] == ' ' || line[at - 4] == 'z'))
        return false;
    /* All by itself it is a key or an initial. */
    if (at == 0)
        return line[1] != '\0';
    size_t before = at - 1;
    while (before > 0 && (line[before] & 0xC0) == 0x80)
        before--;
    return parts_words(line + before);
}
