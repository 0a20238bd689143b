#include "translate.h"

#include "c_string.h"

#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

static const tri_translator *_Atomic installed;
static _Thread_local bool keeps_english;

static const tri_translator *current_translator(void)
{
    return keeps_english ? NULL : atomic_load(&installed);
}

void tri_keep_english(bool keep)
{
    keeps_english = keep;
}

void tri_set_translator(const tri_translator *translator)
{
    atomic_store(&installed, translator);
}

const char *tri_translate(const char *message)
{
    const tri_translator *translator = current_translator();
    /* gettext answers an empty message with the catalog's header. */
    const char *text = translator && *message ? translator->translate(message) : message;
    const char *end_of_context = strchr(text, '\004');
    return end_of_context ? end_of_context + 1 : text;
}

const char *tri_translate_plural(const char *one, const char *many, unsigned long count)
{
    const tri_translator *translator = current_translator();
    if (translator)
        return translator->translate_plural(one, many, count);
    return count == 1 ? one : many;
}

int tri_vformat(char *text, size_t size, const char *format, va_list arguments)
{
    const tri_translator *translator = current_translator();
    int length = translator ? translator->format(text, size, format, arguments)
                            : vsnprintf(text, size, format, arguments);
    if (size > 0 && length < 0)
        text[0] = '\0';
    else if (size > 0 && (size_t)length >= size)
        tri_drop_cut_character(text);
    return length;
}

int tri_format(char *text, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = tri_vformat(text, size, format, arguments);
    va_end(arguments);
    return length;
}
