#include "opening.h"

#include "describe.h"

static bool has_the_move(const model *m)
{
    const session *s = m->session;
    return session_mode(s)->id == MODE_GAME && session_colour_to_play(s) != TRI_EMPTY &&
           !session_looks_back(s) && !match_is_over(session_match(s));
}

static bool is_to_open(const model *m)
{
    const tri_game *game = session_game(m->session);
    return has_the_move(m) && tri_game_swap_rule(game) && awaits_opening(game);
}

static bool is_to_choose(const model *m)
{
    return has_the_move(m) && !m->commands[DO_SWAP].refusal;
}

static void describe_fairness(const fairness *f, const tri_game *game, int point, tri_buffer *line)
{
    int move = point >= 0 ? tri_move_of(point) : TRI_NO_MOVE;
    float chance = move >= 0 ? f->chances[move] : -1;
    if (chance >= 0 && f->is_solved)
        tri_buffer_print(line,
                         chance > 0 ? _("Solved: a first stone on %s wins for whoever has it")
                                    : _("Solved: a first stone on %s loses for whoever has it"),
                         tri_game_move_name(game, move));
    else if (chance >= 0)
        tri_buffer_print(line,
                         _("By the computer's estimate, a first stone on %s wins %.0f%% of games "
                           "for whoever has it"),
                         tri_game_move_name(game, move), 100 * (double)chance);
    else
        tri_buffer_add(
            line,
            f->is_solved
                ? _("Solved: a first stone wins on the dark points, and loses on the light ones")
                : _("By the computer's estimate, the ringed points are the fairest. Dark is too "
                    "strong, and light too weak"));
    if (chance < 0 && !f->is_solved && lack_of_fairness(f)) {
        tri_buffer_next_sentence(line);
        tri_buffer_add(line, _("None is even"));
    }
}

bool describe_opening(const model *m, int point, tri_buffer *line)
{
    const tri_game *game = session_game(m->session);
    tri_quote mover = tri_quote_of(tri_span_of(name_in_sentence(game, tri_game_turn(game))));
    if (session_fairness(m->session))
        describe_fairness(session_fairness(m->session), game, point, line);
    else if (is_analysed(m) || !(is_to_open(m) || is_to_choose(m)))
        return false;
    else if (is_to_open(m))
        /* TRANSLATORS: In this and the next, the name of the player who is spoken to. */
        tri_buffer_print(
            line,
            _("%s, open with a stone that you would not mind losing: the other player may take it"),
            mover.text);
    else
        tri_buffer_print(
            line,
            _("%s, do you want the stone on %s? Take it in place of your move, or simply play on"),
            mover.text, tri_game_move_name(game, tri_game_last_move(game)));
    return true;
}

bool add_opening_step(widgets *w, const model *m)
{
    bool chooses = is_to_choose(m);
    if (!chooses && !session_fairness(m->session) &&
        !(is_to_open(m) && !m->commands[DO_FAIRNESS].refusal))
        return false;
    widget step = command_widget(m->commands, chooses ? DO_SWAP : DO_FAIRNESS);
    step.name = chooses ? _("Take the stone") : step.name;
    step.look = chooses ? LOOK_PRIMARY : LOOK_PLAIN;
    step.hugs = true;
    step.anchor.y = 1;
    add_button(w, step);
    return true;
}
