/* Autosaves are kept in numbered slots. A window locks the first free slot for as long as it lives,
 * so an autosave whose slot is not locked has lost its window. The lock is a file of its own,
 * because every save replaces the autosave with a new file. */
#include "store.h"

#include "c_string.h"
#include "errors.h"
#include "files.h"
#include "recent_games.h"
#include "set_aside.h"
#include "snapshot.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct tri_store {
    char *folder;
    char *recent_folder;
    char *autosave;      /* the first slot's, until there is a lock */
    tri_file_lock *lock; /* NULL as long as the folder cannot be written */
    bool unread;         /* the slot may hold a game that this window has not taken over */
    bool returned;       /* to the slot that the window had before it started again */
};

static char *slot_path(const tri_store *store, int64_t slot, const char *extension)
{
    char name[48];
    if (slot == 1)
        snprintf(name, sizeof name, "autosave%s", extension);
    else
        snprintf(name, sizeof name, "autosave-%lld%s", (long long)slot, extension);
    return tri_path_join(store->folder, name);
}

static int64_t slot_of(const char *name)
{
    if (strcmp(name, "autosave.trisgf") == 0)
        return 1;
    int64_t slot = tri_number_in_name(name, "autosave-");
    return slot > 1 ? slot : 0;
}

static tri_file_lock *lock_slot(const tri_store *store, int64_t slot, bool *busy, tri_error *error)
{
    *busy = false;
    char *path = slot_path(store, slot, ".lock");
    if (!path)
        tri_set_error(error, TRI_NO_MEMORY);
    tri_file_lock *lock = path ? tri_file_lock_take(path, busy, error) : NULL;
    free(path);
    return lock;
}

/* Keeps other windows waiting while slots change hands or the recent games change. Where this lock
 * cannot be had, nothing else can be written either, and the write that follows says why. */
static tri_file_lock *lock_folder(const tri_store *store)
{
    tri_folder_make(store->folder, NULL);
    char *path = tri_path_join(store->folder, "store.lock");
    tri_file_lock *lock = path ? tri_file_lock_take(path, NULL, NULL) : NULL;
    free(path);
    return lock;
}

/* Returns whether another window has the slot. */
static bool try_slot(tri_store *store, int64_t slot, tri_error *error)
{
    char *autosave = slot_path(store, slot, ".trisgf");
    if (!autosave)
        return TRI_FAIL(error, TRI_NO_MEMORY);
    bool busy;
    store->lock = lock_slot(store, slot, &busy, error);
    if (store->lock) {
        free(store->autosave);
        store->autosave = autosave;
    } else {
        free(autosave);
    }
    return busy;
}

static bool claim_slot(tri_store *store, tri_error *error)
{
    bool busy = store->lock == NULL;
    for (int64_t slot = 1; busy; slot++)
        busy = try_slot(store, slot, error);
    return store->lock != NULL;
}

static bool return_to_slot(tri_store *store)
{
    tri_listing listing;
    tri_folder_list(store->folder, &listing, NULL);
    for (int i = 0; !store->lock && i < listing.count; i++) {
        int64_t slot = slot_of(listing.entries[i].name);
        char *path = slot > 0 ? slot_path(store, slot, ".lock") : NULL;
        if (path && tri_file_lock_was_ours(path))
            try_slot(store, slot, NULL);
        free(path);
    }
    tri_listing_free(&listing);
    return store->lock != NULL;
}

tri_store *tri_store_open(const char *folder)
{
    tri_store *store = calloc(1, sizeof *store);
    if (!store)
        return NULL;
    store->unread = true;
    store->folder = tri_copy_text(folder);
    store->recent_folder = tri_path_join(folder, "recent");
    store->autosave = store->folder ? slot_path(store, 1, ".trisgf") : NULL;
    if (!store->recent_folder || !store->autosave) {
        tri_store_close(store);
        return NULL;
    }
    tri_file_lock *lock = lock_folder(store);
    store->returned = return_to_slot(store);
    claim_slot(store, NULL);
    tri_file_lock_release(lock);
    tri_folder_sweep(store->folder);
    tri_folder_sweep(store->recent_folder);
    return store;
}

void tri_store_close(tri_store *store)
{
    if (!store)
        return;
    tri_file_lock_release(store->lock);
    free(store->autosave);
    free(store->recent_folder);
    free(store->folder);
    free(store);
}

/* Reads the slot's autosave, or sets it aside. Either way the slot is then free to overwrite,
 * unless the folder does not let it be. */
