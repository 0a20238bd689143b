/* Meetings through a real mosquitto on loopback. */
#include "relayed.h"
#include "transport.h"

#include <math.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

static void close_both(void)
{
    meeting_close(&sides[GUEST], END_LEAVING, 0);
    meeting_close(&sides[HOST], END_LEAVING, 0);
}

static void a_whole_game_goes_over_each_scheme(void **state)
{
    (void)state;
    for (broker_door door = DOOR_MQTT; door <= DOOR_WSS; door++) {
        meet_at(door);
        finish_game();
        close_both();
    }
}

static void a_goodbye_arrives_over_each_scheme(void **state)
{
    (void)state;
    for (broker_door door = DOOR_MQTT; door <= DOOR_WSS; door++) {
        meet_at(door);
        meeting_close(&sides[GUEST], END_LEAVING, 0);
        SERVE_UNTIL(sides[HOST].state != MEETING_TOGETHER);
        assert_int_equal(sides[HOST].state, MEETING_LEFT);
        close_both();
    }
}

static void nothing_is_lost_to_faults_at_random_moments(void **state)
{
    (void)state;
    tri_random random = {30};
    meet_at(DOOR_WS);
    for (int fault = 0; fault < 6; fault++) {
        int count = 3 * fault + 1 + tri_random_below(&random, 2);
        play_up_to(count);
        assert_true(play_next(&sides[count % 2]));
        usleep((unsigned)tri_random_below(&random, 1000));
        if (fault % 3 == 2) {
            kill_broker();
            revive_broker();
        } else {
            meeting_close(&sides[fault % 3], END_PAUSING, tri_clock());
            come_back((party)(fault % 3));
        }
    }
    finish_game();
}

static void a_guest_that_comes_first_is_told_so_and_waits(void **state)
{
    (void)state;
    host_at(&sides[HOST], 1, broker_address(DOOR_MQTT));
    invitation what = sides[HOST].file.invitation;
    meeting_close(&sides[HOST], END_PAUSING, 0);
    join_with(&sides[GUEST], 1, &what);
    SERVE_UNTIL(sides[GUEST].state == MEETING_REFUSED);
    assert_int_equal(sides[GUEST].relay, RELAY_READY);
    come_back(HOST);
    play_up_to(2);
}

static void a_second_guest_gets_no_seat(void **state)
{
    (void)state;
    meeting second;
    meet_at(DOOR_MQTT);
    join_with(&second, 2, &sides[HOST].file.invitation);
    SERVE_UNTIL((serve(&second, 1), second.state == MEETING_SEAT_TAKEN));
    assert_null(peer_agreement(second.peer));
    meeting_close(&second, END_LEAVING, 0);
    play_up_to(2);
}

static void a_log_of_many_letters_arrives_whole(void **state)
{
    (void)state;
    char chat[LONGEST_CHAT + 1] = "";
    memset(chat, 'x', LONGEST_CHAT);
    host_at(&sides[HOST], 1, broker_address(DOOR_WSS));
    for (int i = 0; i < MOST_CHAT; i++)
        assert_true(peer_do(sides[HOST].peer, VERB_CHAT, chat, i, NULL));
    join_with(&sides[GUEST], 1, &sides[HOST].file.invitation);
    SERVE_UNTIL(sides[GUEST].state == MEETING_TOGETHER);
    assert_int_equal(peer_entry_count(sides[GUEST].peer), peer_entry_count(sides[HOST].peer));
}

static void a_game_can_be_called_off(void **state)
{
    (void)state;
    meet_at(DOOR_WS);
    play_up_to(2);
    assert_true(peer_do(sides[GUEST].peer, VERB_OFFER, "call-off", tri_clock(), NULL));
    SERVE_UNTIL(!peer_refusal(sides[HOST].peer, VERB_ACCEPT, ""));
    assert_true(peer_do(sides[HOST].peer, VERB_ACCEPT, "", tri_clock(), NULL));
    SERVE_UNTIL(peer_is_finished(sides[GUEST].peer));
    assert_int_equal(agreement_winner(peer_agreement(sides[GUEST].peer)), TRI_EMPTY);
}

static void either_side_can_claim_the_win_from_one_that_is_gone(void **state)
{
    (void)state;
    for (party who = HOST; who <= GUEST; who++) {
        meet_at(DOOR_WS);
        play_up_to(2);
        meeting_close(&sides[other_party(who)], END_PAUSING, tri_clock());
        SERVE_UNTIL(sides[who].is_alone);
        double later = tri_clock() + CLAIM_SECONDS;
        assert_true(meeting_time_to_claim(&sides[who], later) == 0);
        assert_true(peer_do(sides[who].peer, VERB_CLAIM, "", later, NULL));
        come_back(other_party(who));
        SERVE_UNTIL(peer_is_finished(sides[HOST].peer) && peer_is_finished(sides[GUEST].peer));
        assert_int_equal(agreement_winner(peer_agreement(sides[other_party(who)].peer)),
                         who == HOST ? TRI_BLACK : TRI_WHITE);
        close_both();
    }
}

