#include "relayed.h"

#include "node.h"

#include <unistd.h>

meeting sides[2];

static const char *folder_of(party who)
{
    return who == HOST ? "host" : "guest";
}

int enter_relay(void **state)
{
    int result = enter_scratch(state);
    start_broker();
    return result;
}

int leave_relay(void **state)
{
    meeting_close(&sides[GUEST], END_PAUSING, 0);
    meeting_close(&sides[HOST], END_PAUSING, 0);
    kill_broker();
    return leave_scratch(state);
}

void serve(meeting *all, int count)
{
    for (meeting *m = all; m < all + count; m++)
        if (m->peer) {
            meeting_poll(m, tri_clock());
            assert_true(meeting_flush(m, NULL));
        }
    usleep(2000);
}

void host_at(meeting *m, int id, const char *relay)
{
    match_file file = {id, HOST, .folder = folder_of(HOST)};
    tri_game *game = make_game(TRI_KIND_TRI, 5, TRI_STYLE_HEX);
    assert_true(read_relay(relay, &file.invitation, NULL) && meeting_create(m, file, NULL));
    assert_true(peer_open(m->peer, game, (tri_time_control){3600, 0}, TRI_BLACK, NULL));
    assert_true(meeting_connect(m, (waker){0}, NULL));
    tri_game_free(game);
}

void join_with(meeting *m, int id, const invitation *what)
{
    match_file file = {id, GUEST, .folder = folder_of(GUEST)};
    assert_true(read_invitation(write_invitation(what).text, &file.invitation, NULL));
    assert_true(meeting_create(m, file, NULL) && meeting_connect(m, (waker){0}, NULL));
}

void meet_at(broker_door door)
{
    host_at(&sides[HOST], 1, broker_address(door));
    join_with(&sides[GUEST], 1, &sides[HOST].file.invitation);
    SERVE_UNTIL(sides[HOST].state == MEETING_TOGETHER && sides[GUEST].state == MEETING_TOGETHER);
}

void come_back(party who)
{
    assert_true(meeting_resume(&sides[who], folder_of(who), 1, NULL));
    assert_true(meeting_connect(&sides[who], (waker){0}, NULL));
}

int count_moves(const meeting *m)
{
    const agreement *t = peer_agreement(m->peer);
    int count = 0;
    for (const tri_node *node = t ? tri_game_current(t->match.game) : NULL; node;
         node = node->parent)
        count += tri_node_move(node) != TRI_NO_MOVE;
    return count;
}

bool play_next(meeting *m)
{
    const agreement *t = peer_agreement(m->peer);
    if (!t || match_is_over(&t->match) || party_to_move(t) != m->file.self)
        return false;
    const char *moves = EXAMPLE_GAME;
    char name[8];
    for (int i = 0; i <= count_moves(m); i++)
        assert_true(next_name(&moves, name, sizeof name));
    assert_true(peer_do(m->peer, VERB_MOVE, name, tri_clock(), NULL) && meeting_flush(m, NULL));
    return true;
}

void play_up_to(int count)
{
    for (int made = count_moves(&sides[HOST]); made <= count; made++) {
        SERVE_UNTIL(count_moves(&sides[HOST]) >= made && count_moves(&sides[GUEST]) >= made);
        if (made < count && count_moves(&sides[made % 2]) == made)
            assert_true(play_next(&sides[made % 2]));
    }
}

void finish_game(void)
{
    tri_buffer logs[2] = {{0}};
    play_up_to(WHOLE_GAME);
    SERVE_UNTIL(peer_is_finished(sides[GUEST].peer));
    for (int i = 0; i < 2; i++) {
        assert_int_equal(agreement_winner(peer_agreement(sides[i].peer)), TRI_BLACK);
        peer_write(sides[i].peer, &logs[i]);
    }
    assert_string_equal(logs[HOST].bytes, logs[GUEST].bytes);
    tri_buffer_free(&logs[HOST]);
    tri_buffer_free(&logs[GUEST]);
}
