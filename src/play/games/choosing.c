/* Choosing another game: a new one, one that the player brings, or one of My games. */
#include "session_state.h"

#include "describe.h"
#include "files.h"
#include "game_internal.h"
#include "memory_or_exit.h"
#include "modes/puzzle/puzzles.h"
#include "overlap.h"
#include "records.h"
#include "result.h"
#include "set_up.h"
#include "study/style.h"

#include <stdlib.h>
#include <string.h>

/* With the game on the board as it is now. */
static tri_game_list list_games(session *s, change *c)
{
    store_all(s, &(tri_error){""}, c);
    return tri_store_list(&s->store);
}

static uint64_t unfinished_rated_game(session *s, uint64_t person, change *c)
{
    uint64_t id = 0;
    tri_game_list list = list_games(s, c);
    for (int i = list.count; i-- > 0;)
        id = list.games[i].is_rated && list.games[i].person == person && !*list.games[i].result
                 ? list.games[i].id
                 : id;
    tri_game_list_free(&list);
    return id;
}

action new_game(session *s, action act, change *c)
{
    tri_error error;
    tri_document next = {0};
    uint64_t at_stake =
        act.setup->rated && !act.confirmed ? unfinished_rated_game(s, act.setup->person, c) : 0;
    if (at_stake) {
        change_ask(c, _("Resign the rated game?"), _("Resign"),
                   (action){ACT_RESIGN_RATED, (int)act.setup->kind, .id = at_stake}, "%s",
                   _("You have a rated game that is not over. To start another you must resign it, "
                     "and it counts as lost. To finish it, open it in My games."));
    } else if (match_begin(&next.match, act.setup, &error)) {
        note_names(s, act.setup, c);
        if (act.value)
            s->env.settings->swap_rule = act.setup->swap ? TRI_SWAP_ON : TRI_SWAP_OFF;
        remember_style(s->env.settings, next.match.game);
        replace_game(s, next, c);
    } else {
        change_fail(c, error.message);
    }
    return NO_ACTION;
}

/* In its stored copy, which the board catches up with if it shows that game. */
static bool resign(session *s, uint64_t id, change *c)
{
    tri_error error;
    tri_document document;
    store_all(s, &error, c);
    bool done = tri_store_load(&s->store, id, &document, &error);
    if (done && document.match.is_rated) {
        tri_game *game = document.match.game;
        tri_colour own = is_humans_seat(game, TRI_BLACK) ? TRI_BLACK : TRI_WHITE;
        tri_game_go_to(game, tri_game_last_step(game));
        done = match_apply(&document.match, &(match_event){MATCH_MOVE, own, TRI_RESIGN}, &error) &&
               tri_store_save(&s->store, &document, NULL, NULL, &error);
    }
    tri_document_clear(&document);
    /* That was no other window. */
    if (catch_up(s, NULL, c))
        change_say(c, "%s", "");
    if (!done)
        change_fail(c, error.message);
    return done;
}

action resign_rated(session *s, action act, change *c)
{
    tri_error error;
    rating_history history;
    if (!resign(s, act.id, c))
        return NO_ACTION;
    const char *name = s->env.settings->person;
    if (!tri_store_ratings(&s->store, tri_person_id(name), (tri_kind)act.value, &history, &error))
        change_warn(c, error.message);
    terms next = rated_terms(&history, (tri_kind)act.value, s->env.settings);
    free(history.games);
    return new_game(s, (action){ACT_NEW_GAME, .confirmed = true, .setup = &next}, c);
}

action play_on(session *s, action act, change *c)
{
    const tri_game *shown = s->shown->game;
    tri_game *game = copy_position(shown, stones_of(shown), (tri_colour)act.value);
    terms old = terms_of(&s->document.match, false);
    old.names[0] = old.names[1] = "";
    seat_players(game, &old);
    bool is_kept = !tri_document_is_untouched(&s->document);
    if (replace_game(s, (tri_document){{game}}, c))
        change_say(c, is_kept ? _("A new game starts here. The one before is in My games")
                              : _("A new game starts here"));
    return NO_ACTION;
}