static bool take_over(tri_store *store, tri_document *document, tri_error *error)
{
    *document = (tri_document){0};
    tri_error cause;
    if (tri_path_type_of(store->autosave) == TRI_PATH_MISSING ||
        tri_snapshot_load(document, store->autosave, &cause)) {
        store->unread = store->lock == NULL;
        return true;
    }
    char name[TRI_ASIDE_NAME_SIZE];
    store->unread = !store->lock || !tri_set_aside(store->autosave, name, NULL);
    if (store->unread)
        return TRI_FAIL(error, _("The last game could not be resumed. %s"), cause.message);
    return TRI_FAIL(error, _("The last game could not be resumed, and is kept as %s. %s"), name,
                    cause.message);
}

/* The game that a starting window will show, and when it was last saved. */
typedef struct resumption {
    tri_document *document;
    int64_t time;
} resumption;

/* Puts an autosave that has lost its window among the recent games, or resumes it if it is the
 * latest game. One that cannot be read stays, for the next window in its slot to report. */
static void adopt(tri_store *store, const char *path, resumption *resumed)
{
    tri_document orphan;
    if (!tri_snapshot_load(&orphan, path, NULL))
        return;
    int64_t time = tri_file_time(path);
    bool latest = resumed && !tri_game_is_untouched(orphan.game) &&
                  (!resumed->document->game || time > resumed->time);
    if (!latest) {
        if (tri_recent_add(store->recent_folder, &orphan, NULL))
            tri_file_remove(path);
    } else if (tri_recent_add(store->recent_folder, resumed->document, NULL) &&
               tri_file_move(path, store->autosave, NULL)) {
        tri_document_clear(resumed->document);
        *resumed->document = orphan;
        resumed->time = time;
        return;
    }
    tri_document_clear(&orphan);
}

static void adopt_orphans(tri_store *store, resumption *resumed)
{
    tri_listing listing;
    tri_folder_list(store->folder, &listing, NULL);
    for (int i = 0; store->lock && i < listing.count; i++) {
        int64_t slot = slot_of(listing.entries[i].name);
        char *path = slot > 0 ? slot_path(store, slot, ".trisgf") : NULL;
        bool busy;
        tri_file_lock *lock = NULL;
        if (path && strcmp(path, store->autosave) != 0)
            lock = lock_slot(store, slot, &busy, NULL);
        if (lock)
            adopt(store, path, resumed);
        tri_file_lock_release(lock);
        free(path);
    }
    tri_listing_free(&listing);
}

bool tri_store_resume(tri_store *store, tri_document *document, tri_error *error)
{
    tri_file_lock *lock = lock_folder(store);
    bool sound = take_over(store, document, error);
    resumption resumed = {document, tri_file_time(store->autosave)};
    if (!store->returned)
        adopt_orphans(store, sound ? &resumed : NULL);
    tri_file_lock_release(lock);
    return sound;
}

/* Makes sure of a slot whose autosave may be overwritten. */
static bool clear_slot(tri_store *store, tri_error *error)
{
    tri_file_lock *lock = lock_folder(store);
    bool clear = claim_slot(store, error);
    if (clear) {
        tri_document found;
        take_over(store, &found, error);
        clear = !store->unread && tri_recent_add(store->recent_folder, &found, error);
        store->unread = !clear;
        tri_document_clear(&found);
    }
    tri_file_lock_release(lock);
    return clear;
}

bool tri_store_autosave(tri_store *store, const tri_document *document, tri_error *error)
{
    return tri_folder_make(store->folder, error) && (!store->unread || clear_slot(store, error)) &&
           tri_snapshot_save(document, store->autosave, error);
}

bool tri_store_add_recent(tri_store *store, const tri_document *document, tri_error *error)
{
    tri_file_lock *lock = lock_folder(store);
    bool added = tri_recent_add(store->recent_folder, document, error);
    tri_file_lock_release(lock);
    return added;
}

int tri_store_recent(tri_store *store, tri_recent recent[TRI_MAX_RECENT])
{
    tri_file_lock *lock = lock_folder(store);
    adopt_orphans(store, NULL);
    int count = tri_recent_list(store->recent_folder, recent);
    tri_file_lock_release(lock);
    return count;
}

bool tri_store_reopen(tri_store *store, int64_t id, tri_document *document, tri_error *error)
{
    return tri_recent_load(store->recent_folder, id, document, error);
}

void tri_store_drop_recent(tri_store *store, int64_t id)
{
    tri_file_lock *lock = lock_folder(store);
    tri_recent_remove(store->recent_folder, id);
    tri_file_lock_release(lock);
}

bool tri_store_read_other(const tri_store *store, int window, tri_document *document)
{
    char *path = slot_path(store, window, ".trisgf");
    bool read =
        path && strcmp(path, store->autosave) != 0 && tri_snapshot_load(document, path, NULL);
    free(path);
    return read;
}
