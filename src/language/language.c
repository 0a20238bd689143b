#include "language.h"

#include "c_string.h"
#include "count.h"
#include "files.h"
#include "system.h"
#include "translate.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* After stdio.h: where the C library's vsnprintf lacks "%1$s", this puts its own in that place. */
#include <libintl.h>

#define DOMAIN "tri"

static const language languages[] = {
    {"system", NULL},
    {"en", "English"},
#include "language_rows.inc"
};

/* The index of the system's language; 0 until the start. */
static int system_index;

int language_count(void)
{
    return TRI_COUNT(languages);
}

language language_at(int index)
{
    return languages[index];
}

int language_index(const char *code)
{
    for (int i = 0; i < TRI_COUNT(languages); i++)
        if (tri_same_name(code, languages[i].code))
            return i;
    return SYSTEM_LANGUAGE;
}

/* The language that serves the first name of a list, or 0. "de" serves "de_AT.UTF-8". */
static int index_for_locale(const char *name)
{
    int found = 0;
    for (int i = ENGLISH; i < TRI_COUNT(languages); i++) {
        size_t length = strlen(languages[i].code);
        if (strncmp(name, languages[i].code, length) == 0 && strchr("_.@:", name[length]) &&
            (!found || length > strlen(languages[found].code)))
            found = i;
    }
    return found;
}

/* libintl would pass over English, which has no catalog, and take a language that ranks lower. */
static int choose_among(const char *names)
{
    for (; *names; names += strcspn(names, ":"), names += *names == ':')
        if (index_for_locale(names))
            return index_for_locale(names);
    return ENGLISH;
}

static const char *translate(const char *message)
{
    return dgettext(DOMAIN, message);
}

static const char *translate_plural(const char *one, const char *many, unsigned long count)
{
    return dngettext(DOMAIN, one, many, count);
}

/* False if there is no catalog, and then no message is looked up at all. */
static bool open_catalog(const char *code)
{
    static const tri_translator translator = {translate, translate_plural, vsnprintf};
    system_select_language(code);
    /* This makes libintl forget the messages that it has found so far. */
    textdomain(DOMAIN);
    bool has_header = *translate("") != '\0';
    tri_set_translator(has_header ? &translator : NULL);
    return has_header;
}

bool language_use(const char *code)
{
    bool is_system = tri_same_name(code, languages[SYSTEM_LANGUAGE].code);
    int index = language_index(code);
    if (!system_index)
        return is_system || index == ENGLISH;
    code = index == SYSTEM_LANGUAGE ? code : languages[index].code;
    /* A code outside the list may name a catalog that is being tried out, but never a path. */
    if (!is_system && *code && !strpbrk(code, "/\\:.") && (open_catalog(code) || index == ENGLISH))
        return true;
    open_catalog(languages[system_index].code);
    return is_system;
}

static void bind_catalogs(const char *program_folder)
{
    char *folder = tri_path_join(program_folder, BUILT_CATALOGS);
    if (folder && tri_path_type_of(folder) != TRI_PATH_FOLDER) {
        free(folder);
        folder = tri_path_join(program_folder, INSTALLED_CATALOGS);
    }
    if (folder)
        bindtextdomain(DOMAIN, folder);
    free(folder);
}

void language_start(const char *program_folder)
{
    char *own = program_folder ? NULL : system_program_folder();
    if (program_folder || own)
        bind_catalogs(program_folder ? program_folder : own);
    free(own);
    bind_textdomain_codeset(DOMAIN, "UTF-8");
    system_index = choose_among(system_languages());
    language_use(languages[SYSTEM_LANGUAGE].code);
}
