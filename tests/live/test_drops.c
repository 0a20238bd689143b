/* Seeded matches in which the link drops, or a side is killed, at every step in turn. A step is one
 * act of a player, one save, one send, or the arrival of one line. */
#include "game_trees.h"
#include "peer.h"
#include "result.h"

#include <tri/sgf.h>

typedef enum mishap { DROP, KILL_HOST, KILL_GUEST, KILL_BOTH, MISHAPS } mishap;

typedef struct side {
    peer *peer;
    tri_buffer disk;
    int saved;       /* the revision on the disk */
    tri_buffer wire; /* on its way to this side */
    size_t arrived;
    tri_buffer done; /* what its player has done */
    size_t safe;     /* so much of that has been saved */
} side;

typedef struct world {
    side sides[2];
    bool is_connected;
    double now;
    tri_random random;
    void (*act)(struct world *w, party who);
} world;

static void save(side *s)
{
    if (!peer_agreement(s->peer) || s->saved == peer_revision(s->peer))
        return;
    tri_buffer_free(&s->disk);
    peer_write(s->peer, &s->disk);
    s->saved = peer_revision(s->peer);
    s->safe = s->done.length;
}

static void speak(world *w, party who)
{
    save(&w->sides[who]);
    peer_speak(w->sides[who].peer, &w->sides[other_party(who)].wire);
}

static bool take_line(const tri_buffer *text, size_t *at, char line[LONGEST_LINE + 1])
{
    size_t length = strcspn(tri_buffer_text(text) + *at, "\n");
    if (*at == text->length)
        return false;
    snprintf(line, LONGEST_LINE + 1, "%.*s", (int)length, text->bytes + *at);
    *at += length + 1;
    return true;
}

static bool deliver(world *w, party who)
{
    side *s = &w->sides[who];
    char line[LONGEST_LINE + 1];
    tri_error error = {""};
    if (!take_line(&s->wire, &s->arrived, line))
        return false;
    if (peer_hear(s->peer, line, w->now, &error) != HEARD)
        fail_msg("\"%s\" was not taken: %s", line, error.message);
    return true;
}

static void set_link(world *w, bool up)
{
    w->is_connected = up;
    for (party who = HOST; who <= GUEST; who++) {
        side *s = &w->sides[who];
        (up ? peer_connect : peer_disconnect)(s->peer, w->now);
        tri_buffer_free(&s->wire);
        s->arrived = 0;
    }
}

static void kill_and_restart(side *s, party who)
{
    char line[LONGEST_LINE + 1];
    peer_free(s->peer);
    s->peer = peer_new(who);
    for (size_t at = 0; take_line(&s->disk, &at, line);)
        assert_true(peer_read(s->peer, line, NULL));
    s->saved = peer_revision(s->peer);
    if (s->done.length > 0)
        tri_buffer_cut(&s->done, s->safe);
}

static void try_to(world *w, party who, verb what, const char *text)
{
    if (peer_do(w->sides[who].peer, what, text, w->now, NULL))
        tri_buffer_print(&w->sides[who].done, "%d %s\n", what, text);
}

static void try_step(world *w)
{
    party who = tri_random_below(&w->random, 2) ? HOST : GUEST;
    int choice = tri_random_below(&w->random, 10);
    if (!w->is_connected && choice == 0)
        set_link(w, true);
    else if (choice < 3 && peer_agreement(w->sides[who].peer))
        w->act(w, who);
    else if (choice < 4)
        save(&w->sides[who]);
    else if (choice < 6)
        speak(w, who);
    else
        deliver(w, who);
}

static size_t progress(const world *w)
{
    size_t sum = w->is_connected;
    for (const side *s = w->sides; s < w->sides + 2; s++)
        sum += (size_t)(peer_revision(s->peer) + s->saved) + s->wire.length + s->arrived;
    return sum;
}

static void step(world *w)
{
    size_t before = progress(w);
    w->now += 0.5;
    peer_tick(w->sides[HOST].peer, w->now);
    for (int tries = 0; progress(w) == before; tries++) {
        assert_true(tries < 10000);
        try_step(w);
    }
}

static void settle(world *w)
{
    if (!w->is_connected)
        set_link(w, true);
    for (bool busy = true; busy;) {
        speak(w, HOST);
        speak(w, GUEST);
        busy = deliver(w, HOST);
        busy |= deliver(w, GUEST);
    }
}

static void assert_same_record(const tri_game *a, const tri_game *b)
{
    char *texts[] = {tri_sgf_write(a, NULL), tri_sgf_write(b, NULL)};
    assert_string_equal(texts[0], texts[1]);
    free(texts[0]);
    free(texts[1]);
}

/* Both have one log, and it holds all that each player did and saved: once, and in order. */
static void assert_agreement(world *w)
{
    const peer *host = w->sides[HOST].peer;
    assert_string_equal(w->sides[HOST].disk.bytes, w->sides[GUEST].disk.bytes);
    assert_int_equal(peer_waiting_count(w->sides[GUEST].peer), 0);
    assert_same_record(peer_agreement(host)->match.game,
                       peer_agreement(w->sides[GUEST].peer)->match.game);
    for (party who = HOST; who <= GUEST; who++) {
        tri_buffer logged = {0};
        for (int i = 0; i < peer_entry_count(host); i++) {
            const entry *e = peer_entry(host, i);
            if (e->who == who && (role_of(e->verb) == PLAYS || role_of(e->verb) == TALKS))
                tri_buffer_print(&logged, "%d %s\n", e->verb, e->text);
        }
        assert_string_equal(tri_buffer_text(&logged), tri_buffer_text(&w->sides[who].done));
        tri_buffer_free(&logged);
    }
}

