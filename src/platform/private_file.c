#ifndef _WIN32
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier): asks for POSIX */
#endif

#include "private_file.h"

#include "files_internal.h"

#ifndef _WIN32
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

/* tri_file_write keeps the mode of the file that it replaces. On Windows a user's data folder is
 * private already. */
bool tri_file_write_private(const char *path, const void *bytes, size_t size, tri_error *error)
{
#ifndef _WIN32
    int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (file < 0)
        return tri_cannot(error, "write", path, strerror(errno));
    fchmod(file, 0600);
    close(file);
#endif
    return tri_file_write(path, bytes, size, error);
}
