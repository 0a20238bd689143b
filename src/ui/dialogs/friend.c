/* The ways to play somebody who is not at this desktop. */
#include "dialog.h"
#include "dialog_list.h"
#include "live/live.h"
#include "panels/live_bar.h"

static void add_way(widgets *w, widget way, const char *name, const char *explanation)
{
    way.name = name;
    way.tip = NULL;
    IN_COLUMN (w, .gap = 4) {
        add_button(w, way);
        add_text(w, small_text(w), explanation);
    }
}

static widget hosting(const model *m, int how)
{
    if (is_stranded(&session_live(m->session)->meeting))
        return hosting_afresh(how);
    return (widget){.request = {TO_NEW_DIALOG, {DIALOG_HOST, how}},
                    .refusal = session_refusal(m->session, (action){ACT_HOST})};
}

static void build(dialog *d, widgets *w, const model *m)
{
    bool has_live_games = !session_refusal(m->session, (action){ACT_JOIN});
    widget by_links = command_widget(m->commands, DO_COPY_LINK);
    by_links.request.ends_dialog = true;
    open_dialog(d, w, 460, _("Play a friend"));
    if (has_live_games)
        add_way(w, hosting(m, THROUGH_RELAY), _("Live, through a relay"),
                _("Send one invitation, and play at once, wherever the two of you are."));
    if (has_live_games && !w->host->traits.is_page)
        add_way(w, hosting(m, DIRECTLY), _("Live, on this network"),
                _("Two computers in one home, office or VPN, with no server between them."));
    add_way(w, by_links, _("By links, at leisure"),
            _("Copies this game as a link. Your friend opens it, moves, and sends one back."));
    open_footer(d, w);
    if (has_live_games)
        add_dialog_button(w, (widget){.name = _("Join a game"),
                                      .request = {TO_NEW_DIALOG, {DIALOG_JOIN}},
                                      .tip = _("Take up an invitation")});
    close_dialog(w, NULL);
}

const dialog_kind friend_dialog = {sizeof(dialog), .build = build};
