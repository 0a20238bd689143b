#include "recent_games.h"

#include "c_string.h"
#include "errors.h"
#include "files.h"
#include "game_internal.h"
#include "sgf_internal.h"
#include "snapshot.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* More are kept than listed, so that reopening the oldest cannot push it out before it has been
 * autosaved, and a damaged one leaves no gap. */
enum { KEPT = TRI_MAX_RECENT + 10 };

bool tri_game_is_untouched(const tri_game *game)
{
    const tri_node *root = game ? game->root : NULL;
    return !root || (!root->first_child && !tri_node_is_set_up(root) && !root->comment &&
                     !root->foreign && !game->result);
}

int64_t tri_number_in_name(const char *name, const char *prefix)
{
    enum { MAX_DIGITS = 18 };
    if (strncmp(name, prefix, strlen(prefix)) != 0)
        return 0;
    name += strlen(prefix);
    size_t digits = strspn(name, "0123456789");
    if (*name == '0' || digits > MAX_DIGITS || strcmp(name + digits, ".trisgf") != 0)
        return 0;
    return strtoll(name, NULL, 10);
}

static char *path_of(const char *folder, int64_t id)
{
    char name[32];
    snprintf(name, sizeof name, "%lld.trisgf", (long long)id);
    return tri_path_join(folder, name);
}

/* Walks a listing from its end, which is from the newest game; 0 when none is left. */
static int64_t next_older(const tri_listing *listing, int *seen)
{
    while (*seen < listing->count) {
        int64_t id = tri_number_in_name(listing->entries[listing->count - ++*seen].name, "");
        if (id > 0)
            return id;
    }
    return 0;
}

static bool holds_same_game(const char *path, const char *text)
{
    size_t size;
    char *other = tri_file_read(path, TRI_SGF_MAX_BYTES, &size, NULL);
    bool same = other && tri_snapshots_match(text, other);
    free(other);
    return same;
}

/* Of the games that were there before `text`, drops its copies and those that are too old. */
static void prune(const char *folder, const tri_listing *before, const char *text)
{
    int kept = 1;
    int seen = 0;
    for (int64_t id; (id = next_older(before, &seen)) > 0;) {
        char *path = path_of(folder, id);
        if (path && (kept == KEPT || holds_same_game(path, text)))
            tri_file_remove(path);
        else
            kept++;
        free(path);
    }
}

static bool add_text(const char *folder, const char *text, tri_error *error)
{
    tri_listing before;
    if (!tri_folder_make(folder, error) || !tri_folder_list(folder, &before, error))
        return false;
    int seen = 0;
    char *path = path_of(folder, next_older(&before, &seen) + 1);
    bool added =
        path ? tri_file_write(path, text, strlen(text), error) : TRI_FAIL(error, TRI_NO_MEMORY);
    if (added)
        prune(folder, &before, text);
    free(path);
    tri_listing_free(&before);
    return added;
}

bool tri_recent_add(const char *folder, const tri_document *document, tri_error *error)
{
    if (tri_game_is_untouched(document->game))
        return true;
    char *text = tri_snapshot_write(document, error);
    bool added = text && add_text(folder, text, error);
    free(text);
    return added;
}

static void copy_cut(char *to, size_t size, const char *text)
{
    snprintf(to, size, "%s", text);
    tri_drop_cut_character(to);
}

static int count_turns(const tri_game *game)
{
    int count = 0;
    for (const tri_node *node = game->root; node; node = node->first_child)
        count += tri_node_is_turn(node);
    return count;
}

static bool summarise(const char *path, int64_t id, tri_recent *recent)
{
    tri_document document;
    if (!tri_snapshot_load(&document, path, NULL))
        return false;
    const tri_game *game = document.game;
    *recent =
        (tri_recent){id,         tri_file_time(path), game->kind,
                     game->size, count_turns(game),   .seats = {game->seats[0], game->seats[1]}};
    const tri_node *first = game->root->first_child;
    recent->set_up = tri_node_is_set_up(game->root) || (first && tri_node_is_set_up(first));
    copy_cut(recent->file, sizeof recent->file, document.path ? tri_path_name(document.path) : "");
    for (int i = 0; i < 2; i++)
        copy_cut(recent->players[i], sizeof recent->players[i],
                 tri_game_player(game, i == 0 ? TRI_BLACK : TRI_WHITE));
    copy_cut(recent->result, sizeof recent->result,
             game->result ? game->result : tri_sgf_result(game));
    tri_document_clear(&document);
    return true;
}

int tri_recent_list(const char *folder, tri_recent recent[TRI_MAX_RECENT])
{
    tri_listing listing;
    tri_folder_list(folder, &listing, NULL);
    int count = 0;
    int seen = 0;
    for (int64_t id; count < TRI_MAX_RECENT && (id = next_older(&listing, &seen)) > 0;) {
        char *path = path_of(folder, id);
        count += path && summarise(path, id, &recent[count]);
        free(path);
    }
    tri_listing_free(&listing);
    return count;
}

bool tri_recent_load(const char *folder, int64_t id, tri_document *document, tri_error *error)
{
    *document = (tri_document){0};
    char *path = path_of(folder, id);
    bool loaded = path ? tri_snapshot_load(document, path, error) : TRI_FAIL(error, TRI_NO_MEMORY);
    free(path);
    return loaded;
}
