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

static void add_switches(widgets *w, const model *m, const char *title, const int *ids, int count)
{
    open_item(w, title);
    IN_COLUMN (w, .gap = 0)
        for (int i = 0; i < count; i++)
            add_check_box(w, command_widget(m->commands, ids[i]));
    close_widget(w);
}

static void add_setting(widgets *w, const char *title, request r, const char *const *names,
                        int count)
{
    open_item(w, title);
    add_choices(w, r, names, NULL, count);
    close_widget(w);
}

static const char *language_title(int index)
{
    return index == SYSTEM_LANGUAGE ? C_("language", "The system's") : language_at(index).name;
}

static void add_board_settings(widgets *w, const model *m)
{
    static const int board[] = {DO_NUMBERS, DO_COORDINATES, DO_BORDERS, DO_FAR_SIDE};
    static const int help[] = {DO_NEEDS, DO_COACH, DO_UNFOLD_WINS};
    const char *const aprons[] = {[TRI_APRON_OFF] = C_("of the apron", "None"),
                                  [TRI_APRON_ON] = C_("of the apron", "All"),
                                  [TRI_APRON_LENS] = C_("of the apron", "Lens")};
    add_switches(w, m, _("On the board"), board, TRI_COUNT(board));
    add_setting(w, _("Apron"),
                REQUEST(TO_WINDOW, WINDOW_APRON_MODE, (int)*m->display->apron_setting), aprons,
                TRI_COUNT(aprons));
    add_switches(w, m, _("Help in play"), help, TRI_COUNT(help));
}

static void add_window_settings(widgets *w, const model *m)
{
    static const int window[] = {DO_MOTION, DO_SOUND};
    const char *const themes[] = {C_("theme", "Dark"), C_("theme", "Light"),
                                  C_("theme", "High contrast")};
    const char *const taps[] = {[TRI_CONFIRM_OFF] = _("Never"),
                                [TRI_CONFIRM_ON] = _("Always"),
                                [TRI_CONFIRM_AUTO] = _("On small points")};
    add_switches(w, m, _("Window"), window, TRI_COUNT(window));
    add_setting(w, C_("the window's colours", "Theme"),
                REQUEST(TO_WINDOW, WINDOW_THEME, (int)m->settings->theme), themes,
                TRI_COUNT(themes));
    open_item(w, _("Language"));
    add_button(
        w, control(SHOW_LANGUAGES, true, language_title(language_index(m->settings->language))));
    close_widget(w);
    open_item(w, C_("of the interface", "Size"));
    add_stepper(w, command_widget(m->commands, DO_SMALLER),
                tree_text(w, C_("a percentage", "%.0f%%"), m->settings->scale * 100),
                command_widget(m->commands, DO_LARGER));
    close_widget(w);
    if (w->for_finger)
        add_setting(w, _("A second tap confirms a move"),
                    REQUEST(TO_WINDOW, WINDOW_CONFIRM_TAPS, (int)m->settings->confirm_taps), taps,
                    TRI_COUNT(taps));
    add_switches(w, m, _("The computer"), &(int){DO_PONDER}, 1);
}

static void add_languages(dialog *d, widgets *w, const model *m)
{
    open_dialog(d, w, 420, _("Language"));
    IN_COLUMN (w, .gap = 4)
        for (int i = 0; i < language_count(); i++)
            add_menu_entry(w, (widget){.name = language_title(i),
                                       .on = i == language_index(m->settings->language),
                                       .request = {TO_WINDOW, {WINDOW_LANGUAGE, i}},
                                       .ground = w->theme->button});
    add_text(w, small_text(w),
             _("The translations were made by a language model, and have not yet been read by a "
               "native speaker."));
    open_footer(d, w);
    add_dialog_button(w, control(SHOW_LANGUAGES, false, C_("return", "Back")));
    close_dialog(w, NULL);
}

static void build(dialog *d, widgets *w, const model *m)
{
    if (((settings_pages *)d)->shows_languages) {
        add_languages(d, w, m);
        return;
    }
    open_dialog(d, w, 640, _("Settings"));
    IN_WRAP (w, .gap = 20) {
        IN_COLUMN (w, .gap = 10, .size.x = 270, .grow = 1)
            add_board_settings(w, m);
        IN_COLUMN (w, .gap = 10, .size.x = 270, .grow = 1)
            add_window_settings(w, m);
    }
    end_dialog(d, w, NULL);
}

static request respond(dialog *d, const model *m, action act)
{
    (void)m;
    if (act.kind == SHOW_LANGUAGES) {
        ((settings_pages *)d)->shows_languages = act.value;
        d->body.offset = 0;
    }
    return NO_REQUEST;
}

const dialog_kind settings_dialog = {sizeof(settings_pages), .build = build, respond};
