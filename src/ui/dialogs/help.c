/* Help: the rules in three sentences and a picture, the keys, and the list of lessons. */
#include "count.h"
#include "dialog.h"
#include "dialog_list.h"
#include "example.h"
#include "known_people.h"
#include "modes/lesson/lesson_script.h"
#include "modes/progress.h"
#include "modes/theorem/chapters.h"

#include <stdlib.h>

enum { TURN_PAGE = DIALOG_CONTROL, TOGGLE_MORE, CHOOSE_PART };
enum { WIDTH = 760, ENTRY_WIDTH = 230 };

typedef enum key_part { KEYS_OF_BOARD, KEYS_OF_GAME, KEYS_OF_VIEW, KEYS_OF_FILE } key_part;

typedef struct help {
    dialog dialog;
    help_page page;
    key_part part;
    const tri_guide *guide;
    bool shows_more;
    example example;
    lesson_script script;
    progress learned;
} help;

/* The keys that are no command's. */
static const char *const other_keys[][2] = {
    {NC_("keys", "c4, Enter"), N_("Play a move by its name")},
    {NC_("key", "Backspace"), N_("Correct the name")},
    {NC_("key", "Tab"), N_("Move the focus")},
    {NC_("key", "Enter"), N_("Press what has the focus")},
    {NC_("key", "Esc"), N_("Close, or end the computer's thinking")},
};

static void add_rules(help *h, widgets *w)
{
    add_text(w, (pen){FONT_SANS, 16, w->theme->text}, _(h->guide->brief));
    add_widget(w, (widget){ROLE_PICTURE, _(h->guide->title), .ground = w->theme->window,
                           .corner = 10, .paint = paint_example, .data = &h->example, .size.y = 340,
                           .least.y = 190});
    add_button(w, fold_control(TOGGLE_MORE, h->shows_more, _("More about the game")));
    for (const char *const *rule = h->guide->paragraphs; *rule && h->shows_more; rule++)
        add_text(w, body_text(w), _(*rule));
}

static void add_key(widgets *w, const char *keys, const char *meaning)
{
    IN_ROW (w, .gap = 10, .padding.y = 2) {
        add_widget(w, (widget){ROLE_TEXT, keys, .style = {FONT_BOLD, 13, w->theme->text},
                               .size.x = is_small(w) ? 110 : 170});
        add_widget(w, (widget){ROLE_TEXT, meaning, .style = small_text(w), .size.x = 1, .grow = 1});
    }
}

static key_part part_of(int id)
{
    if (id == DO_BOARD || (id >= DO_READ && id < DO_READ + READING_COUNT))
        return KEYS_OF_BOARD;
    if (id >= DO_DIAMOND && id <= DO_FULL_SCREEN)
        return KEYS_OF_VIEW;
    return id >= DO_OPEN && id <= DO_EXPORT ? KEYS_OF_FILE : KEYS_OF_GAME;
}

/* In parts, since a screen reader reads out all that appears. */
static void add_keys(const help *h, widgets *w)
{
    const char *const parts[] = {_("Board"), _("Game"), C_("menu", "View"), _("File")};
    add_choices(w, REQUEST(TO_DIALOG, CHOOSE_PART, (int)h->part), parts, NULL, TRI_COUNT(parts));
    IN_COLUMN (w, .gap = 0) {
        for (int i = 0; i < 2 * COMMAND_COUNT; i++) {
            char keys[64];
            command c = command_of(i / 2);
            int code = i % 2 ? c.other_key : c.key;
            key_name(w, code, keys, sizeof keys);
            if (part_of(i / 2) == h->part && code != KEY_NONE &&
                offers_key(w->host->traits, code) && offers_command(w->host->traits, i / 2))
                add_key(w, keys, c.tip);
        }
        for (int i = 0; i < TRI_COUNT(other_keys) && h->part == KEYS_OF_BOARD; i++)
            add_key(w, _(other_keys[i][0]), _(other_keys[i][1]));
    }
}

static void add_entry(widgets *w, int number, const char *title, bool is_done, action opens)
{
    add_menu_entry(w, (widget){.name = tree_text(w, "%d.  %s", number, title),
                               .on = is_done,
                               .request = {TO_SESSION, opens},
                               .ground = w->theme->button,
                               .size.x = ENTRY_WIDTH,
                               .grow = 1});
}

