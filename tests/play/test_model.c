/* Several windows on one data folder play, link, switch, rate, host and are killed at random. A
 * window stores only now and then, so their changes cross. What one has stored is never lost. */
#include "fixture.h"
#include "game_internal.h"
#include "game_link.h"
#include "result.h"

enum { WINDOWS = 3, STEPS = 500, SEEDS = 6, SIZE = 4, LONGEST = 40 };

/* That a game has these moves from its root, and at their end this text in its comment. */
typedef struct fact {
    uint64_t id;
    int moves[LONGEST], count;
    char comment[16];
    bool ends_rated_game;
    int window; /* that has not stored it yet, or -1 */
} fact;

typedef struct world {
    char folder[16];
    fixture windows[WINDOWS];
    fact facts[2 * STEPS];
    int fact_count;
    uint64_t ids[3 * STEPS]; /* of every game that was ever on a board */
    int id_count;
    int catch_ups, links, hosted;
    tri_random random;
} world;

static void note(world *w, int window, const char *comment, bool ends_rated_game)
{
    const fixture *f = &w->windows[window];
    fact *known = &w->facts[w->fact_count++];
    const tri_node *end = tri_game_current(session_game(f->session));
    *known = (fact){game_id(f), .ends_rated_game = ends_rated_game, .window = window};
    snprintf(known->comment, sizeof known->comment, "%s", comment);
    for (const tri_node *node = end; node->parent; node = node->parent)
        known->count++;
    assert_true(known->count <= LONGEST);
    for (int i = known->count; end && i-- > 0; end = end->parent)
        known->moves[i] = end->move;
}

static void settle(world *w, int window, bool is_stored)
{
    int kept = 0;
    for (int i = 0; i < w->fact_count; i++) {
        fact known = w->facts[i];
        known.window = known.window == window && is_stored ? -1 : known.window;
        if (known.window != window)
            w->facts[kept++] = known;
    }
    w->fact_count = kept;
}

static void start_window(world *w, int window)
{
    start_options options = {.game = {TRI_KIND_TRI, SIZE}};
    assert_int_not_equal(start_with(&w->windows[window], w->folder, options).message_kind,
                         MESSAGE_TROUBLE);
}

/* Says yes to any question. */
static change act(world *w, int window, action what)
{
    fixture *f = &w->windows[window];
    bool was_rated = session_match(f->session)->is_rated;
    change c = session_apply(f->session, what, f->now += 1);
    w->catch_ups += strstr(c.message, "moved on") != NULL;
    if (c.question.title)
        c = session_apply(f->session, c.question.action, f->now);
    if (c.position == POSITION_REPLACED)
        settle(w, window, true);
    if (c.position == POSITION_MOVED)
        note(w, window, "", was_rated && session_match(f->session)->rated.colour);
    return c;
}

static int any_move(world *w, const tri_game *game)
{
    return tri_random_below(&w->random, tri_game_board(game)->move_count);
}

/* The other player's reply to the game of any window. */
static void paste_reply(world *w, int window)
{
    const fixture *from = &w->windows[tri_random_below(&w->random, WINDOWS)];
    tri_game *game = tri_game_copy(session_game(from->session));
    char *link = tri_game_play(game, any_move(w, game), NULL)
                     ? tri_link_write(game, game->link_id ? game->link_id : game_id(from), NULL)
                     : NULL;
    if (link && act(w, window, (action){ACT_OPEN_TEXT, .text = link}).needs_game)
        act(w, window, (action){ACT_TAKE_LINK});
    w->links += link != NULL;
    tri_game_free(game);
    free(link);
}

static void write_comment(world *w, int window, int number)
{
    char word[16];
    tri_buffer text = {0};
    tri_node *node = tri_game_current(session_game(w->windows[window].session));
    char *was = tri_copy_text(tri_node_comment(node));
    snprintf(word, sizeof word, "<%d>", number);
    tri_buffer_print(&text, "%s%s", was, word);
    change c = act(w, window, (action){ACT_COMMENT, .text = text.bytes, .was = was, .node = node});
    if (!c.failed && tri_game_current(session_game(w->windows[window].session)) == node)
        note(w, window, word, false);
    tri_buffer_free(&text);
    free(was);
}

