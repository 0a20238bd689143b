/* Choosing a theme of puzzles, with the progress in each. */
#include "modes/puzzle/puzzles.h"
#include "dialog_list.h"
#include "known_people.h"

typedef struct chooser {
    dialog dialog;
    int counts[PUZZLE_THEME_COUNT], solved[PUZZLE_THEME_COUNT];
    int level;
} chooser;

static void count_progress(chooser *self, const environment *env)
{
    change loading = no_change();
    for (int id = 0; id < PUZZLE_THEME_COUNT; id++) {
        if (id == MIXED_THEME)
            continue;
        puzzle_set set = id == BROUGHT_THEME
                             ? read_puzzles(env->person_folder, env->problems, &loading)
                             : load_puzzles(env->person_folder, id, &loading);
        self->counts[id] = set.count;
        self->solved[id] = count_solved(&set);
        self->level = level_of(&set.learned);
        puzzle_set_free(&set);
    }
    set_text(&self->dialog.problem, loading.message);
}

static void open_chooser(dialog *d, const model *m, request r, change *c)
{
    (void)r, (void)c;
    count_progress((chooser *)d, session_mode(m->session)->env);
}

static void add_entry(widgets *w, widget entry, int id, float part, const char *state)
{
    entry.name = theme_title(id);
    entry.request = REQUEST(TO_SESSION, ACT_ENTER, id, MODE_PUZZLE);
    entry.ground = w->theme->button;
    open_menu_entry(w, entry);
    add_progress(w, part)->optional = true;
    add_widget(
        w, (widget){ROLE_TEXT, state, .style = small_text(w), .align = ALIGN_RIGHT, .least.x = 76});
    close_widget(w);
}

static void add_theme(widgets *w, int id, int solved, int count)
{
    add_entry(w,
              (widget){.on = count > 0 && solved == count,
                       .refusal = count ? NULL : _("Review a game, and choose Try again")},
              id, count ? (float)solved / (float)count : 0,
              count ? tree_text(w, C_("puzzles solved", "%d of %d"), solved, count)
                    : C_("puzzles", "none yet"));
}

static void build(dialog *d, widgets *w, const model *m)
{
    const chooser *self = (chooser *)d;
    static const request back = {TO_NEW_DIALOG, {DIALOG_PUZZLES}};
    open_dialog(d, w, 560, _("Puzzles"));
    add_learner(w, m, &back);
    add_text(w, small_text(w), _("Each has one winning move. Your game stays as it is."));
    IN_COLUMN (w, .gap = 4, .size.x = 460) {
        add_entry(w, (widget){.tip = _("All themes, harder or easier as you go")}, MIXED_THEME,
                  (float)self->level / HIGHEST_GRADE,
                  /* TRANSLATORS: How hard the puzzles are that the player gets, from 1 to 5. */
                  tree_text(w, _("Level %d"), self->level));
        for (int id = 0; id < PUZZLE_THEME_COUNT; id++)
            if (id <= OWN_THEME || self->counts[id] > 0)
                add_theme(w, id, self->solved[id], self->counts[id]);
    }
    open_footer(d, w);
    widget open = command_widget(m->commands, DO_OPEN);
    open.name = _("Open problems");
    open.tip = _("Solve the problems of an SGF file");
    add_dialog_button(w, open);
    close_dialog(w, NULL);
}

const dialog_kind puzzles_dialog = {sizeof(chooser), open_chooser, .build = build};