static void nobody_can_claim_it_while_the_relay_is_gone(void **state)
{
    (void)state;
    meet_at(DOOR_MQTT);
    kill_broker();
    for (int i = 0; i < 2; i++) {
        SERVE_UNTIL(sides[i].state == MEETING_LOST && sides[i].relay == RELAY_REFUSED);
        assert_true(isinf(meeting_time_to_claim(&sides[i], tri_clock() + 2 * CLAIM_SECONDS)));
    }
}

/* It takes connections, and says nothing. */
static int listen_in_silence(int *port)
{
    struct sockaddr_in place = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    int held = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    assert_true(held >= 0 && bind(held, (struct sockaddr *)&place, sizeof place) == 0);
    assert_int_equal(listen(held, 8), 0);
    assert_int_equal(getsockname(held, (struct sockaddr *)&place, &(socklen_t){sizeof place}), 0);
    *port = ntohs(place.sin_port);
    return held;
}

static void each_failure_has_its_cause(void **state)
{
    (void)state;
    int silent_port;
    int silent = listen_in_silence(&silent_port);
    const struct {
        const char *start;
        int port;
        relay_state cause;
    } cases[] = {{"mqtt://127.0.0.1", broker_port(DOOR_COUNT), RELAY_REFUSED},
                 {"mqtt://127.0.0.1", broker_port(DOOR_MQTTS), RELAY_NOT_MQTT},
                 {"ws://127.0.0.1", broker_port(DOOR_MQTT), RELAY_NOT_WEBSOCKET},
                 {"wss://127.0.0.1", broker_port(DOOR_MQTT), RELAY_NOT_TLS},
                 {"wss://localhost", broker_port(DOOR_WSS), RELAY_WRONG_NAME},
                 {"mqtts://127.0.0.1", broker_port(DOOR_EXPIRED), RELAY_EXPIRED},
                 {"mqtt://127.0.0.1", broker_port(DOOR_LOCKED), RELAY_DENIED},
                 {"mqtt://127.0.0.1", broker_port(DOOR_MUTE), RELAY_MUTE},
                 {"mqtt://127.0.0.1", silent_port, RELAY_SILENT},
                 {"wss://127.0.0.1", silent_port, RELAY_SILENT}};
    meeting all[TRI_COUNT(cases)];
    for (int i = 0; i < TRI_COUNT(cases); i++) {
        char relay[64];
        snprintf(relay, sizeof relay, "%s:%d", cases[i].start, cases[i].port);
        host_at(&all[i], 1 + i, relay);
    }
    for (int i = 0; i < TRI_COUNT(cases); i++) {
        SERVE_UNTIL((serve(&all[i], 1), all[i].relay != RELAY_CALLING));
        assert_int_equal(all[i].relay, cases[i].cause);
        meeting_close(&all[i], END_LEAVING, 0);
    }
    close(silent);
}

static void a_certificate_from_an_unknown_authority_is_refused(void **state)
{
    (void)state;
    unsetenv("SSL_CERT_FILE");
    host_at(&sides[HOST], 1, broker_address(DOOR_WSS));
    SERVE_UNTIL(sides[HOST].relay != RELAY_CALLING);
    assert_int_equal(sides[HOST].relay, RELAY_UNTRUSTED);
}

static void calls_get_rarer_down_to_two_a_minute(void **state)
{
    (void)state;
    static mailbox mail;
    invitation what = {{""}};
    assert_true(make_secret(what.secret, NULL) && read_relay("mqtt://127.0.0.1", &what, NULL));
    transport *t = relay_transport(&what, false, &mail, NULL);
    assert_non_null(t);
    for (int failures = 0; failures < 9; failures++)
        assert_true(t->pause(failures + 2) > t->pause(failures));
    assert_in_range((int)t->pause(1000), 22, 38);
    t->close(t);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        relay_test(a_whole_game_goes_over_each_scheme),
        relay_test(a_goodbye_arrives_over_each_scheme),
        relay_test(nothing_is_lost_to_faults_at_random_moments),
        relay_test(a_guest_that_comes_first_is_told_so_and_waits),
        relay_test(a_second_guest_gets_no_seat),
        relay_test(a_log_of_many_letters_arrives_whole),
        relay_test(a_game_can_be_called_off),
        relay_test(either_side_can_claim_the_win_from_one_that_is_gone),
        relay_test(nobody_can_claim_it_while_the_relay_is_gone),
        relay_test(each_failure_has_its_cause),
        relay_test(a_certificate_from_an_unknown_authority_is_refused),
        cmocka_unit_test(calls_get_rarer_down_to_two_a_minute),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
