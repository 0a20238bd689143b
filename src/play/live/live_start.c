/* How a live game comes about: by hosting, by joining, or from its file. Its game reaches the board
 * with the next poll. */
#include "session_state.h"

#include "memory_or_exit.h"
#include "node.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NO_LIVE_GAMES _("This build of Tri has no live games")

static waker waker_of(const session *s)
{
    return (waker){s->env.wake, s->env.context};
}

bool is_invitation_of(const live_game *l, const invitation *what)
{
    return is_live(l) && memcmp(l->meeting.file.invitation.secret, what->secret, SECRET_BYTES) == 0;
}

static action take_meeting(session *s, const meeting *next)
{
    const live_game *l = s->live;
    if (is_live(l))
        live_end(s, l->is_on_board && !match_is_shared(&s->document.match) ? live_parting(l)
                                                                           : END_LEAVING);
    s->live->meeting = *next;
    meeting_flush(&s->live->meeting, NULL);
    return (action){ACT_POLL};
}

/* --- Hosting */

bool can_play_on(const tri_game *game)
{
    const tri_node *node = tri_game_current(game);
    return !is_shown_over(game) && tri_game_stones_to_place(game) == 0 &&
           (node->parent || tri_node_is_set_up(node));
}

static bool open_match(const session *s, peer *p, const live_setup *setup, tri_error *error)
{
    match fresh = {0};
    terms like = terms_of(&s->document.match, false);
    like.places_freely = false;
    bool plays_on = setup->plays_on && can_play_on(s->base.game);
    bool opened =
        (plays_on || match_begin(&fresh, &like, error)) &&
        peer_open(p, plays_on ? s->base.game : fresh.game, like.clock, setup->colour, error);
    match_clear(&fresh);
    return opened;
}

/* A page that could not join is left out of the invitation, unless it was asked for just now. */
static bool choose_relay(invitation *what, const live_setup *setup, const char *last_page,
                         tri_error *error)
{
    if (tri_span_length(tri_span_trim(tri_span_of(setup->place))) == 0)
        return TRI_FAIL(error, _("Choose a relay, or type its address"));
    if (!read_relay(setup->place, what, error))
        return false;
    bool has_page =
        read_page(setup->page ? setup->page : last_page, what, error) &&
        (!*what->page ||
         page_can_reach(what, tri_span_starts(tri_span_of(what->page), "https:"), error));
    if (!has_page)
        *what->page = '\0';
    return has_page || !setup->page;
}

/* The site's own relay is not kept, so that the site can change it. */
static void remember_places(tri_settings *settings, const match_file *f, const live_setup *setup)
{
    if (f->listens.port > 0)
        settings->live_port = f->listens.port;
    if (setup->is_relayed)
        snprintf(settings->live_relay, sizeof settings->live_relay, "%s",
                 strcmp(setup->place, site_relay()) == 0 ? "" : setup->place);
    if (setup->page)
        snprintf(settings->live_page, sizeof settings->live_page, "%s", f->invitation.page);
}

/* An address that is not this computer's is a router's, which forwards the port to any of ours. */
static bool choose_places(const session *s, match_file *f, const live_setup *setup,
                          tri_error *error)
{
    if (setup->is_relayed)
        return choose_relay(&f->invitation, setup, s->env.settings->live_page, error);
    endpoint *given = &f->invitation.host;
    if (!read_endpoint(setup->place, given, error))
        return false;
    bool is_any = !*given->address || strcmp(given->address, "0.0.0.0") == 0;
    f->listens = *given;
    if (is_any || strcmp(given->address, "::") == 0)
        guess_own_address(given->address);
    if (is_any || (setup->may_be_forwarded && !is_own_address(f->listens.address)))
        snprintf(f->listens.address, ADDRESS_SIZE, strchr(given->address, ':') ? "::" : "0.0.0.0");
    return true;
}

/* Once another match is hosted at its port or relay, nobody comes back to one that is over. */
static void remove_finished(const match_file *like)
{
    int *ids = must_have(match_file_find(like));
    meeting older;
    for (const int *id = ids; *id; id++)
        if (meeting_resume(&older, like->folder, *id, NULL))
            meeting_close(&older, peer_is_finished(older.peer) ? END_LEAVING : END_PAUSING, 0);
    free(ids);
}

