/* Joining a live game. It may open with an invitation, as the request's text. */
#include "dialog.h"
#include "live/live.h"

typedef struct form {
    dialog dialog;
    live_setup setup;
    field invitation, name;
} form;

static void open_form(dialog *d, const model *m, request r, change *c)
{
    (void)c;
    form *f = (form *)d;
    field_set(&f->invitation, r.action.text ? r.action.text : "");
    field_set(&f->name, m->settings->live_name);
    d->first_field = r.action.text ? &f->name : &f->invitation;
}

static request respond(dialog *d, const model *m, action act)
{
    (void)m;
    form *f = (form *)d;
    f->setup = (live_setup){tri_buffer_text(&f->invitation.text), tri_buffer_text(&f->name.text)};
    return act.kind == DIALOG_ACCEPT ? dialog_result((action){ACT_JOIN, .live = &f->setup})
                                     : NO_REQUEST;
}

static void explain(const form *f, const model *m, tri_buffer *text)
{
    invitation found;
    const live_game *l = session_live(m->session);
    if (!read_invitation(tri_buffer_text(&f->invitation.text), &found, NULL)) {
        tri_buffer_add(text, _("Paste the invitation that the host has sent you."));
        return;
    }
    tri_buffer_print(text,
                     is_live(l) && !is_invitation_of(l, &found)
                         ? _("Join connects to %s, and leaves the live game that you are in.")
                     : is_relayed(&found)
                         ? _("Join connects to the relay %s, which then learns your address, but "
                             "cannot read the game. The game on the board stays in My games.")
                         : _("Join connects to %s, which then learns your address and this name. "
                             "The game on the board stays in My games."),
                     write_relay(&found).text);
}

static void build(dialog *d, widgets *w, const model *m)
{
    form *f = (form *)d;
    tri_buffer text = {0};
    explain(f, m, &text);
    open_dialog(d, w, 600, _("Join a live game"));
    add_field_item(w, &f->invitation, _("Invitation"), "tri://…");
    add_field_item(w, &f->name, _("Your name"), _("Name"));
    add_text(w, small_text(w), tri_buffer_text(&text))->size.x = 560;
    tri_buffer_free(&text);
    end_dialog(d, w, _("Join"));
}

static void close_form(dialog *d)
{
    tri_buffer_free(&((form *)d)->invitation.text);
    tri_buffer_free(&((form *)d)->name.text);
}

const dialog_kind join_dialog = {sizeof(form), open_form,           build,
                                 respond,      .close = close_form, .accepts = true};
