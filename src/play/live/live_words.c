/* What is happening in a live game, in words. */
#include "live.h"

#include "describe.h"
#include "result.h"

#include <string.h>

const char *name_of_party(const live_game *l, party who)
{
    const agreement *t = live_agreement(l);
    return name_in_sentence(t->match.game, colour_of_party(t, who));
}

static const char *other_name(const live_game *l)
{
    return name_of_party(l, other_party(l->meeting.file.self));
}

static void describe_rematch(const live_game *l, const offer *o, tri_buffer *text)
{
    tri_colour now = colour_of_party(live_agreement(l), l->meeting.file.self);
    bool is_black = (now == TRI_BLACK) == o->keeps_colours;
    if (o->handicap == 0)
        tri_buffer_print(text,
                         is_black ? _("%s offers a rematch. You would play Black.")
                                  : _("%s offers a rematch. You would play White."),
                         other_name(l));
    else
        tri_buffer_print(
            text,
            is_black ? _("%s offers a rematch. You would play Black, with a handicap of %d.")
                     : _("%s offers a rematch. You would play White, against a handicap of %d."),
            other_name(l), o->handicap);
    if (o->adds_swap) {
        tri_buffer_next_sentence(text);
        tri_buffer_add(text, _("It has the swap rule."));
    }
    tri_time_control old = tri_game_time_control(live_agreement(l)->match.game);
    if (o->clock.main == old.main && o->clock.increment == old.increment)
        return;
    tri_buffer_next_sentence(text);
    if (o->clock.main == 0)
        tri_buffer_add(text, _("It has no clock."));
    else
        /* TRANSLATORS: Such as 5:00+3. */
        tri_buffer_print(text, _("Its clock is %s."), tri_time_control_name(o->clock).text);
}

static void describe_offers(const live_game *l, tri_buffer *text)
{
    const agreement *t = live_agreement(l);
    party self = l->meeting.file.self;
    const offer *theirs = offer_of_party(l, other_party(self));
    tri_colour own = colour_of_party(t, self);
    offer_kind ours = offer_of_party(l, self)->kind;
    const char *name = other_name(l);
    if (peer_awaits_rematch(l->meeting.peer))
        tri_buffer_add(text, _("The rematch begins when the host has heard of it"));
    else if (theirs->kind == OFFER_REMATCH)
        describe_rematch(l, theirs, text);
    else if (theirs->kind != OFFER_NONE)
        tri_buffer_print(
            text,
            theirs->kind == OFFER_UNDO       ? _("%s asks to take back their last move.")
            : theirs->kind == OFFER_CALL_OFF ? _("%s offers to call the game off, with no winner.")
            : theirs->kind == OFFER_DIAMOND
                ? _("%s offers to change to Diamond, which can change who wins.")
                : _("%s offers to change to the Hex style, which can change who wins."),
            name);
    else if (ours != OFFER_NONE)
        tri_buffer_print(
            text,
            ours == OFFER_UNDO
                ? _("You have asked to take back your move. Waiting for %s to answer.")
            : ours == OFFER_CALL_OFF
                ? _("You have offered to call the game off. Waiting for %s to answer.")
            : ours == OFFER_REMATCH ? _("You have offered a rematch. Waiting for %s to answer.")
            : ours == OFFER_DIAMOND
                ? _("You have offered to change to Diamond. Waiting for %s to answer.")
                : _("You have offered to change to the Hex style. Waiting for %s to answer."),
            name);
    else if (match_is_over(&t->match))
        tri_buffer_print(text, _("The game is over. %s is still here."), name);
    else if (party_to_move(t) == self)
        tri_buffer_print(text, own == TRI_BLACK
                                   ? _("Connected. You play Black, and it is your move.")
                                   : _("Connected. You play White, and it is your move."));
    else
        tri_buffer_print(text,
                         own == TRI_BLACK ? _("Connected. You play Black, and %s is to move.")
                                          : _("Connected. You play White, and %s is to move."),
                         name);
}

static void describe_version(const meeting *m, tri_buffer *text)
{
    if (*m->detail.message)
        tri_buffer_print(text,
                         _("Wrong version: the other Tri has version %s of live play, and this one "
                           "has %s. Update the older one."),
                         m->detail.message, PROTOCOL_VERSION);
    else
        tri_buffer_add(text,
                       _("Wrong version: the other side knows the secret, but does not greet as "
                         "this version of Tri does."));
}

static void describe_hosting(const live_game *l, tri_buffer *text)
{
    const meeting *m = &l->meeting;
    if (m->state == MEETING_WAITING)
        tri_buffer_print(text, _("Waiting for your guest at %s. Send them the invitation."),
                         write_endpoint(&m->file.invitation.host).text);
    else if (m->state == MEETING_LOST)
        tri_buffer_print(
            text, _("The connection is lost. The game is safe, and waits for %s to come back."),
            other_name(l));
    else
        tri_buffer_print(text, _("%s has left. The invitation still lets them come back."),
                         other_name(l));
}