/* Empty entries keep those of the last line as wide as the others. */
static void end_entries(widgets *w)
{
    for (int i = 0; i < 2; i++)
        add_widget(w, (widget){.size.x = ENTRY_WIDTH, .grow = 1});
}

static void add_course(const help *h, widgets *w, const course *listed)
{
    const lesson *lessons = h->script.lessons + listed->first;
    int done = 0;
    for (int i = 0; i < listed->count; i++)
        done += has_tick(&h->learned, lessons[i].tick);
    IN_ROW (w, .gap = 8) {
        add_heading(w, title_text(w), _(listed->title))->grow = 1;
        add_text(w, small_text(w),
                 tree_text(w, C_("lessons done", "%d of %d"), done, listed->count));
    }
    IN_WRAP (w, .gap = 4) {
        for (int i = 0; i < listed->count; i++)
            add_entry(w, i + 1, _(lessons[i].title), has_tick(&h->learned, lessons[i].tick),
                      (action){ACT_ENTER, listed->first + i, MODE_LESSON});
        end_entries(w);
    }
}

static void add_chapters(widgets *w)
{
    add_heading(w, title_text(w), _("Theorems"));
    IN_WRAP (w, .gap = 4) {
        for (int i = 0; i < CHAPTER_COUNT; i++)
            add_entry(w, i + 1, chapter_title(i), false, (action){ACT_ENTER, i + 1, MODE_THEOREM});
        end_entries(w);
    }
}

/* The course that has this game's own lesson, or else the first. */
static int course_for(const lesson_script *script, tri_kind kind)
{
    for (int i = 0; i < script->count && !tri_rules_of(kind)->has_coach; i++) {
        tri_kind taught = script->lessons[i].steps[0].kind;
        if (taught == kind || (tri_kind_is_misere(taught) && tri_kind_is_misere(kind)))
            return script->lessons[i].course;
    }
    return 0;
}

static void add_lessons(const help *h, widgets *w, const model *m)
{
    static const request back = {TO_NEW_DIALOG, {DIALOG_HELP, HELP_LESSONS}};
    add_learner(w, m, &back);
    add_text(w, small_text(w), _("Short lessons, played on the board. Your game stays as it is."));
    int first = course_for(&h->script, known_kind(session_mode(m->session)));
    add_course(h, w, &h->script.courses[first]);
    for (int i = 0; i < h->script.course_count; i++)
        if (i != first)
            add_course(h, w, &h->script.courses[i]);
    add_chapters(w);
}

static void build(dialog *d, widgets *w, const model *m)
{
    const char *const tabs[] = {_("Rules"), _("Keys"), _("Lessons")};
    help *h = (help *)d;
    open_dialog(d, w, WIDTH, _(h->guide->title));
    add_choices(w, REQUEST(TO_DIALOG, TURN_PAGE, (int)h->page), tabs, NULL, TRI_COUNT(tabs))
        ->size.x = WIDTH;
    if (h->page == HELP_RULES)
        add_rules(h, w);
    else if (h->page == HELP_KEYS)
        add_keys(h, w);
    else
        add_lessons(h, w, m);
    open_footer(d, w);
    if (h->page == HELP_LESSONS)
        add_dialog_button(w, command_widget(m->commands, DO_PUZZLES));
    close_dialog(w, NULL);
}

static request respond(dialog *d, const model *m, action act)
{
    (void)m;
    help *h = (help *)d;
    h->shows_more ^= act.kind == TOGGLE_MORE;
    if (act.kind == CHOOSE_PART)
        h->part = (key_part)act.value;
    if (act.kind == TURN_PAGE)
        h->page = (help_page)act.value;
    return NO_REQUEST;
}

static void open_help(dialog *d, const model *m, request r, change *c)
{
    help *h = (help *)d;
    h->page = (help_page)r.action.value;
    h->guide = tri_rules_of(known_kind(session_mode(m->session)))->guide;
    example_open(&h->example, h->guide->kind);
    lesson_script_load(&h->script);
    h->learned = load_progress(session_mode(m->session)->env->person_folder, c);
}

static void close_help(dialog *d)
{
    example_close(&((help *)d)->example);
    free(((help *)d)->script.text);
    progress_free(&((help *)d)->learned);
}

const dialog_kind help_dialog = {sizeof(help), open_help,           build,
                                 respond,      .close = close_help, .key = KEY_F1};
