#include "child_process.h"
#include "errors.h"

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

static void run_in_child(const char *command, int input, int output)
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
    process->id = process->from ? (intptr_t)fork() : -1;
    if (process->id == 0)
        run_in_child(command, theirs[0], theirs[1]);
    int cause = errno;
    for (int i = 0; i < 2; i++)
        if (theirs[i] >= 0)
            close(theirs[i]);
    if (process->id > 0)
        return true;
    tri_process_finish(process);
    return TRI_FAIL(error, _("Cannot run \"%s\": %s"), command, strerror(cause));
}

static void wait_for_end(intptr_t id)
{
    while (waitpid((pid_t)id, NULL, 0) < 0 && errno == EINTR) {
    }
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