static void begin(world *w, board_spec spec, tri_time_control clock)
{
    tri_game *game = make_game(spec.kind, spec.size, spec.style);
    tri_game_set_swap_rule(game, true);
    for (party who = HOST; who <= GUEST; who++)
        w->sides[who].peer = peer_new(who);
    assert_true(peer_open(w->sides[HOST].peer, game, clock, TRI_BLACK, NULL));
    tri_game_free(game);
    save(&w->sides[HOST]);
    set_link(w, true);
}

static void strike(world *w, mishap what)
{
    if (what == KILL_HOST || what == KILL_BOTH)
        kill_and_restart(&w->sides[HOST], HOST);
    if (what == KILL_GUEST || what == KILL_BOTH)
        kill_and_restart(&w->sides[GUEST], GUEST);
    set_link(w, false);
}

static void end(world *w)
{
    for (party who = HOST; who <= GUEST; who++) {
        peer_free(w->sides[who].peer);
        tri_buffer_free(&w->sides[who].disk);
        tri_buffer_free(&w->sides[who].wire);
        tri_buffer_free(&w->sides[who].done);
    }
}

/* --- One known game */

static void play_the_example(world *w, party who)
{
    const tri_game *game = peer_agreement(w->sides[who].peer)->match.game;
    const char *moves = EXAMPLE_GAME;
    char name[16];
    for (const tri_node *node = tri_game_root(game); node; node = tri_node_first_child(node))
        if (!next_name(&moves, name, sizeof name))
            return;
    try_to(w, who, VERB_MOVE, name);
}

static bool has_winner(const world *w)
{
    return agreement_winner(peer_agreement(w->sides[HOST].peer)) != TRI_EMPTY;
}

static void the_game_is_the_same_wherever_the_mishap_falls(void **state)
{
    (void)state;
    tri_game *expected = make_game(TRI_KIND_TRI, 5, TRI_STYLE_HEX);
    tri_game_set_swap_rule(expected, true);
    play_moves(expected, EXAMPLE_GAME);
    int at = 0;
    for (bool struck = true; struck; at++)
        for (mishap what = DROP; what < MISHAPS; what++) {
            world w = {.random = {1}, .act = play_the_example};
            begin(&w, (board_spec){TRI_KIND_TRI, 5, TRI_STYLE_HEX}, (tri_time_control){0});
            int steps = 0;
            for (; !has_winner(&w); steps++) {
                if (steps == at)
                    strike(&w, what);
                step(&w);
            }
            struck = steps > at;
            settle(&w);
            assert_agreement(&w);
            assert_same_record(peer_agreement(w.sides[GUEST].peer)->match.game, expected);
            end(&w);
        }
    assert_true(at > 21 * 3);
    tri_game_free(expected);
}

/* --- Matches with everything in them, much of which crosses on the way */

static void do_anything(world *w, party who)
{
    static const char *const offers[] = {"undo", "diamond", "mesh", "rematch exchange 6 1",
                                         "rematch keep 0 0 b2"};
    const agreement *t = peer_agreement(w->sides[who].peer);
    int choice = tri_random_below(&w->random, 16);
    int move = tri_random_below(&w->random, tri_board_move_count(tri_game_board(t->match.game)));
    char text[32];
    snprintf(text, sizeof text, "at %.2f", w->now);
    if (t->match.offers[colour_of_party(t, who) == TRI_BLACK].kind && choice < 10)
        try_to(w, who, choice < 8 ? VERB_ACCEPT : VERB_DECLINE, "");
    else if (match_is_over(&t->match))
        try_to(w, who, VERB_OFFER, offers[3 + choice % 2]);
    else if (choice < 10)
        try_to(w, who, VERB_MOVE, choice == 0 ? "swap" : tri_game_move_name(t->match.game, move));
    else if (choice < 14)
        try_to(w, who, VERB_OFFER, choice == 13 ? "call-off" : offers[choice % 3]);
    else
        try_to(w, who, choice == 14 ? VERB_CHAT : VERB_RESIGN, choice == 14 ? text : "");
}

static int count_crossings(const peer *host, int *flags)
{
    agreement replayed = {0};
    int count = 0;
    for (int i = 0; i < peer_entry_count(host); i++) {
        count += is_overtaken(&replayed, peer_entry(host, i));
        bool was_open = !replayed.has_started || !match_is_over(&replayed.match);
        assert_true(agreement_apply(&replayed, peer_entry(host, i), NULL));
        *flags += was_open && is_time_up(&replayed.match);
    }
    agreement_clear(&replayed);
    return count;
}

static void nothing_is_lost_or_doubled_in_any_match(void **state)
{
    (void)state;
    enum { SEEDS = 5, STEPS = 80 };
    int crossings = 0;
    int rematches = 0;
    int flags = 0;
    for (int run = 0; run < SEEDS * STEPS * MISHAPS; run++) {
        world w = {.random = {(uint64_t)(run / STEPS / MISHAPS)}, .act = do_anything};
        begin(&w, (board_spec){TRI_KIND_TRI, 3, TRI_STYLE_HEX}, (tri_time_control){8, 1});
        for (int steps = 0; steps < STEPS; steps++) {
            if (steps == run / MISHAPS % STEPS)
                strike(&w, (mishap)(run % MISHAPS));
            step(&w);
        }
        settle(&w);
        assert_agreement(&w);
        const agreement *t = peer_agreement(w.sides[HOST].peer);
        crossings += count_crossings(w.sides[HOST].peer, &flags);
        rematches += t->match.round;
        end(&w);
    }
    assert_true(crossings > 100 && rematches > 100 && flags > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_game_is_the_same_wherever_the_mishap_falls),
        cmocka_unit_test(nothing_is_lost_or_doubled_in_any_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