static void describe_calling(const live_game *l, tri_buffer *text)
{
    const meeting *m = &l->meeting;
    invitation_text place = write_endpoint(&m->file.invitation.host);
    switch (m->state) {
    case MEETING_WAITING:
        tri_buffer_print(text, _("Connecting to %s…"), place.text);
        break;
    case MEETING_LOST:
        tri_buffer_add(text,
                       _("The connection is lost. The game is safe, and Tri is calling again…"));
        break;
    case MEETING_REFUSED:
        tri_buffer_print(
            text,
            l->is_on_board
                /* TRANSLATORS: An address and a port. */
                ? _("%s refused the connection: the host is away. The game is safe. Trying again…")
                : _("%s refused the connection: nobody is hosting there now. Trying again…"),
            place.text);
        break;
    case MEETING_UNREACHABLE:
        tri_buffer_print(text,
                         _("%s is unreachable. If the host is on another network, ask for a game "
                           "through a relay. Trying again…"),
                         place.text);
        break;
    case MEETING_UNKNOWN_NAME:
        tri_buffer_print(text,
                         _("The name %s was not found. Check it, and the network. Trying again…"),
                         m->file.invitation.host.address);
        break;
    case MEETING_NOT_TRI:
        tri_buffer_print(text, _("Something other than Tri answers at %s. Trying again…"),
                         place.text);
        break;
    case MEETING_SEAT_TAKEN:
        tri_buffer_add(text,
                       _("The seat is taken: another window has joined with this invitation."));
        break;
    case MEETING_WRONG_SECRET:
        tri_buffer_add(text, _("Wrong secret: the invitation is mistyped, or the host has begun "
                               "another game. Ask for it again."));
        break;
    case MEETING_ANOTHER_GAME:
        tri_buffer_add(text, _("The host's record of this game differs from yours. Joining afresh "
                               "takes the host's."));
        break;
    default:
        tri_buffer_add(text, _("The host has left, and the live game has ended."));
    }
}

bool describe_live(const live_game *l, tri_buffer *text)
{
    const meeting *m = &l->meeting;
    if (m->state == MEETING_TOGETHER)
        describe_offers(l, text);
    else if (!entry_refusal(l, VERB_CLAIM, ""))
        tri_buffer_print(text, _("%s has been gone for a minute. Claim the win, or go on waiting."),
                         other_name(l));
    else if (m->state == MEETING_PAUSED && !is_relayed(&m->file.invitation))
        tri_buffer_print(
            text,
            m->file.self == HOST
                ? _("This live game is not connected. Reconnect lets your guest in at %s.")
                : _("This live game is not connected. Reconnect calls the host at %s."),
            write_endpoint(&m->file.invitation.host).text);
    else if (m->state == MEETING_WRONG_VERSION)
        describe_version(m, text);
    else if (m->state == MEETING_FAULT)
        /* TRANSLATORS: The cause is a sentence without its full stop. */
        tri_buffer_print(text, _("The other side broke the rules, so Tri hung up. %s."),
                         m->detail.message);
    else if (!describe_relay(m, l->is_on_board ? other_name(l) : NULL, text))
        (m->file.self == HOST ? describe_hosting : describe_calling)(l, text);
    return (m->state > MEETING_TOGETHER && m->state != MEETING_LEFT) ||
           (m->state == MEETING_WAITING && m->relay > RELAY_READY);
}

bool tells_only_the_turn(const live_game *l)
{
    return live_agreement(l) && l->meeting.state == MEETING_TOGETHER &&
           !peer_awaits_rematch(l->meeting.peer) && offer_of_party(l, HOST)->kind == OFFER_NONE &&
           offer_of_party(l, GUEST)->kind == OFFER_NONE &&
           !match_is_over(&live_agreement(l)->match);
}

void say_entry(const live_game *l, const entry *e, change *c)
{
    const char *name = other_name(l);
    tri_colour winner = agreement_winner(live_agreement(l));
    if (e->verb == VERB_CHAT) {
        change_say(c, C_("a name and a line of chat", "%s: %s"), name, e->text);
    } else if (e->verb == VERB_ACCEPT) {
        change_say(c, _("%s has accepted your offer"), name);
    } else if (e->verb == VERB_DECLINE) {
        change_say(c, _("%s has declined your offer"), name);
    } else if (e->verb == VERB_RESIGN && winner != TRI_EMPTY) {
        change_say(c, _("%s has resigned"), name);
    } else if (e->verb == VERB_CLAIM && winner == colour_of_party(live_agreement(l), e->who)) {
        change_say(c, _("%s has claimed the win, since you were gone for over a minute"), name);
    } else if (e->verb == VERB_OFFER && winner == TRI_EMPTY && strcmp(e->text, "call-off") == 0 &&
               match_is_over(&live_agreement(l)->match)) {
        change_say(c, _("%s has called the game off"), name);
    } else if (e->verb == VERB_MOVE &&
               tri_node_move(tri_game_current(live_agreement(l)->match.game)) == TRI_SWAP) {
        change_say(c, _("%s has swapped: the first stone is now theirs"), name);
    }
}
