/* Marking messages for translation; docs/languages.md has the rules. Every message is English
 * until a program installs a translator, so libtri itself needs no libintl. */
#ifndef TRI_TRANSLATE_H
#define TRI_TRANSLATE_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

/* Has the compiler check a function's format string as it checks printf's. The build names the
 * style. */
#define TRI_PRINTF(text, first) __attribute__((format(TRI_PRINTF_STYLE, text, first)))

/* Has the compiler check the format that a function returns as if it were this argument. */
#define TRI_FORMAT_ARG(index) __attribute__((format_arg(index)))

/* A message in the player's language. The text holds until the program ends. */
#define _(message) tri_translate(message) /* NOLINT(bugprone-reserved-identifier) */
/* The same for words that mean different things in different places. */
#define C_(context, message) tri_translate(NC_(context, message))
/* The form of a message that suits a count. */
#define P_(one, many, count) tri_translate_plural(one, many, (unsigned long)(count))
/* These only mark a message, as in a table. It goes through _() where it is shown. */
#define N_(message) message
#define NC_(context, message) context "\004" message

const char *tri_translate(const char *message) TRI_FORMAT_ARG(1);
const char *tri_translate_plural(const char *one, const char *many, unsigned long count)
    TRI_FORMAT_ARG(1) TRI_FORMAT_ARG(2);

/* snprintf for translated text: a translation may reorder the arguments, as in "%2$s", and a text
 * that is too long is cut between characters. They return the length of the whole text. */
int tri_format(char *text, size_t size, const char *format, ...) TRI_PRINTF(3, 4);
int tri_vformat(char *text, size_t size, const char *format, va_list arguments) TRI_PRINTF(3, 0);

/* Keeps this thread's messages English, or no longer, while it makes text that will be stored. */
void tri_keep_english(bool keep);

/* gettext, ngettext and the vsnprintf that understands their formats. */
typedef struct tri_translator {
    const char *(*translate)(const char *message);
    const char *(*translate_plural)(const char *one, const char *many, unsigned long count);
    int (*format)(char *text, size_t size, const char *format, va_list arguments);
} tri_translator;

/* For the whole process and all its threads. NULL brings back English. */
void tri_set_translator(const tri_translator *translator);

#endif
