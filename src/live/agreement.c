#include "agreement.h"

#include "c_string.h"
#include "node.h"
#include "plain_text.h"

#include <string.h>

static const char *const offer_names[] = {[OFFER_NONE] = "",
                                          [OFFER_UNDO] = "undo",
                                          [OFFER_DIAMOND] = "diamond",
                                          [OFFER_MESH] = "mesh",
                                          [OFFER_REMATCH] = "rematch",
                                          [OFFER_CALL_OFF] = "call-off",
                                          NULL};
static const char *const colour_words[] = {"exchange", "keep", NULL};
#define WITH_SWAP "with-swap"

void agreement_clear(agreement *t)
{
    match_clear(&t->match);
    *t = (agreement){0};
}

bool agreement_copy(agreement *to, const agreement *from)
{
    match copy = {0};
    if (!match_copy(&copy, &from->match, TRI_STYLE_HEX))
        return false;
    agreement_clear(to);
    *to = *from;
    to->match = copy;
    return true;
}

tri_colour colour_of_party(const agreement *t, party who)
{
    return who == HOST ? t->host_colour : tri_opponent(t->host_colour);
}

party party_to_move(const agreement *t)
{
    return tri_game_turn(t->match.game) == t->host_colour ? HOST : GUEST;
}

tri_colour agreement_winner(const agreement *t)
{
    return shown_winner(t->match.game);
}

/* --- Entries as events */

/* The other side is told where a handicap's stones stand, so it need not know our star points. */
static void write_rematch(const agreement *t, offer o, tri_buffer *text)
{
    match next = {0};
    o.places_freely = false;
    tri_buffer_print(text, " %s %d %d", colour_words[o.keeps_colours], o.clock.main,
                     o.clock.increment);
    if (o.adds_swap)
        tri_buffer_add(text, " " WITH_SWAP);
    if (o.handicap == 0 || !match_rematch(&t->match, &o, &next, NULL))
        return;
    const tri_node *root = tri_game_root(next.game);
    for (int i = 0; i < root->placement_count; i++)
        tri_buffer_print(text, " %s", tri_game_move_name(next.game, root->placements[i].move));
    match_clear(&next);
}

verb write_event(const agreement *t, const match_event *e, tri_buffer *text)
{
    if (e->kind == MATCH_ACCEPT || e->kind == MATCH_DECLINE)
        return e->kind == MATCH_ACCEPT ? VERB_ACCEPT : VERB_DECLINE;
    if (e->kind == MATCH_CLAIM)
        return VERB_CLAIM;
    if (e->kind == MATCH_MOVE && e->move == TRI_RESIGN)
        return VERB_RESIGN;
    if (e->kind == MATCH_MOVE) {
        tri_buffer_add(text, tri_game_move_name(t->match.game, e->move));
        return VERB_MOVE;
    }
    tri_buffer_add(text, offer_names[e->offer.kind]);
    if (e->offer.kind == OFFER_REMATCH)
        write_rematch(t, e->offer, text);
    return VERB_OFFER;
}

/* Its kind is OFFER_NONE if the text is no offer. */
static offer read_offer(const agreement *t, const char *text)
{
    int kind = tri_index_of_name(offer_names, tri_take_word(&text).text);
    offer o = {kind > 0 ? (offer_kind)kind : OFFER_NONE};
    if (o.kind == OFFER_REMATCH) {
        int keeps = tri_index_of_name(colour_words, tri_take_word(&text).text);
        bool sound = keeps >= 0 && read_clock(&text, &o.clock);
        o.keeps_colours = keeps == 1;
        o.names_stones = true;
        o.adds_swap = strcmp(tri_take_word(&(const char *){text}).text, WITH_SWAP) == 0;
        if (o.adds_swap)
            tri_take_word(&text);
        for (; *text && o.handicap < TRI_MAX_HANDICAP; o.handicap++) {
            o.stones[o.handicap] = tri_game_find_move(t->match.game, tri_take_word(&text).text);
            sound &= o.stones[o.handicap] >= 0;
        }
        o.kind = sound ? o.kind : OFFER_NONE;
    }
    return *text ? (offer){OFFER_NONE} : o;
}

