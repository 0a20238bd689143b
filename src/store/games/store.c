#include "store.h"

#include "game_internal.h"
#include "result.h"
#include "threads.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* It has the game's identity on its first line, and then the game itself if that is untouched. */
#define CURRENT "current" TRI_OWN_FILE_SUFFIX

tri_stored_name tri_game_file_name(uint64_t id)
{
    tri_stored_name name;
    snprintf(name.text, sizeof name.text, "games/%s.trisgf", tri_id_name(id).text);
    return name;
}

void tri_store_start(tri_store *store, const char *folder)
{
    *store = (tri_store){folder, {(uint64_t)time(NULL) << 32 ^ (uint64_t)(tri_clock() * 1e9)}};
}

bool tri_store_open(tri_store *store, const char *folder, tri_error *error)
{
    tri_store_start(store, folder);
    tri_folder_sweep(folder);
    return tri_store_migrate(store, folder, error);
}

/* A time in the future, from a clock that was wrong, says nothing about the order of this second.
 */
void tri_store_note_time(tri_store *store, int64_t changed)
{
    if (changed > store->latest && changed < 1000 * ((int64_t)time(NULL) + 1))
        store->latest = changed;
}

bool tri_store_has(const tri_store *store, uint64_t id)
{
    return tri_stored_stamp(store->folder, tri_game_file_name(id).text) != 0;
}

uint64_t tri_store_new_id(tri_store *store)
{
    uint64_t id;
    do
        id = tri_id_of_hash(tri_random_next(&store->random));
    while (tri_store_has(store, id));
    return id;
}

/* The stamp is taken first, so that a write in between is seen the next time. */
bool tri_store_load(tri_store *store, uint64_t id, tri_document *document, tri_error *error)
{
    size_t size;
    tri_stored_name name = tri_game_file_name(id);
    uint64_t stamp = tri_stored_stamp(store->folder, name.text);
    char *text = tri_stored_read(store->folder, name.text, &size, error);
    *document = (tri_document){0};
    if (!text || !tri_snapshot_read(document, text, size, error)) {
        if (text && error)
            tri_set_error(error, C_("a file and its fault", "%s: %s"), name.text, error->message);
        free(text);
        return false;
    }
    document->id = id;
    document->stored = text;
    document->stamp = stamp;
    document->digest = tri_game_digest(document->match.game);
    tri_store_note_time(store, document->time);
    return true;
}

/* An autosave of version 1 is still there only if it could not be moved. */
bool tri_store_resume(tri_store *store, tri_document *document, tri_error *error)
{
    size_t size = 0;
    uint64_t id = 0;
    char *text = tri_stored_read(store->folder, CURRENT, &size, NULL);
    char *rest = text;
    bool sound = true;
    *document = (tri_document){0};
    if (!text)
        tri_read_old_game(store->folder, "autosave.trisgf", document, NULL);
    else if (size > 0 && tri_id_parse(tri_take_line(&rest), &id) && tri_store_has(store, id))
        sound = tri_store_load(store, id, document, error);
    else if (id && *rest && tri_snapshot_read(document, rest, strlen(rest), NULL))
        document->id = id;
    free(text);
    return sound || TRI_FAIL(error, _("The last game could not be resumed. %s"), error->message);
}

bool tri_store_set_current(tri_store *store, const tri_document *document, tri_error *error)
{
    size_t size;
    tri_buffer text = {0};
    char *game =
        tri_document_is_untouched(document) ? tri_snapshot_write(document, false, NULL) : NULL;
    tri_buffer_print(&text, "%s\n%s", tri_id_name(document->id).text, game ? game : "");
    char *old = tri_stored_read(store->folder, CURRENT, &size, NULL);
    bool set = (old && strcmp(old, tri_buffer_text(&text)) == 0) ||
               tri_stored_write(store->folder, CURRENT, &text, error);
    tri_buffer_free(&text);
    free(old);
    free(game);
    return set;
}

/* Takes over `theirs`. A game that cannot be merged with its stored copy has become another. */
static bool take_in(tri_store *store, tri_document *document, tri_document theirs,
                    const tri_node *keep, tri_merged *what)
{
    tri_document base = {0};
    bool is_news = !document->stored || strcmp(document->stored, theirs.stored) != 0;
    if (is_news && document->stored)
        tri_snapshot_read(&base, document->stored, strlen(document->stored), NULL);
    bool merged = !is_news ||
                  tri_document_merge(document, &theirs, base.match.game ? &base : NULL, keep, what);
    free(document->stored);
    document->stored = merged ? theirs.stored : NULL;
    document->stamp = merged ? theirs.stamp : 0;
    document->digest = merged ? theirs.digest : 0;
    if (merged)
        theirs.stored = NULL;
    else
        document->id = tri_store_new_id(store);
    tri_document_clear(&base);
    tri_document_clear(&theirs);
    return is_news;
}