const char *host_refusal(const session *s, action act)
{
    (void)act;
    return !s->env.has_network        ? NO_LIVE_GAMES
           : s->live->meeting.channel ? _("Leave this live game first")
                                      : NULL;
}

action host_game(session *s, action act, change *c)
{
    tri_error error;
    meeting next = {0};
    match_file file = {1 + (int)(tri_store_new_id(&s->store) % LARGEST_MATCH_ID), HOST,
                       .folder = s->env.folder};
    if (!choose_places(s, &file, act.live, &error) ||
        !remember_name(s->live, act.live->name, &error) || !meeting_create(&next, file, &error) ||
        !open_match(s, next.peer, act.live, &error) ||
        !meeting_connect(&next, waker_of(s), &error)) {
        meeting_close(&next, END_LEAVING, 0);
        change_fail(c, error.message);
        return NO_ACTION;
    }
    remove_finished(&next.file);
    remember_places(s->env.settings, &file, act.live);
    return take_meeting(s, &next);
}

/* Whether the stored match began as one that is hosted now would. */
static bool begins_alike(const session *s, const peer *stored, const live_setup *setup)
{
    peer *fresh = must_have(peer_new(HOST));
    bool same =
        open_match(s, fresh, setup, NULL) && peer_entry_count(fresh) <= peer_entry_count(stored);
    for (int i = 0; same && i < peer_entry_count(fresh); i++)
        same = same_request(peer_entry(fresh, i), peer_entry(stored, i));
    peer_free(fresh);
    return same;
}

/* A match is known by its first game, since a rematch may have other terms. */
static bool is_asked_for(const session *s, const peer *stored, const start_options *start,
                         const live_setup *setup)
{
    terms first;
    const tri_game_options *game = &start->game;
    if (start->file)
        return begins_alike(s, stored, setup);
    return read_terms(peer_entry(stored, 0)->text, &first, &(tri_colour){TRI_BLACK}, NULL) &&
           (!(game->kind_given || game->size_given || start->handicap > 0) ||
            (first.kind == game->kind && first.size == game->size &&
             first.handicap == start->handicap)) &&
           (!start->clock_given || (first.clock.main == start->clock.main &&
                                    first.clock.increment == start->clock.increment)) &&
           (!game->style_given ||
            (first.style == TRI_STYLE_DIAMOND) == (game->style == TRI_STYLE_DIAMOND)) &&
           (!game->swap || first.swap);
}

static void host_as_asked(session *s, const start_options *start, change *c)
{
    live_setup setup = {start->host, .colour = TRI_BLACK, .plays_on = start->file != NULL,
                        .is_relayed = strstr(start->host, "://") != NULL};
    match_file file = {.self = HOST, .folder = s->env.folder};
    meeting stored = {0};
    int *ids = choose_places(s, &file, &setup, NULL) ? must_have(match_file_find(&file)) : NULL;
    for (const int *id = ids; id && *id && !stored.peer; id++)
        if (meeting_resume(&stored, file.folder, *id, NULL) &&
            !is_asked_for(s, stored.peer, start, &setup))
            meeting_close(&stored, END_PAUSING, 0);
    free(ids);
    if (!stored.peer) {
        host_game(s, (action){ACT_HOST, .live = &setup}, c);
        return;
    }
    /* The invitation keeps an address that the player has corrected, unless a new one is given. */
    if (strcmp(file.listens.address, stored.file.listens.address) != 0) {
        memcpy(stored.file.listens.address, file.listens.address, ADDRESS_SIZE);
        memcpy(stored.file.invitation.host.address, file.invitation.host.address, ADDRESS_SIZE);
        stored.saved = -1;
    }
    take_meeting(s, &stored);
    reconnect(s, NO_ACTION, c);
}

/* --- Joining */

void offer_to_join(session *s, const char *text, change *c)
{
    tri_error error;
    invitation found;
    if (!s->env.has_network) {
        change_fail(c, _("That is an invitation, and this build of Tri has no live games"));
    } else if (read_invitation(text, &found, &error)) {
        tri_buffer_free(&s->live->pasted);
        tri_buffer_add(&s->live->pasted, write_invitation(&found).text);
        c->invitation = tri_buffer_text(&s->live->pasted);
    } else {
        change_fail(c, error.message);
    }
}

