#include "live_bar.h"

#include "dialogs/dialog_list.h"
#include "live/live.h"
#include "scannable.h"

static void add_bar_button(widgets *w, widget item, const char *name, bool is_primary)
{
    item.name = name;
    item.icon = NULL;
    item.look = is_primary ? LOOK_PRIMARY : LOOK_PLAIN;
    item.hugs = true;
    item.is_hushed |= item.is_urgent;
    add_button(w, item);
}

static widget answer(const session *s, bool accepts)
{
    widget item = session_widget(s, (action){ACT_ANSWER, accepts}, NULL);
    item.is_urgent = true;
    return item;
}

/* For what is always there. */
static widget hushed(widget item)
{
    item.is_hushed = true;
    return item;
}

widget hosting_afresh(int how)
{
    static const request relayed = {TO_NEW_DIALOG, {DIALOG_HOST, THROUGH_RELAY}};
    static const request direct = {TO_NEW_DIALOG, {DIALOG_HOST, DIRECTLY}};
    return (widget){.request = {TO_SESSION,
                                {ACT_LEAVE, how},
                                .returns_to = how == THROUGH_RELAY ? &relayed : &direct}};
}

/* Beside the chat a phone has room only for what the menu does not offer. */
static bool is_cramped(const widgets *w, const model *m)
{
    return is_small(w) && shows_chat(m);
}

static void add_buttons(widgets *w, const model *m, const chat_view *chat)
{
    const session *s = m->session;
    const live_game *l = session_live(s);
    const agreement *t = live_agreement(l);
    meeting_state state = l->meeting.state;
    bool is_asked = t && state == MEETING_TOGETHER && !peer_awaits_rematch(l->meeting.peer) &&
                    offer_of_party(l, other_party(l->meeting.file.self))->kind != OFFER_NONE;
    int unread = count_unread(chat, l);
    if (is_asked) {
        add_bar_button(w, answer(s, true), _("Accept"), true);
        add_bar_button(w, answer(s, false), _("Decline"), false);
    } else if (is_stranded(&l->meeting)) {
        add_bar_button(w, hosting_afresh(THROUGH_RELAY), _("Change relay"), true);
    } else if (!session_refusal(s, (action){ACT_CLAIM})) {
        add_bar_button(w, session_widget(s, (action){ACT_CLAIM}, NULL), _("Claim the win"), true);
    } else if (!session_refusal(s, (action){ACT_RECONNECT})) {
        add_bar_button(w, session_widget(s, (action){ACT_RECONNECT}, NULL),
                       state == MEETING_PAUSED         ? _("Reconnect")
                       : state == MEETING_ANOTHER_GAME ? _("Join afresh")
                                                       : _("Try again"),
                       state == MEETING_PAUSED);
    } else if (state != MEETING_TOGETHER && !m->commands[DO_INVITE].refusal && !is_cramped(w, m)) {
        add_bar_button(w, command_widget(m->commands, DO_INVITE), _("Copy invitation"),
                       state == MEETING_WAITING);
    }
    if (is_cramped(w, m))
        return;
    if (t && (state == MEETING_TOGETHER || unread > 0 || !is_small(w)))
        add_bar_button(w, hushed(command_widget(m->commands, DO_CHAT)),
                       unread > 0 ? tree_text(w, _("Chat (%d)"), unread) : _("Chat"), false);
    if (!is_asked)
        add_bar_button(w, hushed(command_widget(m->commands, DO_LEAVE)), _("Leave"), false);
}

/* It is lit while the two are connected. */
static void paint_lamp(widgets *w, const widget *self)
{
    if (self->on)
        draw_disc(&w->list, rect_centre(self->box), 5, w->theme->win);
    else
        draw_ring(&w->list, rect_centre(self->box), 4.5F, 1.5F, w->theme->dim);
}

void add_live_bar(widgets *w, const model *m, const chat_view *chat)
{
    const live_game *l = session_live(m->session);
    tri_buffer line = {0};
    bool is_wrong = describe_live(l, &line);
    IN_COLUMN (w, .padding = {{8, 4}})
        IN_WRAP (w, .role = ROLE_STATUS, .align = ALIGN_RIGHT, .ground = w->theme->panel,
                 .edge = is_wrong ? w->theme->trouble : 0, .corner = 12, .gap = 6,
                 .padding = {{8, 4}}) {
            IN_ROW (w, .gap = 6, .size.x = 200, .grow = 1) {
                if (l->meeting.code && l->meeting.state == MEETING_WAITING &&
                    l->meeting.relay == RELAY_READY && !is_cramped(w, m))
                    add_qr_code(w, l->meeting.code, _("The invitation as a QR code"));
                else
                    add_widget(w, (widget){.on = l->meeting.state == MEETING_TOGETHER,
                                           .paint = paint_lamp,
                                           .least.x = 16});
                add_text(w, body_text(w), tri_buffer_text(&line))->is_hushed =
                    tells_only_the_turn(l);
            }
            IN_WRAP (w, .align = ALIGN_RIGHT, .gap = 6)
                add_buttons(w, m, chat);
        }
    tri_buffer_free(&line);
}
