#include "broken_pipe.h"

#include <windows.h>

#include <io.h>
#include <winternl.h>

enum { PIPE_CONNECTED = 3 };

typedef NTSTATUS(NTAPI *query_function)(HANDLE, IO_STATUS_BLOCK *, void *, ULONG,
                                        FILE_INFORMATION_CLASS);

/* Win32 can only test a pipe by writing to it, and a reader takes an empty write for the end. So
 * this asks ntdll, which is in every process. */
bool tri_pipe_is_broken(FILE *out)
{
    query_function query = (query_function)(void (*)(void))GetProcAddress(
        GetModuleHandleW(L"ntdll.dll"), "NtQueryInformationFile");
    IO_STATUS_BLOCK status;
    FILE_PIPE_LOCAL_INFORMATION pipe;
    return query((HANDLE)_get_osfhandle(_fileno(out)), &status, &pipe, sizeof pipe,
                 FilePipeLocalInformation) == 0 &&
           pipe.NamedPipeState != PIPE_CONNECTED;
}
