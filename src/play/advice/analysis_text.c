#include "analysis_text.h"

#include "describe.h"
#include "naming.h"
#include "programs/programs.h"

static void describe_line(const adviser *adv, const tri_game *game, int move, tri_buffer *line)
{
    advice known = adv->marks[move];
    const char *name = tri_game_move_name(game, move);
    if (is_swap_ahead(game)) {
        tri_buffer_add(line, _("Suppose that nobody swaps"));
        tri_buffer_next_sentence(line);
    }
    if (known.proof != TRI_UNPROVED)
        tri_buffer_print(line,
                         known.proof == TRI_PROVED_WIN
                             ? _("Proved: the move %s wins against any defence")
                             : _("Proved: the move %s loses to perfect play"),
                         name);
    else if (known.is_drawn)
        /* TRANSLATORS: A point. */
        tri_buffer_print(line, _("Proved: %s leads to a draw"), name);
    else
        SAY_WITH(line, game, tri_game_turn(game), _("%s's chance of winning after %s: %.0f%%"),
                 _("Black's chance of winning after %s: %.0f%%"),
                 _("White's chance of winning after %s: %.0f%%"), name, shown_percent(known));
}

/* `is_drawn` says that the board shows how the proof goes. */
static void describe_proof(const adviser *adv, const tri_game *game, tri_colour winner,
                           bool is_drawn, tri_buffer *line)
{
    const diagram *d = &adv->proof_diagram;
    bool is_guess = adv->position.proof == TRI_PROVED_WIN && count_proved(adv, TRI_PROVED_WIN) == 0;
    say_proved(game, winner, line);
    if (is_drawn || adv->is_solved_opening || is_guess)
        tri_buffer_next_sentence(line);
    if (is_drawn && d->has_move)
        tri_buffer_print(line,
                         d->targets[d->move]
                             ? _("The most direct win is at %s, and needs only the shaded points")
                             : _("The most direct win is at %s"),
                         tri_game_move_name(game, d->move));
    else if (is_drawn)
        tri_buffer_add(line, _("Only the shaded points offer any resistance"));
    else if (adv->is_solved_opening)
        tri_buffer_add(line, _("Every first move is solved"));
    else if (is_guess)
        tri_buffer_add(line, _("The winning move is only an estimate"));
}

static void describe_position(const adviser *adv, const tri_game *game, tri_buffer *line)
{
    advice known = adv->position;
    tri_colour turn = tri_game_turn(game);
    const tri_program *analyst = chosen_analyst(adv->env->programs);
    if (analyst && adv->suggestion != TRI_NO_MOVE)
        tri_buffer_print(line, _("%s's choice is %s. It gives no chances here"), analyst->name,
                         name_of_move(game, adv->suggestion));
    else if (analyst)
        /* TRANSLATORS: An engine's name. */
        tri_buffer_print(line, _("The analyst is %s"), analyst->name);
    if (known.weight > 0 && tri_game_can_swap(game) && known.chance < 0.5F) {
        tri_buffer_next_sentence(line);
        tri_buffer_add(line, _("Swap is best"));
        known.chance = 1 - known.chance;
        known.proof = known.proof == TRI_UNPROVED ? TRI_UNPROVED : TRI_PROVED_WIN;
    } else if (known.weight > 0 && is_swap_ahead(game)) {
        tri_buffer_next_sentence(line);
        tri_buffer_add(line, _("Suppose that nobody swaps"));
    }
    if (known.proof != TRI_UNPROVED || known.weight > 0)
        tri_buffer_next_sentence(line);
    if (known.proof != TRI_UNPROVED)
        describe_proof(adv, game, known.proof == TRI_PROVED_WIN ? turn : tri_opponent(turn),
                       adv->has_proof && known.proof == adv->position.proof, line);
    else if (known.is_drawn)
        tri_buffer_add(line, _("Proved: a draw"));
    else if (known.weight > 0)
        say_chance(game, turn, shown_percent(known), line);
}

void describe_analysis(const adviser *adv, const tri_game *game, int pointed, tri_buffer *line)
{
    if (adviser_line(adv, pointed))
        describe_line(adv, game, pointed, line);
    else
        describe_position(adv, game, line);
    if (!adv->analysed && !adv->is_solved_opening) {
        tri_buffer_next_sentence(line);
        tri_buffer_add(line, _("Analysing…"));
    }
}
