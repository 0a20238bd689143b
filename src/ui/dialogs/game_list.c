#include "game_list.h"

#include "result.h"
#include "rules.h"

void describe_summary(game_summary s, tri_buffer *facts)
{
    tri_describe_board(s.kind, s.size, facts);
    tri_buffer_add(facts, " · ");
    tri_buffer_print(facts,
                     s.set_up ? P_("Set-up and %d move", "Set-up and %d moves", s.moves)
                              : P_("%d move", "%d moves", s.moves),
                     s.moves);
    tri_colour winner = tri_result_winner(s.result);
    tri_colour subject = *s.result ? winner : s.turn;
    const char *name = subject == TRI_BLACK ? s.black : s.white;
    if (subject == TRI_EMPTY && *s.result != 'V' && *s.result != '0')
        return;
    tri_buffer_add(facts, " · ");
    if (subject == TRI_EMPTY)
        tri_buffer_add(facts, *s.result == 'V' ? _("Called off") : C_("a game's result", "Draw"));
    else if (*name)
        tri_buffer_print(facts, winner ? _("%s won") : _("%s to move"),
                         tri_quote_of(tri_span_of(name)).text);
    else if (winner)
        tri_buffer_add(facts, winner == TRI_BLACK ? _("Black won") : _("White won"));
    else
        tri_buffer_add(facts, s.turn == TRI_BLACK ? _("Black to move") : _("White to move"));
}

void add_summary(widgets *w, game_summary s)
{
    tri_buffer facts = {0};
    describe_summary(s, &facts);
    IN_WRAP (w, .gap = 2, .size.x = 1, .grow = 1, .hugs = true) {
        IN_COLUMN (w, .size.x = 320, .grow = 1) {
            /* As one text, two names that read from the right would change places. */
            IN_ROW (w, .gap = 5) {
                add_name(w, body_text(w), *s.black ? s.black : _("Black"));
                add_text(w, body_text(w), "–");
                add_name(w, body_text(w), *s.white ? s.white : _("White"));
            }
            add_text(w, small_text(w), tri_buffer_text(&facts));
        }
        IN_WRAP (w, .align = w->window.w < 640 ? ALIGN_LEFT : ALIGN_RIGHT, .gap = 4,
                 .size.x = 130) {
            add_name(w, small_text(w), s.date);
            add_name(w, small_text(w), s.file ? s.file : "");
        }
    }
    tri_buffer_free(&facts);
}