action open_stored(session *s, action act, change *c)
{
    tri_error error;
    tri_document next;
    if (act.id == s->document.id)
        return (action){s->shown == &s->base ? ACT_NONE : ACT_ENTER, 0, MODE_GAME};
    if (tri_store_load(&s->store, act.id, &next, &error))
        replace_game(s, next, c);
    else
        change_fail(c, error.message);
    return NO_ACTION;
}

/* The one of My games that came from this very file and has only grown since, at the file's last
 * move; or none. */
static tri_document game_of_file(session *s, const tri_game_list *list, const tri_document *opened)
{
    const tri_game_file *file = &opened->file;
    for (const tri_summary *game = list->games; file->path && game < list->games + list->count;
         game++) {
        tri_document stored;
        if (game->is_rated || game->is_live || strcmp(game->file, tri_path_name(file->path)) != 0 ||
            !tri_store_load(&s->store, game->id, &stored, NULL))
            continue;
        tri_overlap shared = tri_find_overlap(stored.match.game, opened->match.game);
        if (stored.file.path && strcmp(stored.file.path, file->path) == 0 &&
            stored.file.fingerprint == file->fingerprint && stored.file.index == file->index &&
            shared.node && !shared.rest && !opened->match.game->initial) {
            tri_game_go_to(stored.match.game, shared.node);
            return stored;
        }
        tri_document_clear(&stored);
    }
    return (tri_document){0};
}

/* If My games has exactly that record, or that file's game with later changes, it is that one. */
static void open_record(session *s, tri_document next, bool is_other_reading, change *c)
{
    tri_game *game = next.match.game;
    uint64_t digest = tri_game_digest(game);
    tri_game_list list = list_games(s, c);
    const tri_summary *same = list.games;
    while (same < list.games + list.count &&
           (same->digest != digest || same->is_rated || same->is_live))
        same++;
    tri_document stored = is_other_reading || same < list.games + list.count
                              ? (tri_document){0}
                              : game_of_file(s, &list, &next);
    if (stored.match.game) {
        tri_game_list_free(&list);
        tri_document_clear(&next);
        change_say(c, _("This game has changes that are not saved in its file"));
        replace_game(s, stored, c);
        return;
    }
    if (same < list.games + list.count && tri_store_load(&s->store, same->id, &stored, NULL)) {
        next.id = stored.id;
        next.time = stored.time;
        next.stored = stored.stored;
        next.stamp = stored.stamp;
        next.digest = stored.digest;
        next.ended = stored.ended;
        next.match.rated = stored.match.rated;
        next.match.person = stored.match.person;
        next.match.series = stored.match.series;
        next.match.is_exchanged = stored.match.is_exchanged;
        next.match.is_apart = stored.match.is_apart;
        next.match.was_played = stored.match.was_played;
        if (!next.file.path)
            next.file = tri_game_file_copy(&stored.file);
        stored.stored = NULL;
    } else {
        next.id = tri_store_new_id(&s->store);
    }
    game->link_id = stored.match.game ? stored.match.game->link_id : 0;
    next.match.is_study = true;
    tri_document_clear(&stored);
    tri_game_list_free(&list);
    replace_game(s, next, c);
}

static action take_in_export(session *s, const tri_collection *games, change *c)
{
    tri_error error;
    tri_intake intake;
    store_all(s, &error, c);
    bool whole = tri_store_import(&s->store, games, &intake, &error);
    catch_up(s, NULL, c);
    s->standing.basis = 0;
    if (whole && intake.added + intake.known == 1)
        return open_stored(s, (action){ACT_OPEN_GAME, .id = intake.last_id}, c);
    tri_buffer news = {0};
    tri_buffer_print(
        &news, P_("%d game was added to My games", "%d games were added to My games", intake.added),
        intake.added);
    if (intake.known > 0) {
        tri_buffer_next_sentence(&news);
        tri_buffer_print(&news, P_("%d was there already", "%d were there already", intake.known),
                         intake.known);
    }
    if (!whole) {
        tri_buffer_next_sentence(&news);
        tri_buffer_print(&news, _("Others could not be taken in. %s"), error.message);
        change_warn(c, tri_buffer_text(&news));
    }
    change_say(c, "%s", tri_buffer_text(&news));
    tri_buffer_free(&news);
    return NO_ACTION;
}

