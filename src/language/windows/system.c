/* GNU libintl, as on POSIX, but with the languages of Windows' own interface. */
#include "system.h"

#include "files.h"
#include "windows/wide_text.h"

#include <stdlib.h>
#include <windows.h>

const char *system_languages(void)
{
    static char names[256];
    const char *chosen = getenv("LANGUAGE");
    if (chosen && *chosen)
        return chosen;
    /* Such as "de-AT", each with a zero after it. */
    wchar_t wide[sizeof names];
    ULONG count;
    ULONG length = sizeof names;
    if (GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, wide, &length))
        for (ULONG i = 0; i + 2 < length; i++)
            names[i] = (char)(wide[i] == L'-' ? '_' : wide[i] ? wide[i] : ':');
    return names;
}

void system_select_language(const char *code)
{
    _putenv_s("LANGUAGE", code);
}

char *system_program_folder(void)
{
    enum { LONGEST_PATH = 32768 };
    wchar_t wide[LONGEST_PATH];
    char *path = GetModuleFileNameW(NULL, wide, LONGEST_PATH) ? tri_narrow(wide) : NULL;
    char *folder = path ? tri_path_parent(path) : NULL;
    free(path);
    return folder;
}
