/* Windows' own dialog. It blocks, so each gets a thread, and the game's clocks and engine go on. */
#include "file_dialog.h"

#include "handle.h"
#include "memory_or_exit.h"
#include "translate.h"
#include "windows/wide_text.h"

#include <commdlg.h>
#include <objbase.h>
#include <stdlib.h>

enum { LONGEST_PATH = 32768 };

typedef struct request {
    bool saving;
    HWND owner;
    wchar_t *title, *folder, *filters;
    wchar_t path[LONGEST_PATH];
    SDL_Event answer;
} request;

/* Names and patterns by turns, each ending in a zero. */
static wchar_t *make_filters(const file_query *query)
{
    tri_buffer text = {0};
    tri_buffer_print(&text, "%s\n", query->type_name);
    for (const char *const *pattern = query->patterns; *pattern; pattern++)
        tri_buffer_print(&text, "%s%c", *pattern, pattern[1] ? ';' : '\n');
    tri_buffer_print(&text, "%s\n*\n", _("All files"));
    wchar_t *filters = must_have(tri_widen(text.bytes));
    for (wchar_t *at = filters; *at; at++)
        *at = *at == L'\n' ? L'\0' : *at;
    tri_buffer_free(&text);
    return filters;
}

static int run_dialog(void *data)
{
    request *r = data;
    OPENFILENAMEW dialog = {.lStructSize = sizeof dialog,
                            .hwndOwner = r->owner,
                            .lpstrFilter = r->filters,
                            .lpstrFile = r->path,
                            .nMaxFile = LONGEST_PATH,
                            .lpstrInitialDir = r->folder,
                            .lpstrTitle = r->title,
                            .Flags = OFN_NOCHANGEDIR | OFN_HIDEREADONLY | OFN_PATHMUSTEXIST |
                                     (r->saving ? OFN_OVERWRITEPROMPT : OFN_FILEMUSTEXIST)};
    HRESULT started = CoInitializeEx(NULL, COINIT_APARTMENTTHREADED);
    bool chosen = r->saving ? GetSaveFileNameW(&dialog) : GetOpenFileNameW(&dialog);
    char *path = chosen ? tri_narrow(r->path) : NULL;
    r->answer.user.code = chosen || CommDlgExtendedError() == 0 ? DIALOG_ANSWERED : DIALOG_MISSING;
    r->answer.user.data1 = path ? SDL_strdup(path) : NULL;
    if (SUCCEEDED(started))
        CoUninitialize();
    SDL_PushEvent(&r->answer);
    free(path);
    free(r->title);
    free(r->folder);
    free(r->filters);
    free(r);
    return 0;
}

static void open_dialog(SDL_Window *owner, const file_query *query, Uint32 answer)
{
    request *r = must_have(calloc(1, sizeof *r));
    r->saving = query->saving;
    r->owner = handle_of(owner);
    r->title = tri_widen(query->title);
    r->folder = tri_widen(query->folder);
    r->filters = make_filters(query);
    r->answer.type = answer;
    if (query->saving)
        MultiByteToWideChar(CP_UTF8, 0, query->name, -1, r->path, LONGEST_PATH);
    SDL_DetachThread(must_have(SDL_CreateThread(run_dialog, "file dialog", r)));
}

void (*const open_file_dialog)(SDL_Window *owner, const file_query *query,
                               Uint32 answer) = open_dialog;
