/* What is happening at a live game's relay, in words. */
#include "live.h"

bool awaits_first_guest(const meeting *m)
{
    if (!m->peer || m->file.self != HOST || m->state != MEETING_WAITING)
        return false;
    for (int i = 0; i < peer_entry_count(m->peer); i++)
        if (peer_entry(m->peer, i)->who == GUEST)
            return false;
    return true;
}

bool is_stranded(const meeting *m)
{
    return m->relay > RELAY_FLOODED && awaits_first_guest(m);
}

static void describe_trouble(relay_state state, const char *relay, tri_buffer *text)
{
    switch (state) {
    case RELAY_FLOODED:
        tri_buffer_print(
            text, _("The relay %s is sending a flood of messages, so the game's may be late."),
            relay);
        break;
    case RELAY_UNKNOWN_NAME:
        tri_buffer_print(
            text, _("The name of the relay %s was not found. Check it, and the network."), relay);
        break;
    case RELAY_UNREACHABLE:
        tri_buffer_print(text, _("The relay %s is unreachable. Check the network."), relay);
        break;
    case RELAY_REFUSED:
        tri_buffer_print(
            text, _("The relay %s refused the connection: it is not running, or has another port."),
            relay);
        break;
    case RELAY_UNEXPLAINED:
        tri_buffer_print(
            text,
            _("The browser could not connect to the relay %s, and does not say why. The cause "
              "may be the network, the address or its certificate."),
            relay);
        break;
    case RELAY_SILENT:
        tri_buffer_print(text, _("The relay %s took the connection, but does not answer."), relay);
        break;
    case RELAY_NOT_TLS:
        tri_buffer_print(text, _("The relay %s does not speak TLS 1.2 at that port."), relay);
        break;
    case RELAY_UNTRUSTED:
        tri_buffer_print(
            text,
            _("The certificate of the relay %s is from no authority that this computer trusts."),
            relay);
        break;
    case RELAY_WRONG_NAME:
        tri_buffer_print(text, _("The certificate of the relay %s is for another name."), relay);
        break;
    case RELAY_EXPIRED:
        tri_buffer_print(
            text,
            _("The certificate of the relay %s has expired, or this computer's date is wrong."),
            relay);
        break;
    case RELAY_NOT_WEBSOCKET:
        tri_buffer_print(text, _("There is no WebSocket at %s. Check the port and the path."),
                         relay);
        break;
    case RELAY_NOT_MQTT:
        tri_buffer_print(text, _("Something other than an MQTT broker answers at %s."), relay);
        break;
    case RELAY_BUSY:
        tri_buffer_print(text, _("The relay %s says that it is out of service."), relay);
        break;
    case RELAY_DENIED:
        tri_buffer_print(text, _("The relay %s does not let Tri in. It may want a password."),
                         relay);
        break;
    case RELAY_MUTE:
        tri_buffer_print(text, _("The relay %s lets Tri in, but passes none of its messages on."),
                         relay);
        break;
    case RELAY_NO_MEANS:
        tri_buffer_print(
            text, _("This computer lacks the memory or the sockets to connect to the relay %s."),
            relay);
        break;
    default:
        tri_buffer_print(text, _("The connection to the relay %s is lost. The game is safe."),
                         relay);
        break;
    }
}

static void describe_absence(const meeting *m, const char *relay, const char *other_name,
                             tri_buffer *text)
{
    if (m->state == MEETING_WAITING && m->file.self == HOST)
        tri_buffer_print(
            text,
            m->code ? _("Waiting for your guest at the relay %s. Send them the invitation, or let "
                        "them scan it.")
                    : _("Waiting for your guest at the relay %s. Send them the invitation."),
            relay);
    else if (m->state == MEETING_WAITING)
        tri_buffer_print(text, _("Calling the host at the relay %s…"), relay);
    else if (other_name)
        tri_buffer_print(text, _("%s is away. The game is safe, and goes on when they are back."),
                         other_name);
    else
        tri_buffer_print(
            text,
            _("Nobody answers this invitation at the relay %s: the host is away, or it "
              "is mistyped or out of date. Waiting…"),
            relay);
}

static void add_sentence(tri_buffer *text, const char *sentence)
{
    tri_buffer_next_sentence(text);
    tri_buffer_add(text, sentence);
}

bool describe_relay(const meeting *m, const char *other_name, tri_buffer *text)
{
    invitation_text relay = write_relay(&m->file.invitation);
    bool is_absent = m->state == MEETING_WAITING || m->state == MEETING_LOST ||
                     m->state == MEETING_REFUSED || m->state == MEETING_UNREACHABLE;
    bool has_worked = other_name && !awaits_first_guest(m);
    if (!is_relayed(&m->file.invitation))
        return false;
    if (m->state == MEETING_PAUSED)
        tri_buffer_print(text, _("This live game is not connected. Reconnect calls the relay %s."),
                         relay.text);
    else if (m->relay == RELAY_CALLING)
        tri_buffer_print(text, _("Connecting to the relay %s…"), relay.text);
    else if (m->relay == RELAY_REFUSED && has_worked)
        tri_buffer_print(text, _("The relay %s refused the connection, and may be restarting."),
                         relay.text);
    else if (m->relay != RELAY_READY)
        describe_trouble(m->relay, relay.text, text);
    else if (is_absent)
        describe_absence(m, relay.text, other_name, text);
    else
        return false;
    if (m->state != MEETING_PAUSED && m->relay > RELAY_FLOODED) {
        if (has_worked && m->relay != RELAY_LOST)
            add_sentence(text, _("The game is safe."));
        add_sentence(text, _("Trying again…"));
    } else if (m->relay == RELAY_READY && awaits_first_guest(m) &&
               !is_websocket(m->file.invitation.route)) {
        add_sentence(text, _("A browser cannot join: it needs a relay at wss:// or ws://"));
    }
    return true;
}
