#include "relay_form.h"

#include "channel.h"
#include "count.h"

#include <string.h>

/* None is chosen unless the player presses it. */
static const char *const public_relays[] = {"wss://test.mosquitto.org:8081",
                                            "wss://broker.emqx.io:8084/mqtt",
                                            "wss://broker.hivemq.com:8884/mqtt"};

enum { OF_SITE = TRI_COUNT(public_relays) };

static const char *offered_relay(int value)
{
    return value == OF_SITE ? site_relay() : public_relays[value];
}

void relay_form_open(relay_form *f, const model *m)
{
    field_set(&f->relay, *m->settings->live_relay ? m->settings->live_relay : site_relay());
    field_set(&f->page, m->settings->live_page);
}

void relay_form_free(relay_form *f)
{
    tri_buffer_free(&f->relay.text);
    tri_buffer_free(&f->page.text);
}

void relay_form_choose(relay_form *f, int value)
{
    field_set(&f->relay, offered_relay(value));
}

/* A page could do nothing with an invitation to any other. */
static bool asks_for_page(const relay_form *f)
{
    invitation typed;
    return !f->own_page && read_relay(tri_buffer_text(&f->relay.text), &typed, NULL) &&
           is_websocket(typed.route);
}

static bool shuts_out_browsers(const relay_form *f)
{
    invitation typed;
    return !f->own_page && read_relay(tri_buffer_text(&f->relay.text), &typed, NULL) &&
           !is_websocket(typed.route);
}

static void add_offer(const relay_form *f, widgets *w, int kind, int value)
{
    invitation offered = {{""}};
    read_relay(offered_relay(value), &offered, NULL);
    widget item = control(kind, value,
                          value == OF_SITE ? _("This site's relay")
                                           : tree_text(w, "%s", offered.host.address));
    item.on = strcmp(tri_buffer_text(&f->relay.text), offered_relay(value)) == 0;
    add_button(w, item);
}

void add_relay_form(relay_form *f, widgets *w, int kind)
{
    f->own_page = w->host->traits.address;
    open_item(w, _("Relay"));
    IN_WRAP (w, .gap = 8) {
        add_field(w, &f->relay, _("Relay"), "wss://…")->grow = 1;
        if (*site_relay())
            add_offer(f, w, kind, OF_SITE);
    }
    if (shuts_out_browsers(f))
        add_text(w, body_text(w), _("A browser cannot join: it needs a relay at wss:// or ws://"));
    close_widget(w);
    add_text(w, small_text(w),
             _("Any MQTT broker will do. It learns both players' addresses, but cannot read or "
               "change the game. These public ones are third parties' services, and we have not "
               "tried them."));
    IN_WRAP (w, .gap = 6)
        for (int i = 0; i < TRI_COUNT(public_relays); i++)
            add_offer(f, w, kind, i);
    if (!asks_for_page(f))
        return;
    add_field_item(w, &f->page, _("Tri's web page, if you know one"), "https://…");
    add_text(w, small_text(w), _("With it the invitation is a link that opens in any browser."));
}

void relay_form_fill(const relay_form *f, live_setup *setup)
{
    setup->is_relayed = true;
    setup->place = tri_buffer_text(&f->relay.text);
    setup->page = asks_for_page(f) ? tri_buffer_text(&f->page.text) : f->own_page;
}
