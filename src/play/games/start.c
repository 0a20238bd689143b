/* Resumes the last game, and then does as the options ask. */
#include "session_state.h"

#include "memory_or_exit.h"
#include "modes/progress.h"
#include "result.h"
#include "study/style.h"

/* Where the game has no computer, it takes White, unless the options have seated White. */
static void seat_strength(tri_game *game, const start_options *start)
{
    bool wants_seat = is_humans_seat(game, TRI_BLACK) && !start->seat_given[1];
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++)
        if (!is_humans_seat(game, colour) || (colour == TRI_WHITE && wants_seat))
            tri_game_set_seat(game, colour, tri_seat_of_strength(start->strength));
}

static bool names_players(const start_options *start)
{
    return start->seat_given[0] || start->seat_given[1] || start->strength > 0;
}

static void seat_options(tri_game *game, const start_options *start)
{
    for (int side = 0; side < 2; side++)
        if (start->seat_given[side])
            tri_game_set_seat(game, side ? TRI_WHITE : TRI_BLACK, start->seats[side]);
    if (start->strength > 0)
        seat_strength(game, start);
}

static void begin(session *s, const terms *t, change *c)
{
    tri_error error;
    tri_document next = {0};
    if (!match_begin(&next.match, t, &error)) {
        change_fail(c, error.message);
        must_have(s->base.game);
        return;
    }
    replace_game(s, next, c);
}

/* The game that is resumed gives way to another like it where the options would change terms that
 * are settled, are for a game to host, or give a clock to one that is over. */
static bool gives_way(const match *m, const start_options *start)
{
    const tri_game_options *options = &start->game;
    bool relinks = options->style_given && (options->style == TRI_STYLE_DIAMOND) !=
                                               (tri_game_style(m->game) == TRI_STYLE_DIAMOND);
    bool changes_terms = names_players(start) || options->swap || relinks || start->clock_given;
    return (changes_terms && (m->is_rated || m->is_live || start->host)) ||
           (start->clock.main > 0 && *tri_sgf_result(m->game));
}

static void choose_game(session *s, const start_options *start, change *c)
{
    tri_error error;
    const tri_game_options *options = &start->game;
    if (!tri_store_open(&s->store, s->env.folder, &error))
        change_warn(c, error.message);
    if (!tri_store_resume(&s->store, &s->document, &error))
        change_warn(c, error.message);
    s->base.game = s->document.match.game;
    if (!s->base.game || options->kind_given || options->size_given || start->handicap > 0) {
        tri_style style = options->style_given ? options->style
                                               : style_for_new_game(s->env.settings, options->kind);
        begin(s, &(terms){options->kind, options->size, style, .handicap = start->handicap}, c);
    } else if (!start->file && gives_way(&s->document.match, start)) {
        terms like = terms_of(&s->document.match, false);
        like.series = (series){0};
        if (options->style_given && tri_kind_has_style(like.kind, options->style))
            like.style = options->style;
        begin(s, &like, c);
    }
    /* A problem is a position to play from if the options seat players. */
    action open = {ACT_OPEN_FILE, .confirmed = start->host || names_players(start),
                   .text = start->file};
    action next = start->file ? open_brought(s, open, c) : NO_ACTION;
    if (next.mode == MODE_PUZZLE)
        enter_mode(s, next, c);
}

static void apply_options(session *s, const start_options *start, change *c)
{
    match *m = &s->document.match;
    const tri_game_options *options = &start->game;
    bool over = *tri_sgf_result(m->game);
    if (over && start->clock.main > 0)
        change_say(c, _("This game is over, so it gets no clock"));
    else if (!over && (start->clock_given || start->clock.main > 0))
        c->edited |= match_apply(m, &(match_event){MATCH_CLOCK, .clock = start->clock}, NULL);
    if (options->style_given)
        change_style(m->game, (action){ACT_STYLE, (int)options->style, .confirmed = true}, true, c);
    if (c->position == POSITION_RESTYLED)
        remember_style(s->env.settings, m->game);
    if (options->swap && tri_game_handicap(m->game) == 0)
        tri_game_set_swap_rule(m->game, true);
    seat_options(m->game, start);
    c->edited |= options->swap || c->position == POSITION_RESTYLED;
}

void start_game(session *s, const start_options *start, change *c)
{
    carry_ticks_over(&s->env, c);
    choose_game(s, start, c);
    /* A file that could not be opened leaves such a game on the board, which stays as it is. */
    const match *m = &s->document.match;
    if (!(m->is_rated || m->is_live) || !gives_way(m, start))
        apply_options(s, start, c);
    /* Two computers that were asked for do not wait, as they do when their game comes back. */
    c->position = names_players(start) ? POSITION_JUMPED : POSITION_REPLACED;
}