bool tri_store_catch_up(tri_store *store, tri_document *document, const tri_node *keep,
                        tri_merged *what)
{
    tri_document theirs;
    uint64_t stamp = tri_stored_stamp(store->folder, tri_game_file_name(document->id).text);
    *what = (tri_merged){0};
    return stamp && stamp != document->stamp &&
           tri_store_load(store, document->id, &theirs, NULL) &&
           take_in(store, document, theirs, keep, what);
}

/* Two writes in a row can leave one stamp, so here the text itself is compared. */
static bool catch_up_for_certain(tri_store *store, tri_document *document, const tri_node *keep,
                                 tri_merged *what, tri_error *error)
{
    size_t size;
    tri_document theirs;
    tri_stored_name name = tri_game_file_name(document->id);
    char *text = tri_stored_read(store->folder, name.text, &size, NULL);
    bool is_same = text && document->stored && strcmp(text, document->stored) == 0;
    free(text);
    if (is_same || !tri_store_has(store, document->id))
        return true;
    if (tri_store_load(store, document->id, &theirs, NULL)) {
        take_in(store, document, theirs, keep, what);
        return true;
    }
    document->digest = 0;
    return tri_set_aside(store->folder, name.text, NULL, error);
}

static bool write_game(tri_store *store, tri_document *document, tri_error *error)
{
    tri_stored_name name = tri_game_file_name(document->id);
    uint64_t digest = tri_game_digest(document->match.game);
    bool exists = tri_store_has(store, document->id);
    /* One that was deleted in another window comes back only if it changes here. */
    if (!exists && document->stored && digest == document->digest)
        return true;
    /* Changes within one second keep their order. A game that comes from elsewhere has its time. */
    int64_t now = 1000 * (int64_t)time(NULL);
    if (!document->time || (document->stored && digest != document->digest))
        document->time = store->latest =
            store->latest >= now && store->latest < now + 1000 ? store->latest + 1 : now;
    if (!*tri_sgf_result(document->match.game))
        document->ended = 0;
    else if (!document->ended)
        document->ended = document->time;
    char *text = tri_snapshot_write(document, false, error);
    if (!text ||
        !((exists && document->stored && strcmp(text, document->stored) == 0) ||
          tri_stored_write(store->folder, name.text, &(tri_buffer){text, strlen(text)}, error))) {
        free(text);
        return false;
    }
    free(document->stored);
    document->stored = text;
    document->stamp = tri_stored_stamp(store->folder, name.text);
    document->digest = digest;
    return true;
}

bool tri_store_save(tri_store *store, tri_document *document, const tri_node *keep,
                    tri_merged *what, tri_error *error)
{
    tri_merged unused;
    what = what ? what : &unused;
    *what = (tri_merged){0};
    tri_file_lock *lock = tri_lock_folder(store->folder);
    bool saved = catch_up_for_certain(store, document, keep, what, error);
    if (saved && tri_document_is_untouched(document)) {
        tri_stored_remove(store->folder, tri_game_file_name(document->id).text);
        free(document->stored);
        document->stored = NULL;
        document->stamp = document->digest = 0;
        document->time = 0;
    } else if (saved) {
        saved = write_game(store, document, error);
    }
    tri_file_lock_release(lock);
    return saved;
}

bool tri_store_amend(tri_store *store, tri_document *document, tri_error *error)
{
    document->digest = tri_game_digest(document->match.game);
    return tri_store_save(store, document, NULL, NULL, error);
}

bool tri_store_delete(tri_store *store, uint64_t id, tri_error *error)
{
    tri_document document;
    rating_history history = {0};
    bool counts = tri_store_load(store, id, &document, NULL) && document.match.rated.colour;
    bool deleted =
        !counts || tri_store_ratings(store, document.match.person,
                                     tri_game_kind(document.match.game), &history, error);
    tri_file_lock *lock = tri_lock_folder(store->folder);
    tri_stored_name name = tri_game_file_name(id);
    deleted =
        deleted && (tri_stored_remove(store->folder, name.text) || !tri_store_has(store, id) ||
                    TRI_FAIL(error, _("The file %s cannot be deleted"), name.text));
    tri_file_lock_release(lock);
    tri_document_clear(&document);
    free(history.games);
    return deleted;
}
