/* A document and its file. */
#include "document.h"
#include "files.h"
#include "game_internal.h"
#include "import.h"

#include <stdlib.h>
#include <string.h>

void tri_document_tie(tri_document *document, const char *path, int index)
{
    char *absolute = tri_path_absolute(path);
    free(document->path);
    document->path = absolute;
    document->fingerprint = absolute ? tri_file_fingerprint(absolute) : 0;
    document->index = index;
}

static int count_games(const char *path)
{
    tri_collection *games = tri_collection_load(path, NULL);
    int count = games ? tri_collection_count(games) : 0;
    tri_collection_free(games);
    return count;
}

/* Writes the game over the one at `index`, or as the whole file if that is negative. */
static tri_saving write_to(tri_document *document, const char *path, int index, tri_error *error)
{
    char *text = tri_sgf_write(document->game, error);
    char *folder = tri_path_parent(path);
    if (folder)
        tri_folder_sweep(folder);
    tri_saving outcome = TRI_SAVE_FAILED;
    if (text && index >= 0)
        outcome = tri_sgf_save_into(path, index, text, error);
    else if (text && tri_file_write(path, text, strlen(text), error))
        outcome = TRI_SAVED;
    if (outcome == TRI_SAVED)
        tri_document_tie(document, path, index > 0 && count_games(path) > index ? index : 0);
    free(folder);
    free(text);
    return outcome;
}

tri_saving tri_document_save(tri_document *document, bool overwrite, tri_error *error)
{
    const char *path = document->path;
    if (tri_path_type_of(path) != TRI_PATH_FILE ||
        tri_file_fingerprint(path) == document->fingerprint)
        return write_to(document, path, document->index, error);
    /* In a collection that has changed, another game may now be in this one's place. */
    int count = count_games(path);
    if (count > 1 || document->index > 0) {
        tri_set_error(error,
                      _("%s has changed since this game was opened or saved, and holds other "
                        "games. Save the game under a new name"),
                      tri_path_name(path));
        return TRI_SAVE_UNSAFE;
    }
    if (!overwrite) {
        tri_set_error(error, _("%s has changed since this game was opened or saved"),
                      tri_path_name(path));
        return TRI_SAVE_CHANGED;
    }
    tri_saving outcome = write_to(document, path, 0, error);
    return outcome == TRI_SAVE_UNSAFE ? write_to(document, path, -1, error) : outcome;
}

tri_saving tri_document_save_as(tri_document *document, const char *path, tri_error *error)
{
    if (document->path && tri_same_file(path, document->path))
        return tri_document_save(document, true, error);
    return write_to(document, path, -1, error);
}

bool tri_document_is_in_file(const tri_document *document)
{
    tri_import_options options = {.shown = document->game};
    tri_collection *games = document->path ? tri_import_file(document->path, options, NULL) : NULL;
    tri_game *game = games && document->index < tri_collection_count(games)
                         ? tri_collection_game(games, document->index, NULL)
                         : NULL;
    tri_collection_free(games);
    if (!game)
        return false;
    /* The window draws a record in the style that the player prefers, which is no change to it. */
    tri_node *root = game->root;
    if (root->style != TRI_STYLE_DIAMOND && document->game->root->style != TRI_STYLE_DIAMOND)
        root->style = document->game->root->style;
    char *theirs = tri_sgf_write(game, NULL);
    char *ours = tri_sgf_write(document->game, NULL);
    bool same = theirs && ours && strcmp(theirs, ours) == 0;
    free(theirs);
    free(ours);
    tri_game_free(game);
    return same;
}
