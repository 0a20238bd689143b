#include "platform.h"
#include "windows/wide_text.h"

#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

static UINT consoles_code_page;

static void restore_console(void)
{
    fflush(NULL);
    SetConsoleOutputCP(consoles_code_page);
}

static bool leads_somewhere(FILE *stream)
{
    return _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) >= 0;
}

/* The program has no console of its own. Started from one, it prints there. */
void platform_start(void)
{
    bool has_output = leads_somewhere(stdout);
    bool has_errors = leads_somewhere(stderr);
    if ((has_output && has_errors) || !AttachConsole(ATTACH_PARENT_PROCESS))
        return;
    if (!has_output)
        freopen("CONOUT$", "w", stdout);
    if (!has_errors)
        freopen("CONOUT$", "w", stderr);
    consoles_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_console);
}

void platform_complain(const char *message)
{
    if (leads_somewhere(stderr))
        fprintf(stderr, "tri: %s\n", message);
    else
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Tri", message, NULL);
}

void platform_add_to_path(const char *folder)
{
    char *old = tri_narrow(_wgetenv(L"PATH"));
    tri_buffer path = {0};
    tri_buffer_print(&path, "%s;%s", old ? old : "", folder);
    wchar_t *wide = path.failed ? NULL : tri_widen(path.bytes);
    if (wide)
        SetEnvironmentVariableW(L"PATH", wide);
    free(wide);
    tri_buffer_free(&path);
    free(old);
}
