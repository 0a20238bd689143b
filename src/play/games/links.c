/* What a link does to My games. A tri: link names its game. One that does not is known only by its
 * exact moves, and different games often begin alike. */
#include "session_state.h"

#include "describe.h"
#include "game_internal.h"
#include "memory_or_exit.h"
#include "overlap.h"
#include "result.h"

#include <string.h>

/* From this many turns on, the same moves are taken for the same game. */
enum { TELLING_TURNS = 6 };

typedef struct step_name {
    char text[96];
} step_name;

static step_name name_of(const tri_game *game, const tri_node *node)
{
    step_name name;
    describe_node(game, node, name.text, sizeof name.text);
    return name;
}

static void announce_last_step(const tri_game *game, int added, change *c)
{
    const tri_node *last = game->current;
    tri_colour mover = tri_node_colour(last);
    if (added > 1)
        change_say(c,
                   /* TRANSLATORS: The last is the name of a point. */
                   P_("The link adds %d step to this game, up to move %d: %s",
                      "The link adds %d steps to this game, up to move %d: %s", added),
                   added, game->state.turns, name_of(game, last).text);
    else if (last->move >= 0)
        change_say(c,
                   mover == TRI_BLACK ? _("The link continues this game: Black has played %s")
                                      : _("The link continues this game: White has played %s"),
                   name_of(game, last).text);
    else if (last->move == TRI_SWAP)
        change_say(c, mover == TRI_BLACK ? _("The link continues this game: Black has swapped")
                                         : _("The link continues this game: White has swapped"));
    else if (last->move == TRI_RESIGN)
        change_say(c, mover == TRI_BLACK ? _("The link ends this game: Black has resigned")
                                         : _("The link ends this game: White has resigned"));
    else
        change_say(c, _("The link continues this game with: %s"), name_of(game, last).text);
}

static void announce_departure(const tri_game *game, const tri_node *theirs, const tri_node *ours,
                               change *c)
{
    int number = 1;
    for (const tri_node *node = theirs->parent; node; node = node->parent)
        number += tri_node_is_turn(node);
    tri_error text;
    tri_set_error(&text,
                  /* TRANSLATORS: Each %s is a point's name. */
                  _("The link departs from this game at move %d: it has %s where the game had %s. "
                    "Both lines are kept"),
                  number, name_of(game, theirs).text, name_of(game, ours).text);
    change_warn(c, text.message);
}

/* Where the way to a node leaves the main line, or NULL. */
static const tri_node *first_step_aside(const tri_node *node)
{
    const tri_node *aside = NULL;
    for (; node->parent; node = node->parent)
        aside = node == node->parent->first_child ? aside : node;
    return aside;
}

static void add_rest(tri_game *game, tri_game *link, tri_overlap m, change *c)
{
    tri_error error;
    const tri_node *ours = m.node->first_child;
    /* A HexWorld link shows the rule only by a swap. */
    bool swap_rule = m.steps == 0 && !tri_game_rules(game)->foreign_links
                         ? link->swap_rule
                         : game->swap_rule || (link->swap_rule && m.line_steps > 1);
    if (!tri_graft_line(game, link, m, &error)) {
        change_fail(c, error.message);
        return;
    }
    game->swap_rule = swap_rule;
    c->position = POSITION_MOVED;
    if (ours)
        announce_departure(game, m.rest, ours, c);
    else
        announce_last_step(game, m.line_steps - m.steps, c);
}

static bool is_at_or_after(const tri_node *node, const tri_node *earlier)
{
    while (node && node != earlier)
        node = node->parent;
    return node != NULL;
}

/* A link never takes the board back, where a move would be made twice; unless it marks a place. */
static void show_known_line(tri_game *game, tri_game *link, tri_overlap m, change *c)
{
    const tri_node *aside = first_step_aside(m.node);
    if (aside)
        announce_departure(game, aside, aside->parent->first_child, c);
    else if (m.goes_on)
        change_say(c,
                   _("The link is an older one of this game: it ends at move %d. The later moves "
                     "are kept"),
                   m.turns);
    else
        change_say(c, _("The link has no new move: this game is already at move %d"), m.turns);
    if (aside && !*tri_sgf_result(game))
        tri_game_promote(game, m.node);
    if (link->initial && link->initial->first_child) {
        tri_game_delete(link, link->initial->first_child);
        tri_game_go_to(game, tri_find_overlap(game, link).node);
    } else if (!is_at_or_after(game->current, m.node)) {
        tri_game_go_to(game, aside || !m.goes_on ? m.node : tri_game_last_step(game));
    }
    c->position = POSITION_JUMPED;
}

