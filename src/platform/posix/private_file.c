#include "private_file.h"

#include "files_internal.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* tri_file_write keeps the mode of the file that it replaces. */
bool tri_file_write_private(const char *path, const void *bytes, size_t size, tri_error *error)
{
    int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (file < 0)
        return tri_cannot(error, TRI_WRITING, path, strerror(errno));
    fchmod(file, 0600);
    close(file);
    return tri_file_write(path, bytes, size, error);
}
