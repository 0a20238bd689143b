#include "data_folder.h"

#include "count.h"
#include "files.h"
#include "recent_games.h"
#include "sgf_scanner.h"
#include "snapshot.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COPIED_NOTE "copied.txt"

/* Copies a file unless the new name is taken. False if that fails. */
static bool copy_file(const char *from_folder, const char *name, const char *to)
{
    char *from = tri_path_join(from_folder, name);
    if (!from || !to || tri_path_type_of(from) != TRI_PATH_FILE ||
        tri_path_type_of(to) != TRI_PATH_MISSING) {
        free(from);
        return from && to;
    }
    size_t size;
    char *bytes = tri_file_read(from, TRI_SGF_MAX_BYTES, &size, NULL);
    bool copied = bytes && tri_file_write(to, bytes, size, NULL);
    free(bytes);
    free(from);
    return copied;
}

/* Adds a snapshot to the recent games. One that cannot be read stays where it is. */
static bool add_to_recent(tri_store *store, const char *folder, const char *name)
{
    char *path = tri_path_join(folder, name);
    tri_document document = {0};
    bool added = path && (!tri_snapshot_load(&document, path, NULL) ||
                          tri_store_add_recent(store, &document, NULL));
    tri_document_clear(&document);
    free(path);
    return added;
}

/* Adds the games that are named `prefix` N ".trisgf", the oldest first. */
static bool add_all_to_recent(tri_store *store, const char *folder, const char *prefix)
{
    tri_listing listing;
    tri_folder_list(folder, &listing, NULL);
    bool added = true;
    for (int i = 0; i < listing.count; i++)
        if (tri_number_in_name(listing.entries[i].name, prefix) > 0)
            added &= add_to_recent(store, folder, listing.entries[i].name);
    tri_listing_free(&listing);
    return added;
}

static bool copy_store(const char *old, const char *folder)
{
    static const char *const names[] = {"autosave.trisgf", "painting.trisgf", "settings.txt"};
    char *recent = tri_path_join(old, "recent");
    tri_store *store = recent ? tri_store_open(folder) : NULL;
    bool copied = store && add_all_to_recent(store, recent, "") &&
                  add_all_to_recent(store, old, "autosave-") && add_to_recent(store, old, names[0]);
    for (int i = 0; copied && i < TRI_COUNT(names); i++) {
        char *to = tri_path_join(folder, names[i]);
        copied = copy_file(old, names[i], to);
        free(to);
    }
    tri_store_close(store);
    free(recent);
    return copied;
}

/* The old folder is left as it is, but for a note that keeps it from being copied again. */
static void bring_over(const char *data_home, const char *folder)
{
    static const char text[] = "Tri has copied these games to its data folder, and no longer "
                               "uses this one.\n";
    char *old = tri_path_join(data_home, "tri");
    char *sign = old ? tri_path_join(old, "autosave.trisgf") : NULL;
    char *note = old ? tri_path_join(old, COPIED_NOTE) : NULL;
    if (sign && note && tri_path_type_of(sign) == TRI_PATH_FILE &&
        tri_path_type_of(note) == TRI_PATH_MISSING && !tri_same_file(old, folder) &&
        copy_store(old, folder))
        tri_file_write(note, text, strlen(text), NULL);
    free(note);
    free(sign);
    free(old);
}

char *tri_data_folder(void)
{
    char *data = tri_user_data_folder();
    char *folder = data ? tri_path_join(data, "tri") : NULL;
    free(data);
    const char *ignored = getenv("XDG_DATA_HOME");
    if (folder && ignored && !tri_path_is_absolute(ignored)) {
        bring_over(ignored, folder);
        if (!*ignored) /* SDL made "/tri" of it, for a user who may write there */
            bring_over("/", folder);
    }
    return folder;
}