/* Takes over the document, unless it is the one on the board. */
static void continue_game(session *s, tri_document *document, tri_game *link, change *c)
{
    tri_game *game = document->match.game;
    tri_overlap m = tri_find_overlap(game, link);
    if (m.rest)
        add_rest(game, link, m, c);
    else
        show_known_line(game, link, m, c);
    c->reveal_move = tri_game_last_move(game);
    c->has_linked = true;
    document->match.is_apart |= m.rest != NULL;
    document->match.was_played |= m.rest != NULL;
    game->link_id = game->link_id ? game->link_id : link->link_id;
    if (document == &s->document) {
        s->base.unsaved = c->edited = true;
        if (s->shown != &s->base)
            enter_mode(s, (action){ACT_ENTER, 0, MODE_GAME}, c);
        return;
    }
    if (!tri_document_is_untouched(&s->document)) {
        tri_buffer news = {0};
        tri_buffer_add(&news, c->message);
        tri_buffer_next_sentence(&news);
        tri_buffer_add(&news, _("This is another game than the one that was on the board"));
        tri_format(c->message, sizeof c->message, "%s", tri_buffer_text(&news));
        tri_buffer_free(&news);
    }
    c->position = POSITION_KEPT;
    replace_game(s, *document, c);
}

/* The document on the board, or else `loaded`, which the caller clears. NULL if the link cannot be
 * of that game: nobody else moves for a player whose rating is at stake, or who is connected. */
static tri_document *game_for_link(session *s, uint64_t id, const tri_game *link,
                                   tri_document *loaded)
{
    *loaded = (tri_document){0};
    tri_document *document = id == s->document.id ? &s->document : loaded;
    if (document == loaded && !tri_store_load(&s->store, id, loaded, NULL))
        return NULL;
    return !match_forbids(&document->match, NEEDS_OWN_RECORD) &&
                   tri_find_overlap(document->match.game, link).node
               ? document
               : NULL;
}

static bool try_to_continue(session *s, uint64_t id, tri_game *link, change *c)
{
    tri_document loaded;
    tri_document *document = game_for_link(s, id, link, &loaded);
    if (document)
        continue_game(s, document, link, c);
    if (document != &loaded)
        tri_document_clear(&loaded);
    return document != NULL;
}

/* An empty board for two people who have been named lends them to the link. */
static void lend_names(const tri_document *board, tri_game *link)
{
    const tri_game *game = board->match.game;
    if (!tri_document_is_untouched(board) || game->kind != link->kind || game->size != link->size ||
        !is_humans_seat(game, TRI_BLACK) || !is_humans_seat(game, TRI_WHITE))
        return;
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++)
        tri_game_set_player(link, colour, tri_game_player(game, colour), NULL);
}

static void open_as_new_game(session *s, tri_document link, change *c)
{
    tri_game *game = link.match.game;
    link.match.is_study = *tri_sgf_result(game);
    link.match.is_apart = true;
    bool is_free = game->link_id && game->link_id != s->document.id &&
                   !tri_store_has(&s->store, game->link_id);
    link.id = is_free ? game->link_id : tri_store_new_id(&s->store);
    lend_names(&s->document, game);
    if (c->message_kind == MESSAGE_NONE && tri_game_last_move(game) >= 0 && !link.match.is_study)
        change_say(c,
                   tri_game_turn(game) == TRI_BLACK
                       ? _("The link's last move is %s. Play Black's, and send your own link back: "
                           "Menu, File, Copy link")
                       : _("The link's last move is %s. Play White's, and send your own link back: "
                           "Menu, File, Copy link"),
                   tri_game_move_name(game, tri_game_last_move(game)));
    c->reveal_move = tri_game_last_move(game);
    c->has_linked = true;
    replace_game(s, link, c);
}

