/* The offer of the swap rule, at two people's first rematch. */
#include "dialog.h"
#include "modes/lesson/lesson_script.h"

enum { PLAY_WITHOUT = DIALOG_CONTROL };

typedef struct offer_form {
    dialog dialog;
    const char *caveat;
    int lesson;
} offer_form;

static void open_offer(dialog *d, const model *m, request r, change *c)
{
    (void)r, (void)c;
    terms t = terms_of(session_match(m->session), false);
    ((offer_form *)d)->caveat = lack_of_fairness_on(t.kind, t.size, t.style);
    ((offer_form *)d)->lesson = lesson_named("swap");
}

static request respond(dialog *d, const model *m, action act)
{
    (void)d, (void)m;
    return act.kind == DIALOG_ACCEPT || act.kind == PLAY_WITHOUT
               ? dialog_result((action){ACT_SWAP_RULE, act.kind == DIALOG_ACCEPT})
               : NO_REQUEST;
}

static void build(dialog *d, widgets *w, const model *m)
{
    const char *caveat = ((offer_form *)d)->caveat;
    widget yes = control(DIALOG_ACCEPT, 0, _("Play with the swap rule"));
    yes.look = LOOK_PRIMARY;
    open_dialog(d, w, 480, _("Make it fair?"));
    add_text(w, body_text(w),
             tri_kind_is_misere(tri_game_kind(session_match(m->session)->game))
                 ? _("In misère, too, the first move can decide the game. With the swap rule, one "
                     "of you places the first stone, and the other may take it.")
                 : _("The first move is a large advantage, so we recommend the swap rule: one of "
                     "you places "
                     "the first stone, and the other may take it."));
    if (caveat)
        add_text(w, body_text(w), caveat);
    add_text(w, small_text(w), _("Tri remembers your answer. New game changes it."));
    add_button(
        w, (widget){.name = _("Try it in a short lesson"),
                    .request = {TO_SESSION, {ACT_ENTER, ((offer_form *)d)->lesson, MODE_LESSON}},
                    .look = LOOK_BARE,
                    .icon = ICON_LEARN,
                    .hugs = true,
                    .anchor.x = -1});
    open_footer(d, w);
    add_dialog_button(w, control(PLAY_WITHOUT, 0, _("Play without it")));
    add_dialog_button(w, yes);
    close_own_footer(w);
}

const dialog_kind swap_rule_dialog = {sizeof(offer_form), open_offer, build, respond,
                                      .accepts = true};
