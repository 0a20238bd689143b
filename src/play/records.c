#include "records.h"

#include "c_string.h"
#include "files.h"
#include "memory_or_exit.h"

#include <stdlib.h>
#include <string.h>
#include <tri/engine.h>

static void tie_to_file(tri_document *document, const char *path)
{
    char *absolute = tri_path_absolute(path);
    free(document->path);
    document->path = absolute;
    document->fingerprint = absolute ? tri_file_fingerprint(absolute) : 0;
}

/* Takes over the collection, which may be NULL. */
static tri_game *only_game(tri_collection *games, tri_error *error, change *c)
{
    if (games && tri_collection_count(games) > 1) {
        c->games = games;
        return NULL;
    }
    tri_game *game = games ? tri_collection_game(games, 0, error) : NULL;
    tri_collection_free(games);
    return game;
}

/* Only a file of one game belongs to it: saving one of many would overwrite the rest. Little
 * Golem's extension promises its dialect, which Tri does not write. */
static tri_document open_file(const char *path, tri_error *error, change *c)
{
    tri_document document = {only_game(tri_collection_load(path, error), error, c)};
    const char *extension = strrchr(path, '.');
    if (document.game && !(extension && tri_same_name(extension, ".hsgf")))
        tie_to_file(&document, path);
    if (!document.game && !strstr(error->message, tri_path_name(path)))
        tri_set_error(error, "%s: %s", tri_path_name(path), error->message);
    return document;
}

static tri_game *open_text(const char *text, tri_error *error, change *c)
{
    tri_set_error(error, "It holds no text");
    tri_game *game =
        *text ? only_game(tri_collection_read(text, strlen(text), error), error, c) : NULL;
    tri_set_error(error, "Nothing was pasted from the clipboard. %s", error->message);
    return game;
}

tri_document open_document(action act, change *c)
{
    tri_error error = {""};
    tri_document document = {0};
    if (act.kind == ACT_OPEN_FILE)
        document = open_file(act.text, &error, c);
    else if (act.kind == ACT_OPEN_TEXT)
        document.game = open_text(act.text, &error, c);
    else
        document.game = tri_collection_game(act.games, act.value, &error);
    if (!document.game && !c->games)
        change_fail(c, error.message);
    for (tri_colour colour = TRI_BLACK; document.game && colour <= TRI_WHITE; colour++)
        if (tri_game_seat(document.game, colour).level > TRI_MAX_LEVEL)
            tri_game_set_seat(document.game, colour, tri_seat_of_level(TRI_MAX_LEVEL));
    return document;
}

/* A save that was killed leaves its temporary file, which the next in that folder clears away. */
bool write_file(const char *path, const void *bytes, size_t size, tri_error *error)
{
    char *folder = must_have(tri_path_parent(path));
    tri_folder_sweep(folder);
    free(folder);
    return tri_file_write(path, bytes, size, error);
}

bool save_text(const char *path, char *text, tri_error *error, change *c)
{
    bool saved = text && write_file(path, text, strlen(text), error);
    free(text);
    if (saved)
        change_say(c, "Saved %s", path);
    else
        change_fail(c, error->message);
    return saved;
}

void save_document(tri_document *document, action act, change *c)
{
    tri_error error;
    const char *path = act.kind == ACT_SAVE ? document->path : act.text;
    if (act.kind == ACT_SAVE && !act.confirmed && tri_path_type_of(path) == TRI_PATH_FILE &&
        tri_file_fingerprint(path) != document->fingerprint) {
        change_ask(c, "Overwrite the file?", "Overwrite", act,
                   "%s has changed since this game was opened or saved. What it holds now will be "
                   "lost; Save as keeps both.",
                   tri_path_name(path));
    } else if (save_text(path, tri_sgf_write(document->game, &error), &error, c)) {
        tie_to_file(document, path);
        c->edited = true;
    }
}
