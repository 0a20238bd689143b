/* The side panel of a line that is played out. */
#include "describe.h"
#include "modes/playout/playout_mode.h"
#include "side_panel.h"

static void add_words(widgets *w, pen style, const playout *p,
                      void (*describe)(const playout *, tri_buffer *))
{
    tri_buffer text = {0};
    describe(p, &text);
    add_text(w, style, tri_buffer_text(&text));
    tri_buffer_free(&text);
}

static void add_both_lines(widgets *w, const playout *p)
{
    const tri_game *game = p->mode.game;
    const char *const names[] = {
        /* TRANSLATORS: In this and the next, a move. */
        tree_text(w, _("Played: %s"), name_of_move(game, p->offered[0].moves[0])),
        tree_text(w, _("Better: %s"), name_of_move(game, p->offered[1].moves[0]))};
    add_choices(w, REQUEST(TO_SESSION, PLAYOUT_CHOOSE, p->chosen), names, NULL, 2);
    add_words(w, title_text(w), p, describe_offered_line);
}

/* The arrow keys step, so Tab need not visit every move. */
static void add_moves(widgets *w, const session *s, const playout *p)
{
    IN_WRAP (w, .gap = 3)
        for (int i = 0; i < p->line.length; i++) {
            const char *name = name_of_move(p->mode.game, p->line.moves[i]);
            widget item = session_widget(s, (action){PLAYOUT_GO_TO, i + 1},
                                         tree_text(w, "%d %s", i + 1, name));
            bool is_black = mover_in(&p->line, i) == TRI_BLACK;
            item.role = ROLE_CHOICE;
            item.on = i + 1 == p->at;
            item.mouse_only = item.hugs = true;
            item.flow = FLOW_ROW;
            item.corner = 8;
            item.gap = 3;
            item.padding.x = 4;
            item.ground = w->theme->button;
            item.least = v2(74, w->for_finger ? control_height(w) : 28);
            WITHIN (w, item) {
                add_stone(w, is_black ? TRI_BLACK : TRI_WHITE, 12);
                add_text(w, (pen){FONT_MONO, 13, w->theme->text}, item.name);
            }
        }
}

void add_playout_panel(side_panel *panel, widgets *w, const model *m)
{
    const session *s = m->session;
    const playout *p = (const playout *)session_mode(s);
    widget leave = session_widget(s, (action){PLAYOUT_LEAVE}, _("Leave"));
    leave.tip = _("Back to the position, as it was");
    open_heading(w, _("What if"));
    add_button(w, leave);
    close_widget(w);
    WITHIN (w, panel_body(&panel->body)) {
        if (p->offered[1].length > 0)
            add_both_lines(w, p);
        /* A steady height keeps the moves from shifting under the pointer. */
        IN_COLUMN (w, .least.y = is_small(w) ? 0 : 5 * line_height(body_text(w)))
            add_words(w, body_text(w), p, describe_playout);
        if (p->first_tried >= 0)
            add_button(w, session_widget(s, (action){PLAYOUT_RESTORE}, _("Back to the line")));
        add_moves(w, s, p);
    }
    WITHIN (w, panel_footer())
        for (int id = DO_FIRST; id <= DO_LAST; id++) {
            widget step = command_widget(m->commands, id);
            step.request = command_of(id).request;
            step.look = id == DO_FORWARD && !step.refusal ? LOOK_PRIMARY : LOOK_PLAIN;
            step.grow = 1;
            add_icon_button(w, step);
        }
}
