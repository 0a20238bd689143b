/* The language that a program speaks. Until language_start it is English, whatever is chosen. */
#ifndef LANGUAGE_H
#define LANGUAGE_H

#include <stdbool.h>

typedef struct language {
    const char *code; /* as the setting has it: "system", "en", "zh_CN" */
    const char *name; /* in the language itself; NULL for the system's */
} language;

/* What a player can choose from: the system's language, English, and assets/po/LINGUAS. */
enum { SYSTEM_LANGUAGE, ENGLISH };
int language_count(void);
language language_at(int index);

/* A code may be in any case. SYSTEM_LANGUAGE for one that is not in the list. */
int language_index(const char *code);

/* Finds the catalogs from the program's folder, or if that is NULL asks the system for it, and
 * takes up the system's language. To be called before there is a second thread. */
void language_start(const char *program_folder);

/* Switches at once. A code with no catalog gives the system's language, and false. */
bool language_use(const char *code);

#endif
