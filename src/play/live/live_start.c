#include "live_start.h"

#include "describe.h"
#include "memory_or_exit.h"
#include "node.h"

#include <stdio.h>
#include <string.h>

static waker waker_of(const live_game *l)
{
    return (waker){l->modes->env->wake, l->modes->env->context};
}

static match_file new_file(const live_game *l, party self)
{
    environment *env = l->modes->env;
    return (match_file){1 + tri_random_below(&env->random, LARGEST_MATCH_ID), self,
                        .folder = env->folder};
}

static void take_meeting(live_game *l, const meeting *next, change *c)
{
    if (is_live(l))
        live_leave(l, c);
    l->meeting = *next;
    live_show(l, c);
    live_flush(l, c);
}

bool remember_name(live_game *l, const char *typed, tri_error *error)
{
    tri_buffer name = {0};
    char *remembered = l->modes->env->settings->live_name;
    add_plain_line(&name, typed ? typed : remembered);
    bool fits = name.length <= LONGEST_NAME;
    if (fits)
        memcpy(remembered, tri_buffer_text(&name), name.length + 1);
    l->must_introduce = fits && (typed || name.length > 0);
    tri_buffer_free(&name);
    return fits || TRI_FAIL(error, _("That name is too long"));
}

/* The game on the board must not be lost to the one that comes. */
static bool keep_game(const live_game *l, tri_error *error)
{
    const match *m = l->modes->match;
    return m->document.live || tri_store_add_recent(m->store, &m->document, error) ||
           tri_document_is_in_file(&m->document) ||
           TRI_FAIL(error, _("The game on the board cannot be kept: start a new one first. %s"),
                    error->message);
}

bool can_play_on(const match *m)
{
    const tri_game *game = m->mode.game;
    const tri_node *node = tri_game_current(game);
    return shown_winner(game) == TRI_EMPTY && tri_game_stones_to_place(game) == 0 &&
           (node->parent || tri_node_is_set_up(node));
}

static bool open_table(const live_game *l, peer *p, const live_setup *setup, tri_error *error)
{
    const match *m = l->modes->match;
    game_setup like = setup_of_match(m, false);
    like.places_freely = false;
    tri_game *fresh = setup->plays_on && can_play_on(m) ? NULL : make_game_of(&like);
    bool opened = peer_open(p, fresh ? fresh : m->mode.game, like.clock, setup->colour, error);
    tri_game_free(fresh);
    return opened;
}

/* An address that is not this computer's is a router's, which forwards the port to any of ours. */
static bool choose_places(match_file *f, const live_setup *setup, tri_error *error)
{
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

void live_host(live_game *l, const live_setup *setup, change *c)
{
    tri_error error;
    meeting next = {0};
    match_file file = new_file(l, HOST);
    if (!choose_places(&file, setup, &error) || !remember_name(l, setup->name, &error) ||
        !keep_game(l, &error) || !meeting_create(&next, file, &error) ||
        !open_table(l, next.peer, setup, &error) || !meeting_connect(&next, waker_of(l), &error)) {
        meeting_close(&next, true, 0);
        change_fail(c, error.message);
        return;
    }
    /* Whoever has the invitation of an older match at this port can no longer reach it. */
    match_file older = {match_file_find(&next.file), .folder = file.folder};
    if (older.id)
        match_file_remove(&older);
    if (file.listens.port > 0)
        l->modes->env->settings->live_port = file.listens.port;
    take_meeting(l, &next, c);
}

void live_join(live_game *l, const live_setup *setup, change *c)
{
    tri_error error;
    meeting next = {0};
    match_file file = new_file(l, GUEST);
    if (!read_invitation(setup->place, &file.invitation, &error) ||
        !remember_name(l, setup->name, &error) || !keep_game(l, &error)) {
        change_fail(c, error.message);
        return;
    }
    if (is_invitation_of(l, &file.invitation)) {
        if (l->meeting.file.self == HOST) {
            change_fail(c, _("This is your own invitation: send it to the other player"));
            return;
        }
        /* The host's address may have changed. */
        l->meeting.file.invitation = file.invitation;
        if (l->meeting.state != MEETING_TOGETHER)
            live_connect(l, c);
        return;
    }
    /* The host has all of a match whose file cannot be read. */
    int stored = match_file_find(&file);
    bool made = (stored && meeting_resume(&next, file.folder, stored, NULL)) ||
                meeting_create(&next, file, &error);
    next.file.invitation = file.invitation;
    if (made && meeting_connect(&next, waker_of(l), &error)) {
        take_meeting(l, &next, c);
        return;
    }
    meeting_close(&next, false, 0);
    change_fail(c, error.message);
}

void live_connect(live_game *l, change *c)
{
    tri_error error;
    match *m = l->modes->match;
    if (l->meeting.state == MEETING_ANOTHER_GAME) {
        untie(&m->document);
        m->is_live = m->mode.is_unaided = l->is_on_board = false;
        l->shown = l->told = 0;
    }
    if (!meeting_connect(&l->meeting, waker_of(l), &error))
        change_fail(c, error.message);
}

void live_resume(live_game *l, change *c)
{
    tri_error error = {""};
    tri_document *document = &l->modes->match->document;
    meeting next;
    if (offers_live_games(l) && document->live &&
        meeting_resume(&next, l->modes->env->folder, document->live, &error)) {
        take_meeting(l, &next, c);
        c->next = (action){ACT_RECONNECT};
        return;
    }
    untie(document);
    if (!*error.message)
        return;
    tri_set_error(&error, _("The live game could not be resumed. %s"), error.message);
    change_warn(c, error.message);
}

static bool has_terms_of(const table *t, const match *m)
{
    game_setup asked = setup_of_match(m, false);
    const opening *o = &t->opening;
    return o->kind == asked.kind && o->size == asked.size && o->handicap == asked.handicap &&
           o->clock.main == asked.clock.main && o->clock.increment == asked.clock.increment &&
           o->swap == asked.swap;
}

static void host_as_asked(live_game *l, const start_options *start, change *c)
{
    live_setup setup = {start->host, .colour = TRI_BLACK, .plays_on = start->file != NULL};
    match_file file = new_file(l, HOST);
    meeting stored = {0};
    bool asks_for_game = start->file || start->game.kind_given || start->game.size_given ||
                         start->clock_given || start->handicap > 0;
    int id = choose_places(&file, &setup, NULL) ? match_file_find(&file) : 0;
    if (!id || !meeting_resume(&stored, file.folder, id, NULL) ||
        (asks_for_game && (peer_is_finished(stored.peer) ||
                           !has_terms_of(peer_table(stored.peer), l->modes->match)))) {
        meeting_close(&stored, false, 0);
        live_host(l, &setup, c);
        return;
    }
    /* The invitation keeps an address that the player has corrected, unless a new one is given. */
    if (strcmp(file.listens.address, stored.file.listens.address) != 0) {
        memcpy(stored.file.listens.address, file.listens.address, ADDRESS_SIZE);
        memcpy(stored.file.invitation.host.address, file.invitation.host.address, ADDRESS_SIZE);
        stored.saved = -1;
    }
    take_meeting(l, &stored, c);
    live_connect(l, c);
}

void live_start(live_game *l, const start_options *start, change *c)
{
    /* A guest is not invited to another game than the one that was asked for. */
    if (start->host && !c->failed)
        host_as_asked(l, start, c);
    else if (start->join)
        live_join(l, &(live_setup){start->join}, c);
    else
        live_resume(l, c);
}