action open_brought(session *s, action act, change *c)
{
    if ((act.kind == ACT_OPEN_TEXT || act.kind == ACT_OPEN_FILE) && is_invitation(act.text)) {
        offer_to_join(s, act.text, c);
        return NO_ACTION;
    }
    brought found = open_games(&s->opener, s->shown->game, act, c);
    if (found.problems) {
        s->env.problems = found.problems;
        return (action){ACT_ENTER, BROUGHT_THEME, MODE_PUZZLE};
    }
    action next = found.exported ? take_in_export(s, found.exported, c) : NO_ACTION;
    tri_collection_free(found.exported);
    tri_game *game = found.game;
    /* Other programs' records name no style. */
    if (game && !tri_game_rules(game)->has_twins && tri_game_style(game) == TRI_STYLE_HEX)
        tri_game_set_style(game, style_for_new_game(s->env.settings, game->kind), NULL);
    tri_document opened = {{game}, .file = found.file};
    if (game && found.is_link)
        open_link(s, opened, c);
    else if (game)
        open_record(s, opened, act.kind == ACT_OPEN_AGAIN || act.kind == ACT_OPEN_OFFER, c);
    return next;
}

/* Its file holds the secret and the chat, which go with the match's latest game. */
static void forget_live_match(const session *s, const tri_document *document)
{
    meeting stored;
    if (document->live && meeting_resume(&stored, s->env.folder, document->live, NULL))
        meeting_close(&stored,
                      peer_agreement(stored.peer)->match.round == document->match.round
                          ? END_LEAVING
                          : END_PAUSING,
                      0);
}

action delete_game(session *s, action act, change *c)
{
    tri_error error;
    tri_document document;
    store_all(s, &error, c);
    tri_store_load(&s->store, act.id, &document, NULL);
    const match *m = &document.match;
    if (!act.confirmed) {
        char which[256] = "";
        if (m->game)
            tri_format(which, sizeof which, "%s – %s · %s\n",
                       tri_quote_of(tri_span_of(name_in_sentence(m->game, TRI_BLACK))).text,
                       tri_quote_of(tri_span_of(name_in_sentence(m->game, TRI_WHITE))).text,
                       tri_date_of(document.time).text);
        change_ask(c, _("Delete this game?"), _("Delete"), act, "%s%s", which,
                   m->is_rated ? _("It is rated and not over, so it counts as lost. Undo cannot "
                                   "bring it back.")
                   : match_is_shared(m)
                       ? _("This also ends the live game. Undo cannot bring it back.")
                       : _("Its moves and comments go, and Undo cannot bring them back. A file "
                           "that you have saved it in stays."));
    } else if (!m->is_rated || resign(s, act.id, c)) {
        if (act.id == s->document.id) {
            terms like = terms_of(&s->document.match, false);
            tri_document next = {0};
            /* No game begins that the player has not begun. */
            like.handicap = 0;
            if (like.seats[0].player != TRI_HUMAN)
                like = (terms){like.kind, like.size, like.style, like.swap, {"", ""}};
            must_have(match_begin(&next.match, &like, NULL) ? s : NULL);
            if (s->live->is_on_board)
                live_end(s, END_LEAVING);
            replace_game(s, next, c);
        }
        forget_live_match(s, &document);
        if (!tri_store_delete(&s->store, act.id, &error))
            change_fail(c, error.message);
    }
    tri_document_clear(&document);
    s->standing.basis = 0;
    return NO_ACTION;
}

action save_game(session *s, action act, change *c)
{
    tri_error error;
    if (s->shown == &s->base)
        save_in_file(&s->document.file, s->base.game, act, c);
    else
        save_text(act.text, s->shown->kind->record(s->shown, &error), &error, c);
    return NO_ACTION;
}

action export_games(session *s, action act, change *c)
{
    tri_error error;
    tri_error remark;
    store_all(s, &error, c);
    if (!tri_store_export(&s->store, act.text, &remark, &error))
        change_fail(c, error.message);
    else if (*remark.message)
        change_warn(c, remark.message);
    else
        change_say(c, _("Saved %s"), tri_path_as_known(act.text));
    return NO_ACTION;
}
