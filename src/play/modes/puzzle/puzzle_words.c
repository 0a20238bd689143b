#include "puzzle_words.h"

#include "advice/naming.h"
#include "problems.h"

#include <math.h>

static void describe_refutation(const puzzle_run *run, const char *move, tri_buffer *text)
{
    const sequence *line = &run->remark.line;
    tri_buffer_print(text,
                     run->solver == TRI_BLACK ? _("No: White wins with %s.")
                                              : _("No: Black wins with %s."),
                     move);
    if (line->length > 0)
        explain_line(run->mode.game, line, &(diagram){0}, text);
    if (line->length > 1 && connects_in(run->mode.game, line) == line->first) {
        tri_buffer_next_sentence(text);
        tri_buffer_add(text, _("The numbered stones run to the connection."));
    }
}

/* A mistake of the player's own may have several good moves, of which the review named one. */
static void describe_solution(const puzzle_run *run, tri_buffer *text)
{
    const sequence *line = &run->remark.line;
    const tri_node *named = run->theme == OWN_THEME && !run->on_line
                                ? answer_after(tri_game_current(run->puzzle.game))
                                : NULL;
    tri_buffer_next_sentence(text);
    tri_buffer_print(text, named ? _("Your move was %s.") : _("The key move was %s."),
                     tri_game_move_name(run->task, line->moves[0]));
    explain_line(run->task, line, &(diagram){0}, text);
    if (named) {
        tri_buffer_next_sentence(text);
        tri_buffer_print(text, _("The review chose another: %s."),
                         tri_game_move_name(run->task, tri_node_move(named)));
    }
}

void describe_puzzle(const puzzle_run *run, tri_buffer *text)
{
    puzzle_remark r = run->remark;
    tri_colour solver = run->solver;
    const char *move = tri_game_move_name(run->mode.game, r.move);
    switch (r.kind) {
    case REMARK_TASK:
        if (tri_kind_is_misere(tri_game_kind(run->task))) {
            tri_buffer_add(text, _("Misère: whoever joins, loses"));
            tri_buffer_next_sentence(text);
        }
        if (run->theme == BROUGHT_THEME) {
            if (!*run->comment)
                tri_buffer_add(text, solver == TRI_BLACK ? _("Black to play and win.")
                                                         : _("White to play and win."));
            break;
        }
        tri_buffer_add(text, solver == TRI_BLACK ? _("Black to play and win. Only one move does.")
                                                 : _("White to play and win. Only one move does."));
        break;
    case REMARK_MISTAKE:
        if (r.move >= 0)
            /* TRANSLATORS: A player's name, and a point. */
            SAY_WITH(text, run->mode.game, solver,
                     _("%s's mistake here was the move %s. Find a better move."),
                     _("Black's mistake here was the move %s. Find a better move."),
                     _("White's mistake here was the move %s. Find a better move."), move);
        else
            tri_buffer_add(text, solver == TRI_BLACK
                                     ? _("Black made a mistake here. Find a better move.")
                                     : _("White made a mistake here. Find a better move."));
        break;
    case REMARK_WAITING:
        tri_buffer_add(text, "…");
        break;
    case REMARK_ANSWERED:
        tri_buffer_print(text,
                         solver == TRI_BLACK ? _("Right. White answers %s. Play on to the win.")
                                             : _("Right. Black answers %s. Play on to the win."),
                         move);
        break;
    case REMARK_LOST:
    case REMARK_REFUTED:
        describe_refutation(run, move, text);
        break;
    case REMARK_JOINED:
        tri_buffer_add(text, _("No: that move joins, and so loses."));
        break;
    case REMARK_DRAWN:
        tri_buffer_add(text, _("No: that leaves only a draw."));
        break;
    case REMARK_WORSE:
        tri_buffer_print(
            text,
            solver == TRI_BLACK
                ? _("No: after White's answer %s, your chance is %d%%, where it could be %d%%.")
                : _("No: after Black's answer %s, your chance is %d%%, where it could be %d%%."),
            move, r.chance, (int)roundf(100 * run->puzzle.chance));
        break;
    case REMARK_UNPROVED:
        tri_buffer_print(
            text,
            solver == TRI_BLACK
                ? _("That is not the answer. After White's move %s, the computer gives you %d%%.")
                : _("That is not the answer. After Black's move %s, the computer gives you %d%%."),
            move, r.chance);
        break;
    case REMARK_WINS_TOO:
        tri_buffer_add(text, _("Solved. The file has another answer, but this one wins too."));
        break;
    case REMARK_LOOKS_GOOD:
        tri_buffer_print(text,
                         _("The file has no answer, and the computer no proof. It gives you %d%%."),
                         r.chance);
        break;
    case REMARK_RETRY:
        tri_buffer_add(text, run->theme == BROUGHT_THEME
                                 ? _("Try another move.")
                                 : _("The win is still there. Try another move."));
        break;
    case REMARK_SHOWN:
        tri_buffer_print(text, _("Play %s."), move);
        explain_line(run->mode.game, &r.line, &(diagram){0}, text);
        break;
    case REMARK_HELPED:
        tri_buffer_add(text, _("That is it. Solve it without help to earn its tick."));
        break;
    case REMARK_SOLVED:
        tri_buffer_add(text,
                       run->theme == OWN_THEME ? _("Yes, that is a good move.") : _("Solved."));
        break;
    }
    if (run->stage == PUZZLE_SOLVED)
        describe_solution(run, text);
    /* A reason comes without its full stop. */
    if (r.line.length > 0)
        tri_buffer_next_sentence(text);
    if (text->length > 0 && text->bytes[text->length - 1] == ' ')
        tri_buffer_cut(text, text->length - 1);
}
