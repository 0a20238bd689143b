#include "documents.h"

#include "c_string.h"
#include "draw/svg.h"
#include "errors.h"
#include "files.h"
#include "memory_or_exit.h"
#include "play.h"
#include "type_names.h"

#include <stdlib.h>
#include <string.h>
#include <tri/sgf.h>

static void tie_to_file(tri_document *session, const char *path)
{
    char *absolute = tri_path_absolute(path);
    free(session->path);
    session->path = absolute;
    session->fingerprint = absolute ? tri_file_fingerprint(absolute) : 0;
}

void open_record(app *a, tri_game *game, const char *path)
{
    tri_document session = tri_document_of_record(game);
    /* Little Golem's extension promises its dialect, which Tri does not write. */
    const char *extension = path ? strrchr(path, '.') : NULL;
    if (path && !(extension && tri_same_name(extension, ".hsgf")))
        tie_to_file(&session, path);
    replace_game(a, session, (sitting){.is_record = true});
}

/* Takes over the collection. Only a file of one game belongs to it: saving one of many would
 * overwrite the rest. */
static bool open_collection(app *a, tri_collection *games, const char *path, tri_error *error)
{
    if (!games)
        return false;
    if (tri_collection_count(games) > 1) {
        close_all_dialogs(a);
        open_game_list(a, games);
        return true;
    }
    tri_game *game = tri_collection_game(games, 0, error);
    tri_collection_free(games);
    if (game)
        open_record(a, game, path);
    return game != NULL;
}

bool open_path(app *a, const char *path, tri_error *error)
{
    if (open_collection(a, tri_collection_load(path, error), path, error))
        return true;
    if (!strstr(error->message, tri_path_name(path)))
        tri_set_error(error, "%s: %s", tri_path_name(path), error->message);
    return false;
}

/* In Explore, what is saved is the painted position and not each stroke. The caller frees it. */
static char *record_text(const app *a, tri_error *error)
{
    if (!a->explore.game)
        return tri_document_record(&a->session, error);
    tri_game *game = explore_position(&a->explore);
    char *text = tri_sgf_write(game, error);
    tri_game_free(game);
    return text;
}

/* A save that was killed leaves its temporary file, which the next one in that folder clears away.
 */
static bool write_document(const char *path, const char *text, tri_error *error)
{
    char *folder = must_have(tri_path_parent(path));
    tri_folder_sweep(folder);
    free(folder);
    return tri_file_write(path, text, strlen(text), error);
}

bool save_path(app *a, const char *path, tri_error *error)
{
    char *text = record_text(a, error);
    bool saved = text && write_document(path, text, error);
    free(text);
    if (!saved)
        return false;
    notify(a, "Saved %s", path);
    if (shows_own_game(a)) {
        tie_to_file(&a->session, path);
        a->game_unsaved = true;
    }
    return true;
}

static void save_to_own_file(app *a, int unused)
{
    (void)unused;
    tri_error error;
    if (!save_path(a, a->session.path, &error))
        notify_trouble(a, error.message);
}

void save_game(app *a, int unused)
{
    const char *path = a->session.path;
    if (!shows_own_game(a) || !path)
        open_browser(a, BROWSE_SAVE);
    else if (tri_path_type_of(path) == TRI_PATH_FILE &&
             tri_file_fingerprint(path) != a->session.fingerprint)
        ask(a, "Overwrite the file?", "Overwrite", (action){save_to_own_file, 0},
            "%s has changed since this game was opened or saved. What it holds now will be lost; "
            "Save as keeps both.",
            tri_path_name(path));
    else
        save_to_own_file(a, unused);
}

const char *save_refusal(const app *a, int unused)
{
    return a->lesson.game ? own_game_refusal(a, unused) : NULL;
}

void copy_game(app *a, int unused)
{
    (void)unused;
    tri_error error = {"The clipboard did not take the game"};
    char *text = record_text(a, &error);
    if (text && a->host.set_clipboard(a->host.context, text))
        notify(a, "The game is on the clipboard, as SGF");
    else
        notify_trouble(a, error.message);
    free(text);
}

void paste_game(app *a, int unused)
{
    (void)unused;
    tri_error error = {"It holds no text"};
    char *text = a->host.get_clipboard(a->host.context);
    if (!text || !*text ||
        !open_collection(a, tri_collection_read(text, strlen(text), &error), NULL, &error)) {
        tri_set_error(&error, "Nothing was pasted from the clipboard. %s", error.message);
        notify_trouble(a, error.message);
    }
    free(text);
}

static void add_caption(tri_buffer *caption, const tri_game *game)
{
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++)
        if (*tri_game_player(game, colour))
            tri_buffer_print(caption, "%s: %s.  ", tri_colour_title(colour),
                             tri_game_player(game, colour));
    tri_buffer_print(caption, "%s", game_headline(game));
}

bool export_path(app *a, const char *path, tri_error *error)
{
    const tri_game *game = shown_game(a);
    const char *comment = tri_node_comment(tri_game_current(game));
    tri_buffer caption = {0};
    add_caption(&caption, game);

    widgets page = {.host = &a->host, .window = {0, 0, INFINITY, INFINITY}};
    rect frame = a->stage.area;
    rect text = {frame.x + 16, frame.y + frame.h + 4, frame.w - 32, 0};
    frame.h += 14 + paragraph_height(&page, text.w, BODY_TEXT, tri_buffer_text(&caption)) +
               paragraph_height(&page, text.w, SMALL_TEXT, comment);
    stage at_rest;
    view_stage(&a->view, a->stage.area, INFINITY, &at_rest);
    scene sc = plain_scene(a);
    draw_box(&page.list, frame, 0, INK_WINDOW);
    draw_scene(&page.list, &at_rest, &sc);
    text.y += paragraph(&page, text, BODY_TEXT, tri_buffer_text(&caption));
    paragraph(&page, text, SMALL_TEXT, comment);

    tri_buffer svg = {0};
    svg_write(&svg, &page.list, frame, tri_buffer_text(&caption), comment);
    bool written = svg.failed ? TRI_FAIL(error, TRI_NO_MEMORY)
                              : write_document(path, tri_buffer_text(&svg), error);
    if (written)
        notify(a, "Exported %s", path);
    tri_buffer_free(&svg);
    tri_buffer_free(&caption);
    widgets_free(&page);
    return written;
}
