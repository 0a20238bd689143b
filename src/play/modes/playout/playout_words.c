#include "playout_mode.h"

#include "advice/naming.h"
#include "describe.h"

void describe_offered_line(const playout *p, tri_buffer *text)
{
    const tri_game *game = p->mode.game;
    const char *name = name_of_move(game, p->offered[p->chosen].moves[0]);
    if (p->offered[1].length == 0)
        return;
    if (p->chosen == 0)
        /* TRANSLATORS: In this and the next, a player's name, and a move. */
        SAY_WITH(text, game, p->line.first, _("%s played %s"), _("Black played %s"),
                 _("White played %s"), name);
    else
        SAY_WITH(text, game, p->line.first, _("%s could have played %s"),
                 _("Black could have played %s"), _("White could have played %s"), name);
}

/* What the player's own move has changed, where the position before it was proved. */
static void describe_tried(const playout *p, tri_buffer *text)
{
    int index = p->last_tried;
    tri_colour mover = mover_in(&p->line, index);
    tri_colour before = p->verdicts[index].winner;
    tri_colour after = p->verdicts[index + 1].winner;
    const char *name = name_of_move(p->mode.game, p->line.moves[index]);
    if (before != TRI_EMPTY && after != TRI_EMPTY)
        tri_buffer_print(text,
                         before != mover  ? _("The move %s does not help")
                         : after == mover ? _("The move %s wins too")
                                          : _("The move %s throws the win away"),
                         name);
}

static void describe_step(const playout *p, tri_buffer *text)
{
    const tri_game *game = p->mode.game;
    int move = p->line.moves[p->at - 1];
    tri_colour mover = mover_in(&p->line, p->at - 1);
    tri_buffer_next_sentence(text);
    if (move == TRI_SWAP)
        SAY_OF(text, game, mover, _("%s swaps"), _("Black swaps"), _("White swaps"));
    else
        /* TRANSLATORS: A player's name, and a point. */
        SAY_WITH(text, game, mover, _("%s plays %s"), _("Black plays %s"), _("White plays %s"),
                 name_of_move(game, move));
    if (p->reasons.length > 0) {
        tri_buffer_next_sentence(text);
        tri_buffer_add(text, tri_buffer_text(&p->reasons));
    }
}

void describe_playout(const playout *p, tri_buffer *text)
{
    const tri_game *game = p->mode.game;
    verdict known = p->verdicts[p->at];
    if (p->last_tried >= 0 && p->at > p->last_tried && p->at <= p->last_tried + 2)
        describe_tried(p, text);
    if (p->at > 0)
        describe_step(p, text);
    else
        tri_buffer_add(text, _("The line starts here"));
    if (tri_game_winner(game) != TRI_EMPTY)
        return;
    if (p->ignores_swap && p->at == 1 && tri_game_turn(game) == TRI_WHITE) {
        tri_buffer_next_sentence(text);
        tri_buffer_add(text, _("Suppose that nobody swaps"));
    }
    if (known.winner || known.black_percent)
        tri_buffer_next_sentence(text);
    if (known.winner)
        say_proved(game, known.winner, text);
    else if (known.black_percent)
        say_chance(
            game, p->line.first,
            (float)(p->line.first == TRI_BLACK ? known.black_percent : 100 - known.black_percent),
            text);
    if (p->mode.is_busy) {
        tri_buffer_next_sentence(text);
        tri_buffer_add(text, _("Analysing…"));
    }
}
