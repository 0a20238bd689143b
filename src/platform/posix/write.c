/* Replacing a file in one step, on POSIX. The writer holds a lock on its temporary file, and so
 * one that is not locked was left by a process that died. */
#include "c_string.h"
#include "errors.h"
#include "files_internal.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

/* Where a chain of links ends, even if nothing is there yet. NULL sets errno. */
static char *follow_links(const char *path)
{
    enum { MAX_LINKS = 40 };
    char *current = tri_copy_text(path);
    for (int i = 0; current && i < MAX_LINKS; i++) {
        char link[4096];
        ssize_t length = readlink(current, link, sizeof link - 1);
        if (length < 0)
            return current;
        link[length] = '\0';
        char *folder = tri_path_parent(current);
        free(current);
        current = folder ? tri_path_join(folder, link) : NULL;
        free(folder);
    }
    int cause = current ? ELOOP : ENOMEM;
    free(current);
    errno = cause;
    return NULL;
}

/* Why an existing file may not be replaced, or NULL. rename() itself checks none of this. */
static const char *objection(const char *target, const struct stat *old)
{
    if (S_ISDIR(old->st_mode))
        return tri_not_a_file(TRI_PATH_FOLDER);
    if (!S_ISREG(old->st_mode))
        return tri_not_a_file(TRI_PATH_OTHER);
    if ((old->st_mode & 0222) == 0 || access(target, W_OK) != 0)
        return _("it is read-only");
    return NULL;
}

/* An open and locked temporary file beside the target, or -1 with errno. */
static int create_temporary(const char *target, mode_t mode, char **path)
{
    for (int attempt = 0; attempt < TRI_TEMPORARY_ATTEMPTS; attempt++) {
        free(*path);
        *path = tri_temporary_path(target, (unsigned long)getpid(), attempt);
        int file = *path ? open(*path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode) : -1;
        if (file < 0 && errno != EEXIST)
            return -1;
        if (file < 0)
            continue;
        /* tri_folder_sweep may have locked or removed the file before we could lock it. */
        struct stat status;
        bool rival = flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
        if (!rival && fstat(file, &status) == 0 && status.st_nlink > 0)
            return file;
        close(file);
    }
    errno = EEXIST;
    return -1;
}

static bool write_all(int file, const char *bytes, size_t size)
{
    /* Writing past this limit would not fail but end the process with a signal. */
    struct rlimit limit;
    if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY &&
        size > limit.rlim_cur) {
        errno = EFBIG;
        return false;
    }
    for (size_t done = 0; done < size;) {
        ssize_t count = write(file, bytes + done, size - done);
        if (count < 0 && errno != EINTR)
            return false;
        done += count > 0 ? (size_t)count : 0;
    }
    return fsync(file) == 0 || errno == EINVAL;
}

/* False if the new file cannot have the old one's owner and group. Only root may give a file away.
 */
static bool copy_owner_and_mode(int file, const struct stat *old)
{
    struct stat made;
    bool same =
        fchown(file, old->st_uid, old->st_gid) == 0 ||
        (fstat(file, &made) == 0 && made.st_uid == old->st_uid && made.st_gid == old->st_gid);
    if (same)
        fchmod(file, old->st_mode & 07777);
    return same;
}

/* Makes a rename last through a power cut. Not every file system can. */
static void flush_folder_of(const char *path)
{
    char *parent = tri_path_parent(path);
    int folder = parent ? open(parent, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    free(parent);
}

/* Writes into the old file, which so keeps its owner and group. Meanwhile the finished temporary
 * file is a spare copy, under a name that no sweep removes. False sets errno. */
static bool overwrite(const char *target, const struct stat *old, const char *temporary,
                      const char *bytes, size_t size)
{
    char spare[4096];
    snprintf(spare, sizeof spare, "%s.new", temporary);
    int file = open(target, O_WRONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    /* The part that needs new room goes first, so that a full disk leaves the old content whole. */
    size_t head = size < (size_t)old->st_size ? size : (size_t)old->st_size;
    bool has_room = lseek(file, (off_t)head, SEEK_SET) >= 0 &&
                    write_all(file, bytes + head, size - head) && rename(temporary, spare) == 0;
    bool written = has_room && lseek(file, 0, SEEK_SET) == 0 && ftruncate(file, (off_t)size) == 0 &&
                   write_all(file, bytes, head);
    int cause = errno;
    if (written)
        unlink(spare);
    else if (!has_room && ftruncate(file, old->st_size) != 0)
        cause = errno;
    close(file);
    errno = cause;
    return written;
}

/* Returns why it failed, or NULL. */
static const char *replace(const char *target, const void *bytes, size_t size)
{
    struct stat old;
    bool exists = stat(target, &old) == 0;
    const char *cause = exists ? objection(target, &old) : NULL;
    if (cause)
        return cause;
    char *temporary = NULL;
    int file = create_temporary(target, exists ? 0600 : 0666, &temporary);
    bool in_place = file >= 0 && exists && !copy_owner_and_mode(file, &old);
    if (file >= 0 && write_all(file, bytes, size) &&
        (in_place ? overwrite(target, &old, temporary, bytes, size)
                  : rename(temporary, target) == 0)) {
        flush_folder_of(target);
    } else {
        cause = strerror(errno);
        if (file >= 0)
            unlink(temporary);
    }
    if (file >= 0)
        close(file);
    free(temporary);
    return cause;
}

bool tri_file_write(const char *path, const void *bytes, size_t size, tri_error *error)
{
    char *target = follow_links(path);
    const char *cause = target ? replace(target, bytes, size) : strerror(errno);
    free(target);
    return !cause || tri_cannot(error, TRI_WRITING, path, cause);
}

bool tri_file_move(const char *from, const char *to, tri_error *error)
{
    if (rename(from, to) != 0)
        return tri_cannot(error, TRI_MOVING, from, strerror(errno));
    flush_folder_of(to);
    return true;
}

void tri_system_remove_if_stale(const char *path)
{
    int file = open(path, O_RDONLY | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC);
    if (file < 0)
        return;
    /* Its writer may have renamed it since, and begun another under the same name. */
    struct stat opened;
    struct stat named;
    if (flock(file, LOCK_EX | LOCK_NB) == 0 && fstat(file, &opened) == 0 &&
        stat(path, &named) == 0 && opened.st_ino == named.st_ino)
        unlink(path);
    close(file);
}
