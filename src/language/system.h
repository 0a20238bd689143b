/* What differs between systems. Each has a folder here. */
#ifndef LANGUAGE_SYSTEM_H
#define LANGUAGE_SYSTEM_H

/* The user's languages, the best first and with colons between, such as "de_AT.UTF-8:en"; or "".
 * It is asked once, before any language is selected. */
const char *system_languages(void);

/* Makes libintl look in the catalog with this code. Numbers, dates and the kinds of characters
 * stay those of the C locale. */
void system_select_language(const char *code);

/* For the caller to free; NULL if it is not known. */
char *system_program_folder(void);

#endif