static void take_step(world *w, int number)
{
    int window = tri_random_below(&w->random, WINDOWS);
    fixture *f = &w->windows[window];
    int choice = tri_random_below(&w->random, 40);
    terms t = {TRI_KIND_TRI, SIZE, .rated = choice == 0};
    t.seats[1] = tri_seat_of_level(t.rated);
    if (choice < 2) {
        act(w, window, (action){ACT_NEW_GAME, .setup = &t});
    } else if (choice < 3) {
        const live_setup here = {"127.0.0.1:0", "", TRI_BLACK};
        w->hosted += !act(w, window, (action){ACT_HOST, .live = &here}).failed;
    } else if (choice < 5) {
        session_free(f->session);
        settle(w, window, false);
        start_window(w, window);
    } else if (choice < 9) {
        act(w, window,
            (action){ACT_OPEN_GAME, .id = w->ids[tri_random_below(&w->random, w->id_count)]});
    } else if (choice < 12) {
        paste_reply(w, window);
    } else if (choice < 16) {
        write_comment(w, window, number);
    } else if (choice < 18) {
        act(w, window,
            (action){choice == 16 ? ACT_UNDO : ACT_PLAY, choice == 16 ? -1 : TRI_RESIGN});
    } else if (session_wait(f->session)) {
        act(w, window, (action){ACT_POLL});
    } else {
        act(w, window, (action){ACT_PLAY, any_move(w, session_game(f->session))});
    }
    w->ids[w->id_count++] = game_id(f);
    if (tri_random_below(&w->random, 3) > 0) {
        assert_int_not_equal(session_autosave(f->session).message_kind, MESSAGE_TROUBLE);
        settle(w, window, true);
    }
}

static void assert_holds(tri_store *store, const fact *known)
{
    tri_document document;
    assert_true(tri_store_load(store, known->id, &document, NULL));
    const tri_node *node = tri_game_root(document.match.game);
    for (int i = 0; i < known->count; i++) {
        for (node = node->first_child; node && node->move != known->moves[i];)
            node = node->next_sibling;
        assert_non_null(node);
    }
    assert_mentions(tri_node_comment(node), known->comment);
    assert_true(!known->ends_rated_game || document.match.rated.colour);
    tri_document_clear(&document);
}

/* Returns how many rated games there were. */
static int assert_nothing_is_lost_or_doubled(const world *w)
{
    tri_store store;
    rating_history history;
    assert_true(tri_store_open(&store, w->folder, NULL));
    for (int i = 0; i < w->fact_count; i++)
        assert_holds(&store, &w->facts[i]);
    assert_true(tri_store_ratings(&store, FIRST_PERSON, TRI_KIND_TRI, &history, NULL));
    tri_game_list list = tri_store_list(&store);
    int rated = 0;
    for (const tri_summary *game = list.games; game < list.games + list.count; game++) {
        int shown = 0;
        int counted = 0;
        for (int i = 0; i < w->id_count; i++)
            shown += w->ids[i] == game->id;
        for (int i = 0; i < history.count; i++) {
            const rated_game *line = &history.games[i];
            rating_history before = {history.games, i};
            counted += line->id == game->id &&
                       line->rating == rating_after(&before, game->rated.strength, game->rated.won);
        }
        assert_true(shown > 0 && !game->is_damaged);
        assert_int_equal(counted, game->rated.colour != TRI_EMPTY);
        rated += counted;
    }
    assert_int_equal(history.count, rated);
    tri_game_list_free(&list);
    free(history.games);
    return rated;
}

static void every_game_is_there_once_with_all_that_was_stored_of_it(void **state)
{
    (void)state;
    static world w;
    int counts[4] = {0};
    for (int seed = 0; seed < SEEDS; seed++) {
        w = (world){.random = {(uint64_t)seed}};
        snprintf(w.folder, sizeof w.folder, "seed %d", seed);
        for (int window = 0; window < WINDOWS; window++) {
            start_window(&w, window);
            w.ids[w.id_count++] = game_id(&w.windows[window]);
        }
        for (int step = 0; step < STEPS; step++)
            take_step(&w, step);
        for (int window = 0; window < WINDOWS; window++)
            quit(&w.windows[window]);
        counts[0] += assert_nothing_is_lost_or_doubled(&w);
        counts[1] += w.catch_ups;
        counts[2] += w.links;
        counts[3] += w.hosted;
    }
    for (int i = 0; i < TRI_COUNT(counts); i++)
        assert_true(counts[i] >= 2 * SEEDS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_game_is_there_once_with_all_that_was_stored_of_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
