/* A puzzle's side panel. */
#include "modes/puzzle/puzzle_words.h"
#include "side_panel.h"

/* In the mixed run the theme would be a hint, until the puzzle is solved. */
static const char *place_in_run(widgets *w, const puzzle_run *run)
{
    if (!run->mix)
        return tree_text(w, C_("which puzzle", "%d of %d"), run->at + 1, run->count);
    int level = level_of(&run->set.learned);
    const char *text = tree_text(w,
                                 level > run->level_before   ? _("Up to level %d")
                                 : level < run->level_before ? _("Down to level %d")
                                                             : _("Level %d"),
                                 level);
    return run->stage == PUZZLE_SOLVED
               ? tree_text(w, "%s · %s", text, theme_title(run->puzzle.theme))
               : text;
}

static void add_grade(widgets *w, const puzzle_run *run)
{
    IN_WRAP (w, .gap = 8) {
        add_text(w, small_text(w), place_in_run(w, run));
        if (is_solved(&run->set.learned, run->puzzle.id))
            add_icon(w, ICON_CHECK, w->theme->dim);
        add_space(w);
        if (run->puzzle.grade > 0)
            /* TRANSLATORS: How hard a puzzle is. */
            add_text(w, small_text(w), tree_text(w, _("Grade %d of 5"), run->puzzle.grade));
    }
}

static void add_puzzle_button(widgets *w, widget item, bool is_primary)
{
    item.look = is_primary ? LOOK_PRIMARY : LOOK_PLAIN;
    add_wide_button(w, item);
}

void add_puzzle_panel(side_panel *panel, widgets *w, const model *m)
{
    const session *s = m->session;
    const puzzle_run *run = (const puzzle_run *)session_mode(s);
    bool missed = run->stage == PUZZLE_MISSED;
    tri_buffer text = {0};
    describe_puzzle(run, &text);
    add_mode_heading(w, theme_title(run->theme));
    WITHIN (w, passage_body(panel, (int)run->stage)) {
        add_text(
            w, (pen){FONT_SANS, reading_text(w).size, missed ? w->theme->trouble : w->theme->text},
            tri_buffer_text(&text));
        add_text(w, reading_text(w), run->comment);
        add_grade(w, run);
        add_space(w);
        IN_WRAP (w, .gap = 4) {
            add_puzzle_button(w, session_widget(s, (action){PUZZLE_RETRY}, _("Try again")), missed);
            add_wide_button(w, session_widget(s, (action){PUZZLE_SHOW}, _("Show me")));
            if (run->theme == BROUGHT_THEME)
                add_wide_button(w,
                                session_widget(s,
                                               (action){ACT_OPEN_ONE, run->order[run->at],
                                                        .confirmed = true, .games = run->set.games},
                                               _("Open the record")));
        }
    }
    tri_buffer_free(&text);
    widget themes = command_widget(m->commands, DO_PUZZLES);
    themes.name = C_("of puzzles", "Themes");
    WITHIN (w, panel_footer()) {
        add_wide_button(w, session_widget(s, (action){PUZZLE_TURN, -1}, _("Back")));
        add_wide_button(w, themes);
        add_puzzle_button(
            w,
            session_widget(s, (action){PUZZLE_TURN, 1},
                           run->at + 1 == run->count && !run->mix ? _("Finish") : _("Next")),
            run->stage == PUZZLE_SOLVED);
    }
}
