/* Somebody else at the test's own broker reads and writes the two players' topics. */
#include "relay/letter.h"
#include "relayed.h"

#include <mosquitto.h>

enum { MOST_HEARD = 500 };

static struct mosquitto *stranger;
static struct mosquitto_message heard[MOST_HEARD];
static int heard_count, marks;
static bool is_subscribed, is_recording;

static void on_subscribe(struct mosquitto *client, void *context, int id, int count,
                         const int *granted)
{
    (void)client, (void)context, (void)id, (void)count, (void)granted;
    is_subscribed = true;
}

static void on_message(struct mosquitto *client, void *context,
                       const struct mosquitto_message *message)
{
    (void)client, (void)context;
    if (strcmp(message->topic, "mark") == 0)
        marks++;
    else if (is_recording && heard_count < MOST_HEARD)
        mosquitto_message_copy(&heard[heard_count++], message);
}

static void publish(const char *name, const void *bytes, int count)
{
    assert_int_equal(mosquitto_publish(stranger, NULL, name, count, bytes, 0, false), 0);
}

/* Until the broker has passed on all that came before. */
static void catch_up(void)
{
    int before = marks;
    publish("mark", "", 0);
    SERVE_UNTIL((mosquitto_loop(stranger, 0, 1), marks > before));
}

static void listen_to(const char *topics)
{
    is_subscribed = false;
    assert_int_equal(mosquitto_subscribe(stranger, NULL, topics, 0), 0);
    SERVE_UNTIL((mosquitto_loop(stranger, 0, 1), is_subscribed));
}

static int arrive(void **state)
{
    int result = enter_relay(state);
    mosquitto_lib_init();
    stranger = mosquitto_new(NULL, true, NULL);
    mosquitto_subscribe_callback_set(stranger, on_subscribe);
    mosquitto_message_callback_set(stranger, on_message);
    assert_int_equal(mosquitto_connect(stranger, "127.0.0.1", broker_port(DOOR_MQTT), 600), 0);
    listen_to("mark");
    is_recording = true;
    return result;
}

static int depart(void **state)
{
    mosquitto_destroy(stranger);
    while (heard_count > 0)
        mosquitto_message_free_contents(&heard[--heard_count]);
    return leave_relay(state);
}

static topic topic_of_side(party who)
{
    return topic_of(who, sides[HOST].file.invitation.secret);
}

static void a_listener_sees_neither_the_game_nor_the_secret(void **state)
{
    (void)state;
    listen_to("tri/#");
    meet_at(DOOR_MQTT);
    assert_true(peer_do(sides[GUEST].peer, VERB_CHAT, "between us", tri_clock(), NULL));
    finish_game();
    catch_up();
    const unsigned char *secret = sides[HOST].file.invitation.secret;
    secret_text written = write_secret(secret);
    const char *const words[] = {"between us", " move ", "tri-live", written.text};
    assert_true(heard_count > WHOLE_GAME);
    for (const struct mosquitto_message *m = heard; m < heard + heard_count; m++) {
        assert_null(strstr(m->topic, written.text));
        assert_null(memmem(m->payload, (size_t)m->payloadlen, secret, SECRET_BYTES));
        for (int i = 0; i < TRI_COUNT(words); i++)
            assert_null(memmem(m->payload, (size_t)m->payloadlen, words[i], strlen(words[i])));
    }
}

static int count_calls(void)
{
    int count = 0;
    letter l;
    for (const struct mosquitto_message *m = heard; m < heard + heard_count; m++)
        count += open_letter(m->payload, (size_t)m->payloadlen, HOST,
                             sides[HOST].file.invitation.secret, &l) &&
                 l.kind == LETTER_DATA && l.number == 0;
    return count;
}

static void letters_that_are_replayed_turned_round_or_altered_change_nothing(void **state)
{
    (void)state;
    listen_to("tri/#");
    meet_at(DOOR_MQTT);
    play_up_to(4);
    /* So that the end of a call is among them. */
    meeting_close(&sides[GUEST], END_PAUSING, 0);
    come_back(GUEST);
    play_up_to(8);
    catch_up();
    int recorded = heard_count;
    is_recording = false;
    tri_random random = {1};
    for (struct mosquitto_message *m = heard; m < heard + recorded; m++) {
        unsigned char *byte =
            (unsigned char *)m->payload + tri_random_below(&random, m->payloadlen);
        for (party who = HOST; who <= GUEST; who++)
            for (int i = 0; i < 2; i++, *byte ^= 1)
                publish(topic_of_side(who).text, m->payload, m->payloadlen);
    }
    catch_up();
    is_recording = true;
    int calls = count_calls();
    finish_game();
    catch_up();
    assert_true(calls >= 2);
    assert_int_equal(count_calls(), calls);
}

static void messages_of_any_size_are_passed_over(void **state)
{
    (void)state;
    static const char junk[16 << 20];
    const int sizes[] = {0, 1, LONGEST_LETTER, LONGEST_LETTER + 1, 100000, sizeof junk};
    meet_at(DOOR_MQTT);
    for (int i = 0; i < TRI_COUNT(sizes); i++)
        for (party who = HOST; who <= GUEST; who++)
            publish(topic_of_side(who).text, junk, sizes[i]);
    catch_up();
    finish_game();
}

static void a_flood_is_read_at_a_limited_rate_and_the_game_outlasts_it(void **state)
{
    (void)state;
    static const char junk[LONGEST_LETTER];
    meet_at(DOOR_MQTT);
    play_up_to(2);
    for (double give_up = tri_clock() + 120; sides[HOST].relay != RELAY_FLOODED; catch_up()) {
        assert_true(tri_clock() < give_up);
        for (int i = 0; i < 100; i++)
            publish(topic_of_side(HOST).text, junk, sizeof junk);
    }
    finish_game();
}

#define stranger_test(test) cmocka_unit_test_setup_teardown(test, arrive, depart)

int main(void)
{
    const struct CMUnitTest tests[] = {
        stranger_test(a_listener_sees_neither_the_game_nor_the_secret),
        stranger_test(letters_that_are_replayed_turned_round_or_altered_change_nothing),
        stranger_test(messages_of_any_size_are_passed_over),
        stranger_test(a_flood_is_read_at_a_limited_rate_and_the_game_outlasts_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
