/* The game on the board follows the match that the two machines agree on. */
#include "session_state.h"

#include "game_internal.h"
#include "memory_or_exit.h"
#include "overlap.h"
#include "result.h"
#include "study/style.h"

/* One that is still tied may be a move ahead, which the host has since overtaken. */
static bool can_follow(const tri_document *stored, const match *agreed)
{
    const tri_game *game = stored->match.game;
    tri_overlap m = tri_find_overlap(game, agreed->game);
    return m.node && !(m.rest && tri_node_is_set_up(m.rest)) &&
           (stored->live || tri_node_step(m.node) == tri_game_last_step(game));
}

/* A copy that was left and has gone its own way since stays, as another game. */
static tri_document load_round(session *s, uint64_t id, const match *agreed)
{
    tri_document stored;
    if (!tri_store_load(&s->store, id, &stored, NULL) || can_follow(&stored, agreed))
        return stored;
    tri_document_untie(&stored);
    stored.id = tri_store_new_id(&s->store);
    stored.digest = 0;
    if (tri_store_save(&s->store, &stored, NULL, NULL, NULL))
        tri_store_delete(&s->store, id, NULL);
    tri_document_clear(&stored);
    return stored;
}

static void put_round_on_board(session *s, uint64_t id, const match *agreed, change *c)
{
    live_game *l = s->live;
    if (s->document.live == l->meeting.file.id && s->document.id != id) {
        tri_document_untie(&s->document);
        s->base.unsaved = true;
    }
    store_all(s, &(tri_error){""}, c);
    tri_document next = load_round(s, id, agreed);
    if (!next.match.game) {
        must_have(match_copy(&next.match, agreed, l->plain) ? l : NULL);
        next.id = next.match.game->link_id = id;
    }
    next.live = l->meeting.file.id;
    next.match.is_live = true;
    next.match.round = agreed->round;
    next.match.is_apart = true;
    next.match.series = (series){OPEN_SERIES, tri_live_game_id(next.live, -1)};
    put_on_board(s, next, c);
}

static void choose_plain_style(session *s, tri_kind kind)
{
    tri_style style = tri_game_style(s->base.game);
    if (style == TRI_STYLE_DIAMOND || tri_game_kind(s->base.game) != kind)
        style = style_for_new_game(s->env.settings, kind);
    s->live->plain = style == TRI_STYLE_DIAMOND ? TRI_STYLE_HEX : style;
}

static void follow_match(session *s, const match *agreed, change *c)
{
    const live_game *l = s->live;
    match *m = &s->document.match;
    tri_colour own = colour_of_party(live_agreement(l), l->meeting.file.self);
    bool is_finished = peer_is_finished(l->meeting.peer);
    bool was_open = !*tri_sgf_result(m->game);
    followed what;
    m->is_study &= is_finished;
    must_have(match_follow(m, agreed, l->plain, &what) ? m : NULL);
    m->is_study = is_finished;
    tri_game_set_seat(m->game, own, (tri_seat){TRI_HUMAN});
    tri_game_set_seat(m->game, tri_opponent(own), (tri_seat){TRI_REMOTE_PLAYER});
    s->base.unsaved = true;
    c->edited |= s->shown == &s->base;
    if (c->position == POSITION_REPLACED)
        return;
    c->deleted = what.deleted ? what.deleted : c->deleted;
    if (what.moves > 0 && !what.deleted)
        c->position = POSITION_MOVED;
    else if (what.restyled || what.deleted)
        c->position = what.restyled ? POSITION_RESTYLED : POSITION_JUMPED;
    if (what.moves > 0 && tri_game_turn(agreed->game) == own)
        c->reveal_move = tri_game_last_move(m->game);
    if (was_open && *tri_game_stated_result(agreed->game)) {
        tri_game_go_to(m->game, tri_game_last_step(m->game));
        c->position = POSITION_JUMPED;
        c->alarm = is_time_up(agreed) ? ALARM_OUT_OF_TIME : c->alarm;
    }
}

void live_follow(session *s, const match *agreed, change *c)
{
    live_game *l = s->live;
    const peer *p = l->meeting.peer;
    uint64_t id = tri_live_game_id(l->meeting.file.id, agreed->round);
    bool was_on_board = l->is_on_board;
    if (!was_on_board || s->document.id != id) {
        choose_plain_style(s, tri_game_kind(agreed->game));
        put_round_on_board(s, id, agreed, c);
    }
    l->is_on_board = true;
    follow_match(s, agreed, c);
    /* What came before the game was on the board is no news. */
    for (; l->told < peer_entry_count(p) - peer_waiting_count(p); l->told++)
        if (was_on_board && peer_entry(p, l->told)->who != l->meeting.file.self)
            say_entry(l, peer_entry(p, l->told), c);
}
