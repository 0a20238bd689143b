/* The game's side panel: its line or its tree, the comment, the review and the tools for marks. */
#include "advice/naming.h"
#include "candidates.h"
#include "count.h"
#include "describe.h"
#include "graph.h"
#include "judgement.h"
#include "side_panel.h"
#include "study/information.h"

static void paint_chance(widgets *w, const widget *self)
{
    rect bar = rect_around(rect_centre(self->box), self->box.w - 2, 8);
    draw_box(&w->list, rect_inset(bar, -1, -1), 0, w->theme->disabled);
    draw_box(&w->list, bar, 0, w->theme->white);
    bar.w *= (float)self->number / 100;
    draw_box(&w->list, bar, 0, w->theme->black);
}

/* What the record keeps of a review: a mistake with its better move, and Black's chance. */
static void add_judgement(widgets *w, const tri_game *game, const tri_node *node)
{
    tri_judgement found;
    if (tri_node_is_bad(node) && tri_node_parent(node)) {
        add_text(w, (pen){FONT_BOLD, 14, w->theme->trouble}, "?");
        if (tri_node_judgement(game, tri_node_parent(node), &found) && found.best != TRI_NO_MOVE &&
            found.best != tri_node_move(node))
            add_text(w, (pen){FONT_SANS, 12, w->theme->dim},
                     tree_text(w, _("Better: %s"), name_of_move(game, found.best)))
                ->optional = true;
    }
    if (!tri_node_judgement(game, node, &found))
        return;
    tri_buffer name = {0};
    say_chance(game, TRI_BLACK, (float)found.black_percent, &name);
    add_widget(w, (widget){ROLE_PICTURE, tri_buffer_text(&name), .paint = paint_chance,
                           .number = found.black_percent, .least = {{42, 10}}});
    tri_buffer_free(&name);
}

static void add_row(widgets *w, const tri_game *game, const game_line *line, int index)
{
    line_row row = line->rows[index];
    tri_colour colour = tri_node_colour(row.node);
    char text[96];
    add_widget(w, (widget){ROLE_TEXT, row.number > 0 ? tree_text(w, "%d", row.number) : "",
                           .style = small_text(w), .align = ALIGN_RIGHT, .least.x = 22});
    if (colour != TRI_EMPTY)
        add_stone(w, colour, 13);
    describe_node(game, row.node, text, sizeof text);
    pen style = {tri_node_move(row.node) >= 0 ? FONT_MONO : FONT_SANS, 14,
                 index > line->current ? w->theme->dim : w->theme->text};
    add_name(w, style, text)->grow = 1;
    int which;
    int alternatives = count_alternatives(row.node, &which);
    if (alternatives > 1)
        add_name(w, (pen){FONT_SANS, 12, w->theme->focus},
                 tree_text(w, C_("variations", "%d of %d"), which + 1, alternatives));
    if (*tri_node_comment(row.node))
        add_icon(w, ICON_EDIT, w->theme->dim)->style.size = 15;
    add_judgement(w, game, row.node);
}

/* The board stands before the move that the review speaks of, so that is the row after the
 * current one. It is framed, and brought into sight with it. */
static void add_rows(side_panel *panel, widgets *w, const session *s, widget list)
{
    const game_line *line = session_line(s);
    const adviser *adv = session_adviser(s);
    const tri_node *discussed = adv->mistake >= 0 ? adv->review.steps[adv->mistake].node : NULL;
    scroller *moves = &panel->moves;
    if (moves->reveal && discussed)
        moves->offset = fmaxf(moves->offset,
                              (float)(line->current + 2) * moves->row_height - moves->list_height);
    for (list_rows rows = open_list(w, list, line->count, 25); next_row(w, &rows);) {
        if (line->rows[rows.index].node == discussed)
            w->items[w->open].edge = w->theme->trouble;
        add_row(w, session_game(s), line, rows.index);
    }
}

