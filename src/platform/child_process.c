#ifndef _WIN32
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */
#endif

#include "child_process.h"
#include "errors.h"

#ifdef _WIN32

bool tri_process_start(tri_process *process, const char *command, tri_error *error)
{
    *process = (tri_process){0};
    return TRI_FAIL(error, "Cannot run \"%s\": this is not possible on Windows", command);
}

void tri_process_finish(tri_process *process)
{
    *process = (tri_process){0};
}

#else
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* Our end as a stream, which no child inherits, and the other end in `theirs`. */
static FILE *open_pipe(bool writing, int *theirs)
{
    int ends[2];
    if (pipe(ends) != 0)
        return NULL;
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    *theirs = ends[!writing];
    FILE *ours = fdopen(ends[writing], writing ? "w" : "r");
    if (!ours)
        close(ends[writing]);
    return ours;
}

static void become(const char *command, int input, int output)
{
    signal(SIGPIPE, SIG_DFL);
    if (dup2(input, STDIN_FILENO) >= 0 && dup2(output, STDOUT_FILENO) >= 0)
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(127);
}

bool tri_process_start(tri_process *process, const char *command, tri_error *error)
{
    int theirs[2] = {-1, -1};
    signal(SIGPIPE, SIG_IGN);
    process->to = open_pipe(true, &theirs[0]);
    process->from = process->to ? open_pipe(false, &theirs[1]) : NULL;
    process->id = process->from ? (long)fork() : -1;
    if (process->id == 0)
        become(command, theirs[0], theirs[1]);
    int cause = errno;
    for (int i = 0; i < 2; i++)
        if (theirs[i] >= 0)
            close(theirs[i]);
    if (process->id > 0)
        return true;
    tri_process_finish(process);
    return TRI_FAIL(error, "Cannot run \"%s\": %s", command, strerror(cause));
}

void tri_process_finish(tri_process *process)
{
    if (process->to)
        fclose(process->to);
    if (process->from)
        fclose(process->from);
    while (process->id > 0 && waitpid((pid_t)process->id, NULL, 0) < 0 && errno == EINTR) {
    }
    *process = (tri_process){0};
}

#endif
