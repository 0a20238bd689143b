/* Settings on the disk. */
#include "errors.h"
#include "files.h"
#include "set_aside.h"
#include "settings.h"

#include <stdlib.h>
#include <string.h>

#define FILE_NAME "settings.txt"
enum { MAX_BYTES = 1 << 20 };

bool tri_settings_load(tri_settings *settings, const char *folder, tri_error *error)
{
    tri_settings_defaults(settings);
    char *path = tri_path_join(folder, FILE_NAME);
    if (!path)
        return TRI_FAIL(error, TRI_NO_MEMORY);
    bool good = true;
    if (tri_path_type_of(path) != TRI_PATH_MISSING) {
        size_t size;
        char *bytes = tri_file_read(path, MAX_BYTES, &size, error);
        good = bytes && tri_settings_read(settings, bytes, size, error);
        free(bytes);
    }
    free(path);
    return good;
}

static bool save_at(const tri_settings *settings, const char *path, tri_error *error)
{
    size_t size = 0;
    char *old = tri_file_read(path, MAX_BYTES, &size, NULL);
    /* What cannot be read cannot be carried over, so it must not be overwritten. */
    if (!old && tri_path_type_of(path) != TRI_PATH_MISSING && !tri_set_aside(path, NULL, error))
        return false;
    char *text = tri_settings_write(settings, old, old ? size : 0);
    bool saved =
        text ? tri_file_write(path, text, strlen(text), error) : TRI_FAIL(error, TRI_NO_MEMORY);
    free(text);
    free(old);
    return saved;
}

bool tri_settings_save(const tri_settings *settings, const char *folder, tri_error *error)
{
    char *path = tri_path_join(folder, FILE_NAME);
    if (!path)
        return TRI_FAIL(error, TRI_NO_MEMORY);
    bool saved = tri_folder_make(folder, error) && save_at(settings, path, error);
    free(path);
    return saved;
}

bool tri_settings_save_changes(const tri_settings *settings, const tri_settings *before,
                               const char *folder, tri_error *error)
{
    /* Where the lock cannot be had nothing can be written either, and the save says why. */
    tri_folder_make(folder, NULL);
    char *path = tri_path_join(folder, "store.lock");
    tri_file_lock *lock = path ? tri_file_lock_take(path, NULL, NULL) : NULL;
    tri_settings merged;
    tri_settings_load(&merged, folder, NULL);
    tri_settings_copy_changes(&merged, settings, before);
    bool saved = tri_settings_save(&merged, folder, error);
    tri_file_lock_release(lock);
    free(path);
    return saved;
}