static void add_moves(side_panel *panel, widgets *w, const model *m)
{
    panel->moves.selected = session_line(m->session)->current;
    widget list = {.name = _("Moves"),
                   .request = {TO_SESSION, {ACT_GO_TO_ROW}},
                   .scroller = &panel->moves,
                   .size.y = 1,
                   .least.y = 76};
    if (m->settings->tree)
        add_tree(&panel->tree, w, m->session);
    else
        add_rows(panel, w, m->session, list);
}

static void add_comment(widgets *w, const char *comment, scroller *scroll)
{
    if (*comment)
        IN_COLUMN (w, .scroller = scroll, .ground = w->theme->window, .corner = 8,
                   .padding = {{12, 6}}, .size.x = 1, .least.y = 48)
            add_text(w, (pen){FONT_SANS, 13, w->theme->text}, comment);
}

static void add_tools(widgets *w, const model *m)
{
    static const command_id edits[] = {DO_COMMENT, DO_PROMOTE, DO_DELETE};
    const struct {
        const char *sign, *tip;
    } tools[] = {{"Aa", _("Add labels")}, {"△", _("Add triangles")}, {"○", _("Add circles")},
                 {"□", _("Add squares")}, {"✕", _("Add crosses")},   {"↗", _("Add arrows")}};
    IN_WRAP (w, .gap = 4)
        for (int i = 0; i < TRI_COUNT(tools); i++) {
            bool chosen = session_marking(m->session)->tool == i;
            widget item =
                session_widget(m->session, (action){ACT_TOOL, chosen ? NO_TOOL : i}, tools[i].sign);
            item.tip = chosen ? _("Go back to playing") : tools[i].tip;
            item.on = chosen;
            add_wide_button(w, item);
        }
    IN_WRAP (w, .gap = 4)
        for (int i = 0; i < TRI_COUNT(edits); i++)
            add_wide_button(w, command_widget(m->commands, edits[i]));
}

static void add_information(widgets *w, const match *played)
{
    tri_buffer line = {0};
    describe_information(played->game, played->is_timed, &line);
    add_text(w, (pen){FONT_SANS, 12, w->theme->dim},
             tree_text(w, "%.200s", tri_buffer_text(&line)));
    tri_buffer_free(&line);
}

void add_move_list(side_panel *panel, widgets *w, const model *m)
{
    widget hide = command_widget(m->commands, DO_MOVE_LIST);
    hide = (widget){.name = _("Hide"),
                    .request = hide.request,
                    .tip = _("Hide the move list"),
                    .key = hide.key,
                    .icon = ICON_CLOSE};
    open_heading(w, session_line(m->session)->is_main ? _("Moves") : _("Variation"));
    add_button(w, command_widget(m->commands, DO_TREE));
    if (m->settings->move_list)
        add_icon_button(w, hide);
    else if (is_analysed(m))
        add_icon_button(w, (widget){.name = _("End the analysis"),
                                    .request = {TO_SESSION, {ACT_ANALYSE}},
                                    .tip = _("End the analysis"),
                                    .icon = ICON_CLOSE});
    close_widget(w);
    /* Under the list, the review stays in its place when the cards change their height. A phone
     * would have to scroll to it there. */
    bool has_review = session_adviser(m->session)->review.count > 0;
    WITHIN (w, panel_body(&panel->body)) {
        if (has_review && is_small(w))
            add_review(w, m->session);
        if (is_analysed(m))
            add_candidates(w, m->session);
        add_information(w, session_match(m->session));
        add_moves(panel, w, m);
        add_comment(w, tri_node_comment(tri_game_current(session_game(m->session))),
                    &panel->comment);
        if (has_review && !is_small(w))
            add_review(w, m->session);
        if (m->settings->move_list)
            add_tools(w, m);
    }
    WITHIN (w, panel_footer())
        for (int id = DO_FIRST; id <= DO_NEXT_VARIATION; id++) {
            widget step = command_widget(m->commands, id);
            step.grow = 1;
            if (id <= DO_LAST || !step.refusal || !is_small(w))
                add_icon_button(w, step);
        }
}
