/* Settings: every switch, each of which acts at once. */
#include "commands/window_commands.h"
#include "count.h"
#include "dialog.h"
#include "language.h"

enum { SHOW_LANGUAGES = DIALOG_CONTROL };

typedef struct settings_pages {
    dialog dialog;
    bool shows_languages;
} settings_pages;

static void draw_switches(widgets *w, const model *m, rect *box, const char *title, const int *ids,
                          int count)
{
    fitted_label(w, cut_top(box, 28), ALIGN_LEFT, (pen){FONT_BOLD, 13, w->theme->dim}, title);
    for (int i = 0; i < count; i++)
        check_box(w, command_widget(m->commands, ids[i], cut_top(box, 30)), m->commands[ids[i]].on,
                  command_of(ids[i]).label);
    cut_top(box, 10);
}

static const char *language_title(int index)
{
    return index == SYSTEM_LANGUAGE ? C_("language", "The system's") : language_at(index).name;
}

static void draw_window_rows(widgets *w, const model *m, rect *box)
{
    const char *const themes[] = {C_("theme", "Dark"), C_("theme", "Light")};
    const char *const names[] = {C_("the window's colours", "Theme"), _("Language"),
                                 C_("of the interface", "Size")};
    float column = form_column(w, names, TRI_COUNT(names));
    rect row = form_row(w, box, column, names[0]);
    choices(w, (widget){row, {TO_WINDOW, {WINDOW_THEME, (int)m->settings->theme}}}, themes, NULL,
            TRI_COUNT(themes));
    button(w, control(form_row(w, box, column, names[1]), SHOW_LANGUAGES, true), LOOK_PLAIN,
           language_title(language_index(m->settings->language)));
    row = form_row(w, box, column, names[2]);
    char size[16];
    tri_format(size, sizeof size, C_("a percentage", "%.0f%%"), m->settings->scale * 100);
    command_button(w, m->commands, DO_SMALLER, rect_column(row, 0, 3, 4), LOOK_PLAIN, "−");
    command_button(w, m->commands, DO_NORMAL_SIZE, rect_column(row, 1, 3, 4), LOOK_PLAIN, size);
    command_button(w, m->commands, DO_LARGER, rect_column(row, 2, 3, 4), LOOK_PLAIN, "+");
}

static void draw_languages(dialog *d, widgets *w, const model *m)
{
    const char *note = _("The translations were made by a language model, and have not yet been "
                         "read by a native speaker.");
    int rows = (language_count() + 1) / 2;
    float note_height = paragraph_height(w, 520, small_text(w), note);
    rect inside = dialog_frame(d, w, 560, 120 + 38 * (float)rows + note_height, _("Language"));
    rect buttons = dialog_footer(d, w, &inside);
    paragraph(w, cut_bottom(&inside, note_height), small_text(w), note);
    for (int i = 0; i < language_count(); i++) {
        rect row = rect_column(inside, i / rows, 2, 8);
        row.y += 38 * (float)(i % rows);
        row.h = 34;
        draw_box(&w->list, row, 7, w->theme->button);
        menu_entry(w, (widget){row, {TO_WINDOW, {WINDOW_LANGUAGE, i}}},
                   i == language_index(m->settings->language), language_title(i));
    }
    buttons = dialog_buttons(w, buttons, NULL);
    const char *back = C_("return", "Back");
    button(w, control(cut_right(&buttons, dialog_button_width(w, back)), SHOW_LANGUAGES, false),
           LOOK_PLAIN, back);
}

static void draw(dialog *d, widgets *w, const model *m)
{
    static const int board[] = {DO_NUMBERS, DO_COORDINATES, DO_BORDERS, DO_FAR_SIDE};
    static const int help[] = {DO_NEEDS, DO_COACH, DO_UNFOLD_WINS};
    static const int window[] = {DO_MOTION, DO_SOUND};
    static const int computer[] = {DO_PONDER};
    if (((settings_pages *)d)->shows_languages) {
        draw_languages(d, w, m);
        return;
    }
    float column = 268;
    for (int i = 0; i < TRI_COUNT(help); i++)
        column = fmaxf(column, check_box_width(w, command_of(help[i]).label));
    rect inside = dialog_frame(d, w, 2 * column + 64, 398, _("Settings"));
    rect buttons = dialog_footer(d, w, &inside);
    rect left = rect_column(inside, 0, 2, 24);
    rect right = rect_column(inside, 1, 2, 24);
    draw_switches(w, m, &left, _("On the board"), board, TRI_COUNT(board));
    draw_switches(w, m, &left, _("Help in play"), help, TRI_COUNT(help));
    draw_switches(w, m, &right, _("Window"), window, TRI_COUNT(window));
    draw_window_rows(w, m, &right);
    cut_top(&right, 4);
    draw_switches(w, m, &right, _("The computer"), computer, TRI_COUNT(computer));
    dialog_buttons(w, buttons, NULL);
}

static request respond(dialog *d, const model *m, action act)
{
    (void)m;
    if (act.kind == SHOW_LANGUAGES)
        ((settings_pages *)d)->shows_languages = act.value;
    return NO_REQUEST;
}

const dialog_kind settings_dialog = {sizeof(settings_pages), .draw = draw, respond};
