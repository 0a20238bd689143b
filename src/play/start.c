#include "start.h"

#include "handicap.h"
#include "players.h"
#include "result.h"
#include "style.h"

/* Where the game has no computer, it takes White, unless the options have seated White. */
static void seat_strength(tri_game *game, const start_options *start)
{
    bool wants_seat = is_humans_seat(game, TRI_BLACK) && !start->seat_given[1];
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++)
        if (!is_humans_seat(game, colour) || (colour == TRI_WHITE && wants_seat))
            tri_game_set_seat(game, colour, tri_seat_of_strength(start->strength));
}

/* Returns whether the options name any player. */
static bool seat_options(tri_game *game, const start_options *start)
{
    for (int side = 0; side < 2; side++)
        if (start->seat_given[side])
            tri_game_set_seat(game, side ? TRI_WHITE : TRI_BLACK, start->seats[side]);
    if (start->strength > 0)
        seat_strength(game, start);
    return start->seat_given[0] || start->seat_given[1] || start->strength > 0;
}

/* A finished game has no use for a clock, so the one that is resumed gives way to another like it.
 */
static void apply_clock(mode_stack *stack, const start_options *start, change *c)
{
    match *m = stack->match;
    bool over = *tri_sgf_result(m->mode.game);
    if (over && !start->file && start->clock.main > 0) {
        game_setup setup = setup_of_match(m, false);
        setup.clock = start->clock;
        modes_replace_game(stack, (action){ACT_NEW_GAME, .setup = &setup}, c);
    } else if (!over) {
        give_clock(&m->time, &m->document, start->clock);
        c->edited = true;
    } else if (start->clock.main > 0) {
        change_say(c, _("This game is over, so it gets no clock"));
    }
}

void start_game(mode_stack *stack, environment *env, const start_options *start, change *c)
{
    const tri_game_options *options = &start->game;
    tri_style style =
        options->style_given ? options->style : style_for_new_game(env->settings, options->kind);
    game_setup setup = {options->kind,     options->size,         style,
                        .names = {"", ""}, .clock = start->clock, .handicap = start->handicap};
    modes_init(stack, env, &setup,
               options->kind_given || options->size_given || start->handicap > 0, c);
    if (start->file)
        modes_replace_game(stack, (action){ACT_OPEN_FILE, .text = start->file}, c);

    match *m = stack->match;
    if (start->clock_given)
        apply_clock(stack, start, c);
    tri_game *game = m->mode.game;
    if (options->style_given)
        change_style(game, (action){ACT_STYLE, (int)style, .confirmed = true}, true, c);
    if (c->position == POSITION_RESTYLED)
        remember_style(env->settings, game);
    if (options->swap && tri_game_handicap(game) == 0)
        tri_game_set_swap_rule(game, true);
    bool seated = seat_options(game, start);
    if (m->document.is_rated && (seated || options->swap || m->document.is_timed ||
                                 tri_game_style(game) == TRI_STYLE_DIAMOND)) {
        m->document.is_rated = m->mode.is_unaided = false;
        change_say(c, _("The options have changed this game, so it is no longer rated"));
    }
    c->edited |= options->swap || c->position == POSITION_RESTYLED;
    /* Two computers that were asked for do not wait, as they do when their game comes back. */
    c->position = seated ? POSITION_JUMPED : POSITION_REPLACED;
}
