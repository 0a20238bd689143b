#include "child_process.h"
#include "errors.h"

#include <windows.h>

#include <fcntl.h>
#include <io.h>

/* Our end as a stream, and in `theirs` the other end, which a child inherits. */
static FILE *open_pipe(bool writing, HANDLE *theirs)
{
    int ends[2];
    if (_pipe(ends, 1 << 16, _O_BINARY | _O_NOINHERIT) != 0)
        return NULL;
    HANDLE self = GetCurrentProcess();
    bool shared = DuplicateHandle(self, (HANDLE)_get_osfhandle(ends[!writing]), self, theirs, 0,
                                  TRUE, DUPLICATE_SAME_ACCESS);
    _close(ends[!writing]);
    FILE *ours = shared ? _fdopen(ends[writing], writing ? "wb" : "rb") : NULL;
    if (!ours)
        _close(ends[writing]);
    return ours;
}

bool tri_process_start(tri_process *process, const char *command, tri_error *error)
{
    enum { LONGEST = 8192 }; /* cmd.exe takes no more */
    char line[LONGEST];
    wchar_t wide[LONGEST];
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION child;
    *process = (tri_process){0};
    if (snprintf(line, LONGEST, "cmd.exe /d /s /c \"%s\"", command) >= LONGEST)
        return TRI_FAIL(error, _("Cannot run the command: it is too long"));
    process->to = open_pipe(true, &start.hStdInput);
    process->from = process->to ? open_pipe(false, &start.hStdOutput) : NULL;
    bool started = process->from && MultiByteToWideChar(CP_UTF8, 0, line, -1, wide, LONGEST) &&
                   CreateProcessW(_wgetenv(L"ComSpec"), wide, NULL, NULL, TRUE, CREATE_NO_WINDOW,
                                  NULL, NULL, &start, &child);
    unsigned long cause = GetLastError();
    CloseHandle(start.hStdInput);
    CloseHandle(start.hStdOutput);
    if (started) {
        CloseHandle(child.hThread);
        process->id = (intptr_t)child.hProcess;
        return true;
    }
    tri_process_finish(process);
    return TRI_FAIL(error, _("Cannot run \"%s\": Windows error %lu"), command, cause);
}

static void wait_for_end(intptr_t id)
{
    WaitForSingleObject((HANDLE)id, INFINITE);
    CloseHandle((HANDLE)id);
}

void tri_process_finish(tri_process *process)
{
    if (process->to)
        fclose(process->to);
    if (process->from)
        fclose(process->from);
    if (process->id > 0)
        wait_for_end(process->id);
    *process = (tri_process){0};
}
