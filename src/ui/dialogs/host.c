/* Hosting a live game on the board and terms of the game in progress, through a relay or
 * directly. */
#include "count.h"
#include "dialog.h"
#include "dialog_list.h"
#include "live/live.h"
#include "relay_form.h"
#include "rules.h"

#include <stdio.h>
#include <string.h>

enum { SET_COLOUR = DIALOG_CONTROL, TOGGLE_PLAYING_ON, CHOOSE_RELAY };

typedef struct form {
    dialog dialog;
    live_setup setup;
    field name, address, port;
    tri_buffer place;
    relay_form relay;
} form;

static void open_form(dialog *d, const model *m, request r, change *c)
{
    (void)c;
    form *f = (form *)d;
    char text[ADDRESS_SIZE];
    guess_own_address(text);
    field_set(&f->address, text);
    snprintf(text, sizeof text, "%d", m->settings->live_port);
    field_set(&f->port, text);
    field_set(&f->name, m->settings->live_name);
    const match *old = session_match(m->session);
    /* Stones that the player has placed are wanted, and the moves of an old game mostly not. */
    f->setup = (live_setup){.colour = TRI_BLACK,
                            .plays_on = tri_game_last_move(old->game) == TRI_NO_MOVE,
                            .may_be_forwarded = true,
                            .is_relayed = r.action.value == THROUGH_RELAY};
    relay_form_open(&f->relay, m);
    d->first_field = &f->name;
}

static void fill_place(form *f)
{
    tri_span address = tri_span_trim(tri_span_of(tri_buffer_text(&f->address.text)));
    tri_span port = tri_span_trim(tri_span_of(tri_buffer_text(&f->port.text)));
    const char *colon = memchr(address.start, ':', tri_span_length(address));
    bool is_ipv6 = colon && strchr(colon + 1, ':') && *address.start != '[';
    tri_buffer_free(&f->place);
    tri_buffer_print(&f->place,
                     is_ipv6                       ? "[%.*s]:%.*s"
                     : address.start < address.end ? "%.*s:%.*s"
                                                   : "%.*s%.*s",
                     (int)tri_span_length(address), address.start, (int)tri_span_length(port),
                     port.start);
    f->setup.place = tri_buffer_text(&f->place);
}

static request respond(dialog *d, const model *m, action act)
{
    (void)m;
    form *f = (form *)d;
    if (act.kind == SET_COLOUR)
        f->setup.colour = (tri_colour)act.value;
    f->setup.plays_on ^= act.kind == TOGGLE_PLAYING_ON;
    if (act.kind == CHOOSE_RELAY)
        relay_form_choose(&f->relay, act.value);
    if (act.kind != DIALOG_ACCEPT)
        return NO_REQUEST;
    if (f->setup.is_relayed)
        relay_form_fill(&f->relay, &f->setup);
    else
        fill_place(f);
    f->setup.name = tri_buffer_text(&f->name.text);
    return dialog_result((action){ACT_HOST, .live = &f->setup});
}

static void add_game_item(widgets *w, const match *old)
{
    terms like = terms_of(old, false);
    tri_buffer text = {0};
    tri_describe_board(like.kind, like.size, &text);
    if (like.swap)
        tri_buffer_print(&text, " · %s", C_("the rule", "Swap"));
    if (like.handicap > 0) {
        tri_buffer_add(&text, " · ");
        tri_buffer_print(&text, _("Handicap %d"), like.handicap);
    }
    tri_buffer_print(&text, " · %s",
                     like.clock.main > 0 ? tri_time_control_name(like.clock).text : _("No clock"));
    IN_ROW (w, .gap = 8) {
        add_text(w, body_text(w), tri_buffer_text(&text))->grow = 1;
        add_button(w, (widget){.name = _("New game"),
                               .request = {TO_NEW_DIALOG, {DIALOG_NEW_GAME}},
                               .tip = _("Choose the board and the clock there, and then host")});
    }
    tri_buffer_free(&text);
}

static void add_place(form *f, widgets *w)
{
    IN_WRAP (w, .gap = 8) {
        add_field_item(w, &f->address, _("Address"), _("By which your guest reaches you"));
        add_field_item(w, &f->port, _("Port"), _("Port"));
    }
    add_text(
        w, small_text(w),
        _("You get an invitation to pass on. Tri has filled in this computer's address, which "
          "works within your own network. Across the internet you need a VPN, and your address "
          "in it; or a router that forwards this port to you, and that router's address."));
}

static void build(dialog *d, widgets *w, const model *m)
{
    const char *const colours[] = {_("Black"), _("White")};
    static const int values[] = {TRI_BLACK, TRI_WHITE};
    form *f = (form *)d;
    const match *old = session_match(m->session);
    widget playing_on = control(TOGGLE_PLAYING_ON, 0, _("Play on from the position on the board"));
    playing_on.on = f->setup.plays_on;
    open_dialog(d, w, 540, _("Host a live game"));
    add_game_item(w, old);
    if (can_play_on(old->game))
        add_check_box(w, playing_on);
    open_item(w, _("Your name"));
    IN_ROW (w, .gap = 8) {
        add_field(w, &f->name, _("Your name"), _("Name"))->grow = 1;
        add_choices(w, REQUEST(TO_DIALOG, SET_COLOUR, (int)f->setup.colour), colours, values,
                    TRI_COUNT(colours));
    }
    close_widget(w);
    if (f->setup.is_relayed)
        add_relay_form(&f->relay, w, CHOOSE_RELAY);
    else
        add_place(f, w);
    end_dialog(d, w, C_("a verb", "Host"));
}

static void close_form(dialog *d)
{
    form *f = (form *)d;
    tri_buffer_free(&f->name.text);
    tri_buffer_free(&f->address.text);
    tri_buffer_free(&f->port.text);
    tri_buffer_free(&f->place);
    relay_form_free(&f->relay);
}

const dialog_kind host_dialog = {sizeof(form), open_form,           build,
                                 respond,      .close = close_form, .accepts = true};
