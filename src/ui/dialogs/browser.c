/* The file browser, for Open, Save As and Export. */
#include "app_state.h"
#include "c_string.h"
#include "documents.h"
#include "memory_or_exit.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *title, *verb;
    bool (*act)(app *a, const char *path, tri_error *error);
} purposes[] = {
    [BROWSE_OPEN] = {"Open a game", "Open", open_path},
    [BROWSE_SAVE] = {"Save the game", "Save", save_path},
    [BROWSE_EXPORT] = {"Export the view as SVG", "Export", export_path},
};

void browser_free(browser *b)
{
    tri_listing_free(&b->listing);
    tri_buffer_free(&b->name.text);
    free(b->folder);
    free(b->rows);
    free(b->chosen);
}

static bool ends_with(const char *name, const char *ending)
{
    size_t length = strlen(name);
    return length >= strlen(ending) && tri_same_name(name + length - strlen(ending), ending);
}

static bool is_usual_name(const browser *b, const char *name)
{
    return ends_with(name, b->purpose == BROWSE_EXPORT ? ".svg" : "sgf");
}

static const char *extension(const app *a)
{
    bool picture = a->dialogs.browser.purpose == BROWSE_EXPORT;
    return picture ? ".svg" : tri_sgf_extension(tri_game_kind(shown_game(a)));
}

static void filter(app *a)
{
    browser *b = &a->dialogs.browser;
    free(b->rows);
    b->rows = must_have(calloc((size_t)b->listing.count + 1, sizeof *b->rows));
    b->row_count = 0;
    for (int i = 0; i < b->listing.count; i++) {
        const tri_folder_entry *entry = &b->listing.entries[i];
        if (b->all_files ||
            (entry->name[0] != '.' && (entry->is_folder || is_usual_name(b, entry->name))))
            b->rows[b->row_count++] = i;
    }
    a->dialogs.scroll = (scroller){.selected = -1};
}

/* Takes over the path, which may be NULL. Where it cannot be listed the browser stays put. */
static bool enter(app *a, char *path)
{
    browser *b = &a->dialogs.browser;
    tri_error error = {"That folder cannot be found"};
    tri_listing listing;
    char *folder = path ? tri_path_absolute(path) : NULL;
    free(path);
    bool listed = folder && tri_folder_list(folder, &listing, &error);
    set_text(&a->dialogs.problem, listed ? "" : error.message);
    if (!listed) {
        free(folder);
        return false;
    }
    tri_listing_free(&b->listing);
    free(b->folder);
    b->listing = listing;
    b->folder = folder;
    filter(a);
    return true;
}

static void go_up(app *a, int unused)
{
    (void)unused;
    enter(a, tri_path_parent(a->dialogs.browser.folder));
}

static void go_home(app *a, int unused)
{
    (void)unused;
    enter(a, tri_home_folder());
}

static void toggle_all_files(app *a, int unused)
{
    (void)unused;
    a->dialogs.browser.all_files = !a->dialogs.browser.all_files;
    filter(a);
}

static void select_row(app *a, int row)
{
    browser *b = &a->dialogs.browser;
    const tri_folder_entry *entry = &b->listing.entries[b->rows[row]];
    if (!entry->is_folder)
        field_set(&b->name, entry->name);
}

static void finish(app *a, int unused)
{
    (void)unused;
    browser *b = &a->dialogs.browser;
    const dialog *self = a->dialogs.open;
    tri_error error;
    if (!purposes[b->purpose].act(a, b->chosen, &error)) {
        set_text(&a->dialogs.problem, error.message);
        return;
    }
    char *folder = must_have(tri_path_parent(b->chosen));
    snprintf(a->settings.last_folder, sizeof a->settings.last_folder, "%s", folder);
    a->settings_unsaved = true;
    free(folder);
    if (a->dialogs.open == self)
        close_dialog(a, 0);
}

static char *typed_path(const browser *b)
{
    const char *name = tri_buffer_text(&b->name.text);
    if (name[0] != '~' || (name[1] && name[1] != '/'))
        return must_have(tri_path_join(b->folder, name));
    char *home = tri_home_folder();
    char *path = must_have(tri_path_join(home ? home : b->folder, name + (name[1] ? 2 : 1)));
    free(home);
    return path;
}

static void choose_file(app *a, const char *path)
{
    browser *b = &a->dialogs.browser;
    tri_buffer whole = {0};
    bool writes = b->purpose != BROWSE_OPEN;
    bool bare = !strchr(tri_path_name(path), '.') && tri_path_type_of(path) == TRI_PATH_MISSING;
    tri_buffer_print(&whole, "%s%s", path, writes && bare ? extension(a) : "");
    free(b->chosen);
    b->chosen = must_have(tri_buffer_take(&whole));
    if (writes && tri_path_type_of(b->chosen) != TRI_PATH_MISSING)
        ask(a, "Overwrite the file?", "Overwrite", (action){finish, 0},
            "There is already a file named %s. What it holds now will be lost.",
            tri_path_name(b->chosen));
    else
        finish(a, 0);
}