static void add_candidate(session *s, uint64_t id)
{
    s->candidates =
        make_room(s->candidates, &s->candidate_capacity, s->candidate_count + 1, sizeof id);
    s->candidates[s->candidate_count++] = id;
}

/* Gathers the games whose moves the link repeats and may add to, or else those that it stops short
 * of. Returns the turns that the last of them shares with it. */
static int find_candidates(session *s, const tri_game_list *list, const tri_game *link, bool longer)
{
    int turns = 0;
    tri_buffer line = {0};
    tri_add_main_line(&line, link);
    for (const tri_summary *game = list->games; game < list->games + list->count; game++) {
        size_t length = strlen(game->moves);
        if ((link->link_id && game->link_id) || game->kind != link->kind ||
            game->size != link->size || (length > line.length) != longer ||
            strncmp(game->moves, tri_buffer_text(&line), longer ? line.length : length) != 0 ||
            (longer && *game->result && link->state.turns < TELLING_TURNS))
            continue;
        tri_document loaded;
        const tri_document *document = game_for_link(s, game->id, link, &loaded);
        tri_overlap m = document ? tri_find_overlap(document->match.game, link) : (tri_overlap){0};
        if (m.steps > 0 && !(m.rest && m.goes_on)) {
            add_candidate(s, game->id);
            turns = m.turns;
        }
        tri_document_clear(&loaded);
    }
    tri_buffer_free(&line);
    return turns;
}

static bool continue_by_identity(session *s, const tri_game_list *list, tri_game *link, change *c)
{
    uint64_t id = link->link_id;
    if (!id)
        return false;
    if ((s->document.id == id || s->base.game->link_id == id) &&
        try_to_continue(s, s->document.id, link, c))
        return true;
    for (const tri_summary *game = list->games; game < list->games + list->count; game++)
        if ((game->id == id || game->link_id == id) && try_to_continue(s, game->id, link, c))
            return true;
    for (const tri_summary *game = list->games; game < list->games + list->count; game++)
        if (game->link_id == id && (game->is_rated || game->is_live) && !*game->result) {
            change_refuse(c, _("The link is of one of your rated or live games, which no link "
                               "continues. That game is in My games"));
            return true;
        }
    return false;
}

void open_link(session *s, tri_document link, change *c)
{
    tri_game *game = link.match.game;
    *s->link_warning = '\0';
    store_all(s, &(tri_error){""}, c);
    tri_game_list list = tri_store_list(&s->store);
    tri_game_file_clear(&link.file);
    tri_document_clear(&s->link);
    s->link = link;
    s->candidate_count = 0;
    if (continue_by_identity(s, &list, game, c)) {
        tri_document_clear(&s->link);
    } else {
        int turns = find_candidates(s, &list, game, false);
        if (s->candidate_count == 0)
            turns = find_candidates(s, &list, game, true);
        c->needs_game =
            s->candidate_count > 1 || (s->candidate_count == 1 && turns < TELLING_TURNS);
        if (!c->needs_game)
            take_link(s, (action){ACT_TAKE_LINK, .id = s->candidate_count ? *s->candidates : 0}, c);
        else if (c->message_kind == MESSAGE_TROUBLE)
            tri_format(s->link_warning, sizeof s->link_warning, "%s", c->message);
    }
    tri_game_list_free(&list);
}

action take_link(session *s, action act, change *c)
{
    tri_document link = s->link;
    s->link = (tri_document){0};
    s->candidate_count = 0;
    if (link.match.game && !(act.id && try_to_continue(s, act.id, link.match.game, c)))
        open_as_new_game(s, link, c);
    else
        tri_document_clear(&link);
    if (*s->link_warning) {
        /* As trouble, the result stays in the message. */
        c->message_kind = c->message_kind == MESSAGE_NONE ? MESSAGE_NONE : MESSAGE_TROUBLE;
        change_warn(c, s->link_warning);
    }
    *s->link_warning = '\0';
    return NO_ACTION;
}