/* A guest who has left and joins again goes on in the same one of My games, because the match's
 * number follows from the invitation. The host has all of a match whose file cannot be read. */
static bool meet_as_guest(meeting *m, match_file file, tri_error *error)
{
    int *ids = must_have(match_file_find(&file));
    file.id = *ids ? *ids
                   : 1 + (int)(tri_hash(TRI_HASH_START, file.invitation.secret, SECRET_BYTES) %
                               LARGEST_MATCH_ID);
    free(ids);
    if (meeting_resume(m, file.folder, file.id, error)) {
        m->file.invitation = file.invitation;
        return true;
    }
    return !*error->message && match_file_exists(&file)
               ? TRI_FAIL(error, _("This live game is open in another window"))
               : meeting_create(m, file, error);
}

const char *join_refusal(const session *s, action act)
{
    (void)act;
    return s->env.has_network ? NULL : NO_LIVE_GAMES;
}

action join_game(session *s, action act, change *c)
{
    tri_error error;
    live_game *l = s->live;
    meeting next = {0};
    match_file file = {.self = GUEST, .folder = s->env.folder};
    bool sound = read_invitation(act.live->place, &file.invitation, &error) &&
                 remember_name(l, act.live->name, &error);
    if (sound && is_invitation_of(l, &file.invitation)) {
        if (l->meeting.file.self == HOST) {
            change_fail(c, _("This is your own invitation: send it to the other player"));
            return NO_ACTION;
        }
        /* The host's address may have changed. */
        l->meeting.file.invitation = file.invitation;
        return l->meeting.state == MEETING_TOGETHER ? (action){ACT_POLL} : reconnect(s, act, c);
    }
    if (sound && meet_as_guest(&next, file, &error) && meeting_connect(&next, waker_of(s), &error))
        return take_meeting(s, &next);
    meeting_close(&next, END_PAUSING, 0);
    change_fail(c, error.message);
    return NO_ACTION;
}

/* --- Coming back */

const char *reconnect_refusal(const session *s, action act)
{
    (void)act;
    const meeting *m = &s->live->meeting;
    if (!is_live(s->live) || (m->state == MEETING_LEFT && m->file.self == GUEST))
        return _("There is no live game");
    return m->channel ? _("Tri is connected, or trying") : NULL;
}

action reconnect(session *s, action act, change *c)
{
    (void)act;
    tri_error error;
    live_game *l = s->live;
    if (l->meeting.state == MEETING_ANOTHER_GAME) {
        tri_document_untie(&s->document);
        s->base.unsaved = true;
        l->is_on_board = false;
        l->shown = l->told = 0;
    }
    if (!meeting_connect(&l->meeting, waker_of(s), &error))
        change_fail(c, error.message);
    return (action){ACT_POLL};
}

bool live_resume(session *s, change *c)
{
    tri_error error = {""};
    meeting next;
    match_file file = {s->document.live, .folder = s->env.folder};
    if (!file.id || is_live(s->live))
        return false;
    if (s->env.has_network && meeting_resume(&next, file.folder, file.id, &error)) {
        take_meeting(s, &next);
        /* A phone may load a page again unasked, and the player's choice still stands. */
        if (is_reloaded_with(&next.file.invitation))
            reconnect(s, NO_ACTION, c);
        else
            c->next = (action){ACT_RECONNECT};
        return true;
    }
    bool is_in_other_window = s->env.has_network && !*error.message && match_file_exists(&file);
    if (!is_in_other_window) {
        tri_document_untie(&s->document);
        s->base.unsaved = true;
    }
    if (*error.message) {
        tri_set_error(&error, _("The live game could not be resumed. %s"), error.message);
        change_warn(c, error.message);
    }
    return false;
}

void live_start(session *s, const start_options *start, change *c)
{
    /* A guest is not invited to another game than the one that was asked for. */
    if (start->host && !c->failed)
        host_as_asked(s, start, c);
    else if (start->join)
        join_game(s, (action){ACT_JOIN, .live = &(live_setup){start->join}}, c);
    else
        live_resume(s, c);
}
