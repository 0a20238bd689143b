/* The game in progress and its stored copy: catching up with it, writing it, and giving the board
 * to another game. */
#include "session_state.h"

#include "game_internal.h"
#include "memory_or_exit.h"

#include <stdlib.h>

static void show_merge(session *s, tri_merged what, change *c)
{
    if (what.has_deleted || what.has_moved_on)
        c->deleted = tri_game_root(s->base.game);
    /* The window in which the game has moved on keeps the time now. */
    if (what.has_moved_on) {
        s->time = (timekeeper){0};
        s->document.match.is_started = s->document.match.is_paused = false;
    }
    if (s->shown != &s->base || !(what.has_deleted || what.has_moved_on))
        return;
    c->position = POSITION_JUMPED;
    c->reveal_move = tri_game_last_move(s->base.game);
    if (what.has_moved_on)
        change_say(c, _("This game has moved on in another window"));
}

/* Whoever deleted it has had a rated game counted as lost. */
static void notice_deletion(session *s, change *c)
{
    if (!s->document.stamp || tri_store_has(&s->store, s->document.id))
        return;
    s->document.stamp = 0;
    s->document.match.is_rated = false;
    change_say(c, _("This game was deleted in another window. A change here brings it back"));
}

bool catch_up(session *s, const tri_node *keep, change *c)
{
    notice_deletion(s, c);
    tri_merged what;
    uint64_t digest = s->document.digest;
    if (!tri_store_catch_up(&s->store, &s->document, keep, &what) || s->document.digest == digest)
        return false;
    show_merge(s, what, c);
    c->edited |= s->shown == &s->base;
    return c->position != POSITION_KEPT;
}

static bool count_rating(session *s, tri_error *error)
{
    rating_history history;
    bool counted = tri_store_ratings(&s->store, s->document.match.person,
                                     tri_game_kind(s->base.game), &history, error);
    for (int i = 0; i < history.count; i++)
        if (history.games[i].id == s->document.id) {
            s->ratings[0] = i > 0 ? history.games[i - 1].rating : FIRST_RATING;
            s->ratings[1] = history.games[i].rating;
        }
    free(history.games);
    s->rating_is_due = !counted;
    return counted;
}

static bool store_game(session *s, tri_error *error, change *c)
{
    tri_merged what;
    bool saved = tri_store_save(&s->store, &s->document, s->typing.node, &what, error);
    show_merge(s, what, c);
    if (!saved || !tri_store_set_current(&s->store, &s->document, error))
        return TRI_FAIL(error, _("The autosave failed. %s"), error->message);
    return !s->rating_is_due || count_rating(s, error);
}

static bool is_game_safe(session *s, tri_error *error, change *c)
{
    const tri_document *document = &s->document;
    return !(s->base.unsaved || s->base.autosave_failed) ||
           note_storing(&s->base, store_game(s, error, c), error, c) ||
           tri_document_is_untouched(document) ||
           (!document->match.rated.colour && tri_game_file_holds(&document->file, s->base.game));
}

static bool store_live_match(session *s, tri_error *error, change *c)
{
    bool stored = !is_live(s->live) || meeting_flush(&s->live->meeting, error);
    if (!stored)
        tri_set_error(error, _("The live game goes on, but will not outlast a restart. %s"),
                      error->message);
    if (!stored && !s->live_is_unstored)
        change_warn(c, error->message);
    s->live_is_unstored = !stored;
    return stored;
}

bool store_all(session *s, tri_error *error, change *c)
{
    bool is_safe = store_live_match(s, error, c);
    while (s->unstored_count > 0 &&
           tri_store_save(&s->store, &s->unstored[s->unstored_count - 1], NULL, NULL, error))
        tri_document_clear(&s->unstored[--s->unstored_count]);
    is_safe &= store_other_mode(s, error, c);
    return is_game_safe(s, error, c) && is_safe && s->unstored_count == 0;
}

/* With what is being typed into it. */
static bool store_before_leaving(session *s, tri_error *error, change *c)
{
    change quiet = no_change();
    if (s->typing.kind != ACT_NONE)
        annotate(s, s->typing, &quiet);
    s->typing = NO_ACTION;
    s->base.unsaved |= quiet.edited;
    bool is_safe = is_game_safe(s, error, &quiet);
    c->position = quiet.position ? quiet.position : c->position;
    c->deleted = quiet.deleted ? quiet.deleted : c->deleted;
    return is_safe;
}

static void take_board(session *s, tri_document next, change *c)
{
    tri_game *game = next.match.game;
    /* A flat game's sides are hard to follow on the globe. */
    if (s->base.game && !tri_game_rules(game)->has_twins && tri_game_rules(s->base.game)->has_twins)
        c->view = (int)(s->env.settings->view = TRI_VIEW_NORTH);
    s->base.autosave_failed = false;
    enter_mode(s, (action){ACT_ENTER, 0, MODE_GAME}, c);
    c->deleted = s->base.game ? tri_game_root(s->base.game) : NULL;
    c->edited = c->reset_globe = true;
    if (!next.id)
        next.id = tri_store_new_id(&s->store);
    tri_document_clear(&s->document);
    s->document = next;
    s->base.game = game;
    s->base.unsaved = true;
    s->time = (timekeeper){0};
    s->ratings[0] = s->ratings[1] = 0;
    s->rating_is_due = false;
}

void put_on_board(session *s, tri_document next, change *c)
{
    tri_error error;
    bool is_safe = !s->base.game || store_before_leaving(s, &error, c);
    tri_document old = s->document;
    if (!is_safe)
        s->document = (tri_document){0};
    take_board(s, next, c);
    if (is_safe)
        return;
    s->unstored = make_room(s->unstored, &s->unstored_capacity, s->unstored_count + 1, sizeof old);
    s->unstored[s->unstored_count++] = old;
    change_warn(c, error.message);
}

/* Whether somebody is playing or being waited for, and must be told that the player has left. */
static bool is_in_company(const session *s)
{
    return s->live->is_on_board && s->live->meeting.channel && match_is_shared(&s->document.match);
}

action replace_by_waiting(session *s, action act, change *c)
{
    (void)act;
    tri_document next = s->waiting;
    if (!next.match.game)
        return NO_ACTION;
    s->waiting = (tri_document){0};
    if (s->live->is_on_board)
        live_end(s, is_in_company(s) ? END_LEAVING : live_parting(s->live));
    if (s->base.game)
        store_before_leaving(s, &(tri_error){""}, c);
    take_board(s, next, c);
    return NO_ACTION;
}

bool replace_game(session *s, tri_document next, change *c)
{
    tri_error error;
    /* A game that begins here is known by its own identity in links too. */
    if (!next.id)
        next.id = next.match.game->link_id = tri_store_new_id(&s->store);
    if (next.match.series.goal && !next.match.series.id)
        next.match.series.id = next.id;
    tri_document_clear(&s->waiting);
    s->waiting = next;
    if (s->base.game && !store_before_leaving(s, &error, c))
        change_ask(c, _("Replace the game?"), _("Replace"), (action){ACT_REPLACE},
                   _("The game on the board cannot be kept in My games, so it would be lost. %s"),
                   error.message);
    else if (is_in_company(s))
        change_ask(c, _("Leave the live game?"), _("Leave"), (action){ACT_REPLACE},
                   _("Another game would take its place, and the other player is told that you "
                     "have left. The moves so far stay in My games."));
    else
        replace_by_waiting(s, NO_ACTION, c);
    return !s->waiting.match.game;
}