static match_event event_of(const agreement *t, const entry *e)
{
    static const match_event_kind kinds[VERB_COUNT] = {
        [VERB_TICK] = MATCH_TICK,   [VERB_MOVE] = MATCH_MOVE,     [VERB_RESIGN] = MATCH_MOVE,
        [VERB_OFFER] = MATCH_OFFER, [VERB_ACCEPT] = MATCH_ACCEPT, [VERB_DECLINE] = MATCH_DECLINE,
        [VERB_NAME] = MATCH_WAIT,   [VERB_CHAT] = MATCH_WAIT,     [VERB_CLAIM] = MATCH_CLAIM};
    match_event event = {is_overtaken(t, e) ? MATCH_WAIT : kinds[e->verb],
                         colour_of_party(t, e->who), TRI_RESIGN, e->used};
    if (e->verb == VERB_MOVE) {
        int move = tri_game_find_move(t->match.game, e->text);
        event.move = move >= 0 || move == TRI_SWAP ? move : TRI_NO_MOVE;
    } else if (e->verb == VERB_OFFER) {
        event.offer = read_offer(t, e->text);
    }
    return event;
}

bool is_overtaken(const agreement *t, const entry *e)
{
    if (e->who == HOST || e->seen >= t->host_changed || role_of(e->verb) != PLAYS)
        return false;
    return (e->verb != VERB_RESIGN && e->verb != VERB_CLAIM) || match_is_over(&t->match) ||
           (e->verb == VERB_CLAIM && (!match_is_under_way(&t->match) || e->seen < t->round_began));
}

const char *agreement_objection(const agreement *t, const entry *e)
{
    verb_role role = role_of(e->verb);
    if (t->count >= MOST_ENTRIES)
        return _("This match is as long as one can be. Leave it, and host another");
    if (e->seen > t->count || (e->who == GUEST && (role == LAYS_OUT || role == KEEPS_TIME)) ||
        t->has_started == (role == LAYS_OUT) || (t->count == 0) != (e->verb == VERB_GAME))
        return _("A line came out of order");
    if (role == LAYS_OUT)
        return NULL;
    if (role != TALKS) {
        match_event event = event_of(t, e);
        return match_objection(&t->match, &event);
    }
    if (t->chats[e->who] >= MOST_CHAT)
        return _("This match has room for no more chat");
    if (e->verb == VERB_NAME)
        return strlen(e->text) > LONGEST_NAME ? _("That name is too long") : NULL;
    return strlen(e->text) > LONGEST_CHAT ? _("That is too long for one line of chat") : NULL;
}

static bool play(agreement *t, const entry *e, tri_error *error)
{
    match_event event = event_of(t, e);
    offer accepted = t->match.offers[event.who == TRI_BLACK];
    bool was_open = !match_is_over(&t->match);
    if (event.kind == MATCH_MOVE && event.move == TRI_NO_MOVE)
        return TRI_FAIL(error, _("This board has no point \"%s\""),
                        tri_quote_of(tri_span_of(e->text)).text);
    if (!match_apply(&t->match, &event, error) ||
        (e->verb == VERB_NAME && !tri_game_set_player(t->match.game, event.who, e->text, error)))
        return false;
    t->chats[e->who] += role_of(e->verb) == TALKS;
    if (event.kind == MATCH_ACCEPT && accepted.kind == OFFER_REMATCH && !accepted.keeps_colours)
        t->host_colour = tri_opponent(t->host_colour);
    if (event.kind == MATCH_ACCEPT && accepted.kind == OFFER_REMATCH)
        t->round_began = t->count + 1;
    if (e->who == HOST && (event.kind == MATCH_MOVE || event.kind == MATCH_ACCEPT ||
                           (was_open && match_is_over(&t->match))))
        t->host_changed = t->count + 1;
    return true;
}

bool agreement_apply(agreement *t, const entry *e, tri_error *error)
{
    const char *objection = agreement_objection(t, e);
    if (objection)
        return TRI_FAIL(error, "%s", objection);
    bool applied = role_of(e->verb) == LAYS_OUT ? lay_out(t, e, error) : play(t, e, error);
    t->count += applied;
    return applied;
}
