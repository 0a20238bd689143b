/* A rematch on other terms. It suggests moving the handicap one stone towards the loser. */
#include "count.h"
#include "describe.h"
#include "handicap.h"
#include "result.h"
#include "terms_form.h"

#include <stdlib.h>

enum { SET_COLOURS = AFTER_TERMS, PLAY_EVEN };

typedef struct form {
    dialog dialog;
    terms_form terms;
    terms setup;
    bool exchanged;
    tri_colour winner;
    int suggested; /* the handicap */
} form;

static void seat_players_again(form *f, const model *m)
{
    terms seated = terms_of(session_match(m->session), f->exchanged);
    for (int side = 0; side < 2; side++) {
        f->setup.names[side] = seated.names[side];
        f->setup.seats[side] = seated.seats[side];
    }
}

static void open_form(dialog *d, const model *m, request r, change *c)
{
    (void)r, (void)c;
    form *f = (form *)d;
    const match *old = session_match(m->session);
    f->winner = is_shown_over(old->game) ? shown_winner(old->game)
                                         : tri_result_winner(tri_sgf_result(old->game));
    int stones = tri_game_handicap(old->game) + (f->winner == TRI_BLACK ? -1 : 1);
    f->exchanged = stones < 0;
    f->setup = terms_of(old, f->exchanged);
    f->setup.handicap = abs(stones);
    terms_open(&f->terms, &f->setup);
    f->suggested = f->setup.handicap;
}

static request respond(dialog *d, const model *m, action act)
{
    form *f = (form *)d;
    if (act.kind == PLAY_EVEN)
        return dialog_result((action){ACT_REMATCH, .confirmed = true});
    if (act.kind == SET_COLOURS)
        f->exchanged = act.value;
    seat_players_again(f, m);
    bool readable = terms_respond(&f->terms, &f->setup, act);
    return act.kind == DIALOG_ACCEPT && readable
               ? dialog_result((action){ACT_REMATCH, f->exchanged, .setup = &f->setup})
               : NO_REQUEST;
}

/* Each %s is a player's name. */
static const char *advice_for(widgets *w, const form *f, const session *s)
{
    const match *old = session_match(s);
    const tri_rivalry *r = &session_standing(s)->rivalry;
    const char *winner = player_title(old, f->winner == TRI_BLACK ? TRI_BLACK : TRI_WHITE);
    const char *loser = player_title(old, f->winner == TRI_BLACK ? TRI_WHITE : TRI_BLACK);
    int stones = tri_game_handicap(old->game);
    if (calls_for_handicap(session_standing(s), old) && stones == 0)
        return tree_text(
            w,
            P_("%s has won %d game in a row. With Black and a stone, %s may draw level.",
               "%s has won %d games in a row. With Black and a stone, %s may draw level.",
               r->streak),
            winner, r->streak, loser);
    if (stones == 0)
        return tree_text(w, _("%s could take Black and a stone."), loser);
    if (f->winner == TRI_BLACK)
        return tree_text(w, _("%s won with a handicap of %d. A stone fewer may make it closer."),
                         winner, stones);
    return tree_text(w,
                     f->suggested <= stones
                         ? _("%s lost with a handicap of %d, the most on this board.")
                         : _("%s lost with a handicap of %d. A stone more may make it closer."),
                     loser, stones);
}

static void build(dialog *d, widgets *w, const model *m)
{
    const char *const colours[] = {_("Keep the colours"), _("Exchange the colours")};
    form *f = (form *)d;
    open_dialog(d, w, 520, _("Rematch"));
    add_text(w, body_text(w), advice_for(w, f, m->session));
    add_choices(w, REQUEST(TO_DIALOG, SET_COLOURS, f->exchanged), colours, NULL,
                TRI_COUNT(colours));
    add_terms(w, &f->terms, &f->setup);
    open_footer(d, w);
    if (tri_game_handicap(session_match(m->session)->game) == 0)
        add_dialog_button(w, control(PLAY_EVEN, 0, _("Play without a handicap")));
    close_dialog(w, C_("a game", "Start"));
}

static void close_form(dialog *d)
{
    terms_close(&((form *)d)->terms);
}

const dialog_kind rematch_dialog = {sizeof(form), open_form,           build,
                                    respond,      .close = close_form, .accepts = true};
