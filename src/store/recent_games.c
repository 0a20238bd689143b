#include "recent_games.h"

#include "c_string.h"
#include "errors.h"
#include "files.h"
#include "game_internal.h"
#include "handicap.h"
#include "properties.h"
#include "sgf_internal.h"
#include "snapshot.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Games that are safe in a file of their own are counted apart from those that are not, so that
 * they never push one of those out. Of each sort more are kept than listed, so that reopening the
 * oldest cannot push it out before it has been autosaved, and a damaged one leaves no gap. */
enum { LISTED = TRI_MAX_RECENT / 2, KEPT = LISTED + 10 };

#define SAVED_PREFIX "saved-"

/* A game's file is N.trisgf, or saved-N.trisgf if it was safe when it was put away. */
typedef struct entry {
    int64_t id;
    bool saved;
} entry;

typedef struct entries {
    entry *newest_first;
    int count;
} entries;

/* Whether the root holds no more than New game gives it: a clock and a handicap. */
static bool has_only_rules(const tri_game *game)
{
    tri_sgf_scanner scanner = tri_node_properties(game->root);
    while (tri_sgf_scan(&scanner) == SGF_VALUE)
        if (!tri_property_is(&scanner, "TM OT HA"))
            return false;
    return !tri_node_is_set_up(game->root) || tri_game_last_placed(game) != TRI_NO_MOVE;
}

bool tri_game_is_untouched(const tri_game *game)
{
    const tri_node *root = game ? game->root : NULL;
    return !root || (!root->first_child && !root->comment && !game->result && has_only_rules(game));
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

static char *path_of(const char *folder, entry game)
{
    char name[48];
    snprintf(name, sizeof name, "%s%lld.trisgf", game.saved ? SAVED_PREFIX : "",
             (long long)game.id);
    return tri_path_join(folder, name);
}

static int compare_ages(const void *first, const void *second)
{
    const entry *a = first;
    const entry *b = second;
    return (a->id < b->id) - (a->id > b->id);
}

/* The caller frees the array, also after a failure. */
static bool list_entries(const char *folder, entries *games, tri_error *error)
{
    tri_listing listing;
    bool listed = tri_folder_list(folder, &listing, error);
    *games = (entries){calloc((size_t)listing.count + 1, sizeof(entry)), 0};
    for (int i = 0; games->newest_first && i < listing.count; i++)
        for (int saved = 0; saved < 2; saved++) {
            int64_t id = tri_number_in_name(listing.entries[i].name, saved ? SAVED_PREFIX : "");
            if (id > 0)
                games->newest_first[games->count++] = (entry){id, saved};
        }
    tri_listing_free(&listing);
    if (!games->newest_first)
        return TRI_FAIL(error, TRI_NO_MEMORY);
    qsort(games->newest_first, (size_t)games->count, sizeof(entry), compare_ages);
    return listed;
}

static bool holds_same_game(const char *path, const char *text)
{
    size_t size;
    char *other = tri_file_read(path, TRI_SGF_MAX_BYTES, &size, NULL);
    bool same = other && tri_snapshots_match(text, other);
    free(other);
    return same;
}

/* Drops a game that is too old. If its own file has since lost it, it counts as unsaved instead. */
static void drop(const char *folder, entry game, const char *path)
{
    tri_document document = {0};
    char *unsaved = path_of(folder, (entry){game.id, false});
    if (!game.saved || !tri_snapshot_load(&document, path, NULL) ||
        tri_document_is_in_file(&document))
        tri_file_remove(path);
    else if (unsaved)
        tri_file_move(path, unsaved, NULL);
    tri_document_clear(&document);
    free(unsaved);
}

/* Of the games that were there before `text`, drops its copies, and those of its sort that are too
 * old. */
static void prune(const char *folder, const entries *before, const char *text, bool saved)
{
    int kept = 1;
    for (int i = 0; i < before->count; i++) {
        entry game = before->newest_first[i];
        char *path = path_of(folder, game);
        if (path && holds_same_game(path, text))
            tri_file_remove(path);
        else if (path && game.saved == saved && ++kept > KEPT)
            drop(folder, game, path);
        free(path);
    }
}

static bool add_text(const char *folder, const char *text, bool saved, tri_error *error)
{
    entries before = {0};
    bool added = tri_folder_make(folder, error) && list_entries(folder, &before, error);
    if (added) {
        char *path = path_of(folder, (entry){before.newest_first[0].id + 1, saved});
        added =
            path ? tri_file_write(path, text, strlen(text), error) : TRI_FAIL(error, TRI_NO_MEMORY);
        free(path);
    }
    if (added)
        prune(folder, &before, text, saved);
    free(before.newest_first);
    return added;
}

bool tri_recent_add(const char *folder, const tri_document *document, tri_error *error)
{
    if (tri_game_is_untouched(document->game))
        return true;
    char *text = tri_snapshot_write(document, error);
    bool added = text && add_text(folder, text, tri_document_is_in_file(document), error);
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
    copy_cut(recent->result, sizeof recent->result, tri_sgf_result(game));
    tri_document_clear(&document);
    return true;
}

int tri_recent_list(const char *folder, tri_recent recent[TRI_MAX_RECENT])
{
    entries games;
    list_entries(folder, &games, NULL);
    int count = 0;
    int of_sort[2] = {0, 0};
    for (int i = 0; i < games.count; i++) {
        entry game = games.newest_first[i];
        char *path = of_sort[game.saved] < LISTED ? path_of(folder, game) : NULL;
        if (path && summarise(path, game.id, &recent[count])) {
            recent[count++].saved = game.saved;
            of_sort[game.saved]++;
        }
        free(path);
    }
    free(games.newest_first);
    return count;
}

bool tri_recent_load(const char *folder, int64_t id, tri_document *document, tri_error *error)
{
    *document = (tri_document){0};
    char *path = path_of(folder, (entry){id, true});
    if (path && tri_path_type_of(path) == TRI_PATH_MISSING) {
        free(path);
        path = path_of(folder, (entry){id, false});
    }
    bool loaded = path ? tri_snapshot_load(document, path, error) : TRI_FAIL(error, TRI_NO_MEMORY);
    free(path);
    return loaded;
}

void tri_recent_remove(const char *folder, int64_t id)
{
    for (int saved = 0; saved < 2; saved++) {
        char *path = path_of(folder, (entry){id, saved});
        if (path)
            tri_file_remove(path);
        free(path);
    }
}
