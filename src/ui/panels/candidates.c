#include "candidates.h"

#include "chat.h"
#include "modes/playout/playout_mode.h"

enum { MOST_ROWS = 6, COLUMNS = 4, MOST_MOVES = 12 };

/* The first three columns are as wide as their widest cell. */
static void add_cells(widgets *w, const char *const cells[COLUMNS], const float widths[COLUMNS],
                      bool is_heading)
{
    for (int i = 0; i < COLUMNS; i++) {
        pen style = {is_heading ? FONT_SANS : FONT_MONO, is_heading ? 12 : 13,
                     is_heading || i == COLUMNS - 1 ? w->theme->dim : w->theme->text};
        add_widget(w, (widget){ROLE_TEXT, cells[i], .style = style,
                               .align = i == 1 || i == 2 ? ALIGN_RIGHT : ALIGN_LEFT,
                               .may_cut = i == COLUMNS - 1 && !is_heading, .least.x = widths[i],
                               .size.x = i == COLUMNS - 1 ? 1 : widths[i],
                               .grow = i == COLUMNS - 1 ? 1 : 0});
    }
}

static void describe_row(widgets *w, const session *s, int move, const char *cells[COLUMNS])
{
    const tri_game *game = session_game(s);
    advice told = session_adviser(s)->moves[move];
    const sequence *line = &session_adviser(s)->lines[move];
    cells[0] = tri_game_move_name(game, move);
    cells[1] = told.proof == TRI_PROVED_WIN ? C_("in the legend: this move", "wins")
               : told.proof                 ? C_("in the legend: this move", "loses")
                                            : tree_text(w, _("%.0f%%"), shown_percent(told));
    /* A proof ends the search, whose shares then say nothing. */
    cells[2] = told.share > 0 && !session_adviser(s)->position.proof
                   ? tree_text(w, _("%.0f%%"), 100 * told.share)
                   : "–";
    tri_buffer rest = {0};
    for (int i = 1; i < line->length && i <= MOST_MOVES; i++)
        tri_buffer_print(&rest, "%s%s", i > 1 ? " " : "",
                         i < MOST_MOVES ? tri_game_move_name(game, line->moves[i]) : "…");
    cells[3] = tree_text(w, "%s", tri_buffer_text(&rest));
    tri_buffer_free(&rest);
}

void add_candidates(widgets *w, const session *s)
{
    int moves[MOST_ROWS];
    int count = list_candidates(session_adviser(s), moves, MOST_ROWS);
    const char *cells[1 + MOST_ROWS][COLUMNS] = {
        {C_("a column of candidates", "Move"), C_("a column of candidates", "Chance"),
         C_("a column of candidates: of the search", "Share"),
         C_("a column of candidates", "Line")}};
    float widths[COLUMNS] = {0};
    for (int row = 0; row <= count; row++) {
        if (row > 0)
            describe_row(w, s, moves[row - 1], cells[row]);
        pen style = {row ? FONT_MONO : FONT_SANS, row ? 13 : 12};
        for (int i = 0; i < COLUMNS - 1; i++)
            widths[i] = fmaxf(widths[i], ceilf(text_widths(w, style, cells[row][i]).y));
    }
    if (count == 0)
        return;
    IN_COLUMN (w, .name = _("Candidates")) {
        IN_ROW (w, .gap = 10, .padding = {{6, 2}})
            add_cells(w, cells[0], widths, true);
        for (int row = 1; row <= count; row++) {
            const char *const *cell = cells[row];
            widget item = session_widget(
                s, play_out_candidate(moves[row - 1]),
                tree_text(w, "%s · %s · %s · %s", cell[0], cell[1], cell[2], cell[3]));
            item.role = ROLE_BUTTON;
            item.look = LOOK_BARE;
            item.tip = _("Step through the line, and try other moves");
            item.flow = FLOW_ROW;
            item.corner = 6;
            item.gap = 10;
            item.padding.x = 6;
            item.least.y = w->for_finger ? control_height(w) : 26;
            WITHIN (w, item)
                add_cells(w, cell, widths, false);
        }
    }
}

bool yields_to_board(const widgets *w, const model *m)
{
    return is_small(w) && session_mode(m->session)->id == MODE_GAME && is_analysed(m) &&
           !shows_chat(m) && !m->settings->move_list &&
           session_adviser(m->session)->review.count == 0;
}