/* A selected folder is entered, unless a name has been typed since it was selected. */
static void accept_browser(app *a)
{
    browser *b = &a->dialogs.browser;
    int row = a->dialogs.scroll.selected;
    bool typed = a->widgets.focus.field && b->name.text.length > 0 && !b->name.all_selected;
    if (row >= 0 && b->listing.entries[b->rows[row]].is_folder && !typed) {
        enter(a, tri_path_join(b->folder, b->listing.entries[b->rows[row]].name));
        return;
    }
    if (b->name.text.length == 0) {
        set_text(&a->dialogs.problem, "Choose a file, or type its name");
        return;
    }
    char *path = typed_path(b);
    if (tri_path_type_of(path) != TRI_PATH_FOLDER) {
        choose_file(a, path);
        free(path);
    } else if (enter(a, path)) {
        field_set(&b->name, "");
    }
}

static void draw_row(app *a, rect box, int row)
{
    const browser *b = &a->dialogs.browser;
    const tri_folder_entry *entry = &b->listing.entries[b->rows[row]];
    label(&a->widgets, cut_left(&box, 20), ALIGN_LEFT, SMALL_TEXT, entry->is_folder ? "▸" : "");
    label(&a->widgets, box, ALIGN_LEFT,
          (pen){entry->is_folder ? FONT_BOLD : FONT_SANS, 14, INK_TEXT}, entry->name);
}

/* The end of a long path says more than its start. */
static void draw_folder(widgets *w, rect box, const char *folder)
{
    size_t start = 0;
    while (text_width(w, BODY_TEXT, folder + start, SIZE_MAX) > box.w - (start ? 16.0F : 0))
        tri_next_character(folder, &start);
    if (start > 0)
        cut_left(&box, label(w, box, ALIGN_LEFT, BODY_TEXT, "…"));
    label(w, box, ALIGN_LEFT, BODY_TEXT, folder + start);
}

static void draw_browser(app *a)
{
    widgets *w = &a->widgets;
    browser *b = &a->dialogs.browser;
    bool painting = a->explore.game && b->purpose == BROWSE_SAVE;
    rect inside =
        dialog_frame(a, 660, 560, painting ? "Save the position" : purposes[b->purpose].title);
    rect buttons = dialog_footer(a, &inside);
    rect name = cut_bottom(&inside, 34);
    rect top = cut_top(&inside, 30);
    button(w, (widget){.box = cut_left(&top, 56), .action = {go_up, 0}}, LOOK_PLAIN, "Up");
    cut_left(&top, 6);
    button(w, (widget){.box = cut_left(&top, 66), .action = {go_home, 0}}, LOOK_PLAIN, "Home");
    cut_left(&top, 12);
    draw_folder(w, top, b->folder);
    rect files = rect_inset(inside, 0, 8);
    draw_box(&w->list, files, 6, INK_WINDOW);
    if (b->row_count == 0)
        label(w, files, ALIGN_CENTRE, SMALL_TEXT, "Nothing to show in this folder");
    widget list = {
        .box = rect_inset(files, 3, 3), .action = {select_row, 0}, .scroller = &a->dialogs.scroll};
    list_box(w, list, b->row_count, 26, draw_row, a);
    text_field(w, name, &b->name, "File name or path");
    check_box(w, (widget){.box = cut_left(&buttons, 150), .action = {toggle_all_files, 0}},
              b->all_files, "Show all files");
    dialog_buttons(a, buttons, purposes[b->purpose].verb);
}

static void suggest_name(app *a)
{
    browser *b = &a->dialogs.browser;
    const char *own =
        shows_own_game(a) && a->session.path ? tri_path_name(a->session.path) : "game";
    const char *dot = strrchr(own, '.');
    tri_buffer name = {0};
    if (b->purpose != BROWSE_OPEN)
        tri_buffer_print(&name, "%.*s%s", (int)(dot ? dot - own : (long)strlen(own)), own,
                         extension(a));
    field_set(&b->name, tri_buffer_text(&name));
    tri_buffer_free(&name);
}

void open_browser(app *a, int purpose)
{
    static const dialog browser_dialog = {.draw = draw_browser, .accept = accept_browser};
    browser *b = &a->dialogs.browser;
    const char *last = a->settings.last_folder;
    open_dialog(a, &browser_dialog);
    b->purpose = (browse_purpose)purpose;
    suggest_name(a);
    a->widgets.focus = (widget){.field = &b->name};
    if (!(a->session.path && enter(a, tri_path_parent(a->session.path))) &&
        !(*last && enter(a, tri_copy_text(last))) && !enter(a, tri_home_folder()) &&
        !enter(a, tri_current_folder()) && !enter(a, tri_copy_text("/"))) {
        close_dialog(a, 0);
        notify_trouble(a, tri_buffer_text(&a->dialogs.problem));
    }
}
