#include "live_game.h"

#include "live_words.h"
#include "memory_or_exit.h"
#include "result.h"
#include "style.h"

#include <string.h>

bool is_invitation_of(const live_game *l, const invitation *what)
{
    return is_live(l) && memcmp(l->meeting.file.invitation.secret, what->secret, SECRET_BYTES) == 0;
}

void untie(tri_document *document)
{
    document->live = document->live_round = 0;
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++)
        if (tri_game_seat(document->game, colour).player == TRI_REMOTE_PLAYER)
            tri_game_set_seat(document->game, colour, (tri_seat){TRI_HUMAN});
}

static void seat_parties(live_game *l, const table *t, change *c)
{
    tri_game *game = l->modes->match->mode.game;
    for (party who = HOST; who <= GUEST; who++) {
        tri_colour colour = colour_of_party(t, who);
        bool is_here = who == l->meeting.file.self;
        tri_game_set_seat(game, colour, (tri_seat){is_here ? TRI_HUMAN : TRI_REMOTE_PLAYER});
        if (is_live_and_open(l) && strcmp(tri_game_player(game, colour), t->names[who]) != 0)
            c->edited = tri_game_set_player(game, colour, t->names[who], NULL);
    }
}

static bool is_tied_to(const tri_document *document, const live_game *l, const table *t)
{
    return document->live == l->meeting.file.id && document->live_round == t->round;
}

/* An open game is made anew from the table, even if the board has it: the autosave may be a move
 * behind. A finished one may have been studied since, and stays. */
static void put_on_board(live_game *l, const table *t, change *c)
{
    match *m = l->modes->match;
    tri_document *old = &m->document;
    bool is_same = is_tied_to(old, l, t);
    tri_style style = tri_game_style(old->game);
    if (style == TRI_STYLE_DIAMOND || (tri_game_kind(old->game) != t->opening.kind))
        style = style_for_new_game(l->modes->env->settings, t->opening.kind);
    l->plain = style == TRI_STYLE_DIAMOND ? TRI_STYLE_HEX : style;
    if (!(is_same && old->is_study && peer_is_finished(l->meeting.peer))) {
        next_game next = {{must_have(game_of_opening(&t->opening, l->plain, NULL)),
                           .is_timed = t->opening.clock.main > 0, .live = l->meeting.file.id,
                           .live_round = t->round}};
        tri_error error;
        if (is_same) {
            next.document.path = old->path;
            next.document.fingerprint = old->fingerprint;
            old->path = NULL;
        } else if (old->live == l->meeting.file.id) {
            untie(old);
        }
        if (!is_same && !tri_store_add_recent(m->store, old, &error))
            change_warn(c, error.message);
        modes_begin_game(l->modes, next, c);
    }
    bool host_is_white = t->opening.host_colour == TRI_WHITE;
    m->earlier = (match_score){{t->wins[host_is_white], t->wins[!host_is_white]}};
    m->played = m->is_live = l->is_on_board = true;
}

static void follow_table(live_game *l, const table *t, change *c)
{
    match *m = l->modes->match;
    tri_game *game = m->mode.game;
    bool was_open = !*tri_sgf_result(game);
    line_change line;
    must_have(follow_line(game, t->game, l->plain, &line) ? game : NULL);
    m->document.is_study = peer_is_finished(l->meeting.peer);
    m->mode.is_unaided = !m->document.is_study;
    c->edited = true;
    if (c->position == POSITION_REPLACED)
        return;
    c->deleted = line.deleted;
    if (line.moves > 0 && !line.deleted)
        c->position = POSITION_MOVED;
    else if (line.restyled || line.deleted)
        c->position = line.restyled ? POSITION_RESTYLED : POSITION_JUMPED;
    if (line.moves > 0 && party_to_move(t) == l->meeting.file.self)
        c->reveal_move = tri_game_last_move(game);
    if (was_open && *tri_game_stated_result(t->game)) {
        tri_game_go_to(game, tri_game_last_step(game));
        c->position = POSITION_JUMPED;
        c->alarm = ALARM_OUT_OF_TIME;
    }
}

/* News of what the other player has done. What came before the game was on the board is none. */
static void tell(live_game *l, bool was_on_board, change *c)
{
    const peer *p = l->meeting.peer;
    int logged = peer_entry_count(p) - peer_waiting_count(p);
    for (; l->told < logged; l->told++)
        if (was_on_board && peer_entry(p, l->told)->who != l->meeting.file.self)
            say_entry(l, peer_entry(p, l->told), c);
}

void live_show(live_game *l, change *c)
{
    const peer *p = l->meeting.peer;
    const table *t = peer_table(p);
    if (!t || l->shown == peer_revision(p))
        return;
    bool was_on_board = l->is_on_board;
    l->shown = peer_revision(p);
    if (!was_on_board || !is_tied_to(&l->modes->match->document, l, t))
        put_on_board(l, t, c);
    seat_parties(l, t, c);
    if (is_live_and_open(l))
        follow_table(l, t, c);
    tell(l, was_on_board, c);
}

void live_show_clock(const live_game *l, double now)
{
    timekeeper *k = &l->modes->match->time;
    k->kept_elsewhere = is_live_and_open(l);
    if (!k->kept_elsewhere || !l->modes->match->document.is_timed)
        return;
    const peer *p = l->meeting.peer;
    party black = live_table(l)->opening.host_colour == TRI_BLACK ? HOST : GUEST;
    const double left[] = {peer_time_left(p, black, now),
                           peer_time_left(p, other_party(black), now)};
    timekeeper_show(k, left, peer_running(p), now);
}

void live_flush(live_game *l, change *c)
{
    tri_error error;
    if (!is_live(l) || meeting_flush(&l->meeting, &error))
        return;
    tri_set_error(&error, _("The live game goes on, but will not outlast a restart. %s"),
                  error.message);
    change_warn(c, error.message);
}

void live_leave(live_game *l, change *c)
{
    match *m = l->modes->match;
    meeting_close(&l->meeting, true, l->modes->env->now);
    if (m->is_live) {
        untie(&m->document);
        m->is_live = m->mode.is_unaided = false;
        m->time = (timekeeper){0};
        c->edited = true;
    }
    l->is_on_board = false;
    l->shown = l->told = 0;
}
