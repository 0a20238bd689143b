#include "broker.h"

#include "count.h"
#include "gate.h"
#include "wire.h"

#include <math.h>
#include <mosquitto.h>
#include <stdlib.h>

enum { KEEP_ALIVE_SECONDS = 60 };

/* Of a larger record of TLS, mosquitto's WebSockets read the rest only at its next tick. */
enum { CHUNK = 4000, CHUNKS_AT_ONCE = 16 };

/* What is read is rationed, in bytes. A packet or a read costs more than its bytes, and what is
 * thrown away unread costs less. */
enum { RATION_A_SECOND = 512 << 10, RATION_AT_ONCE = MOST_QUEUED, OVERHEAD = 256, SKIPPING = 64 };

struct broker {
    broker_plan plan;
    const bell *bell;
    struct mosquitto *client;
    stream *wire, *plug;
    gate gate;
    relay_state state;
    bool is_accepted; /* the other end has answered as a broker */
    bool has_more;    /* a layer of the wire may hold bytes that no socket tells of */
    double ration, ration_time;
};

static bool is_open(const broker *b)
{
    return b->state <= RELAY_FLOODED;
}

/* The first cause is the one that is told. */
static void fail(broker *b, relay_state cause)
{
    if (is_open(b))
        b->state = cause;
}

static void break_off(broker *b)
{
    fail(b, b->is_accepted ? RELAY_LOST : RELAY_NOT_MQTT);
}

static void on_connect(struct mosquitto *client, void *context, int answer)
{
    enum { WRONG_VERSION = 1, UNAVAILABLE = 3 };
    broker *b = context;
    if (answer != 0)
        fail(b, answer == WRONG_VERSION ? RELAY_NOT_MQTT
                : answer == UNAVAILABLE ? RELAY_BUSY
                                        : RELAY_DENIED);
    else if (!b->is_accepted)
        mosquitto_subscribe(client, NULL, b->plan.topic, 0);
    b->is_accepted = true;
}

static void on_subscribe(struct mosquitto *client, void *context, int id, int count,
                         const int *granted)
{
    (void)client, (void)id;
    broker *b = context;
    if (count != 1 || *granted != 0)
        fail(b, RELAY_DENIED);
    else if (b->state == RELAY_CALLING)
        b->state = RELAY_READY;
}

static void on_message(struct mosquitto *client, void *context,
                       const struct mosquitto_message *message)
{
    (void)client;
    const broker *b = context;
    b->plan.hear(b->plan.context, message->payload, (size_t)message->payloadlen);
}

void broker_start(void)
{
    static bool has_started;
    if (!has_started)
        mosquitto_lib_init();
    has_started = true;
}

broker *broker_open(const invitation *relay, const broker_plan *plan, mailbox *mail,
                    relay_state *failure)
{
    stream *wire = wire_open(relay, mail, failure);
    if (!wire)
        return NULL;
    *failure = RELAY_NO_MEANS;
    broker *b = malloc(sizeof *b);
    if (!b) {
        stream_close(wire);
        return NULL;
    }
    *b = (broker){*plan, &mail->bell, mosquitto_new(plan->client_name, true, b), wire,
                  .ration = RATION_AT_ONCE};
    if (b->client && mosquitto_will_set(b->client, plan->will.topic, (int)plan->will.count,
                                        plan->will.bytes, 0, false) == MOSQ_ERR_SUCCESS) {
        mosquitto_int_option(b->client, MOSQ_OPT_TCP_NODELAY, 1);
        mosquitto_connect_callback_set(b->client, on_connect);
        mosquitto_subscribe_callback_set(b->client, on_subscribe);
        mosquitto_message_callback_set(b->client, on_message);
        b->plug = plug_in(b->client, KEEP_ALIVE_SECONDS, b->bell);
    }
    if (b->plug)
        return b;
    broker_close(b, false);
    return NULL;
}

/* Carries what the client has to say to the wire. False once the client has hung up. */
static bool carry_out(broker *b)
{
    unsigned char bytes[CHUNK];
    int count;
    do {
        if (mosquitto_want_write(b->client))
            mosquitto_loop_write(b->client, 1);
        count = b->plug->receive(b->plug, bytes, sizeof bytes);
        if (count > 0 && !b->wire->send(b->wire, bytes, (size_t)count))
            break_off(b);
    } while (count > 0);
    return count != STREAM_OVER;
}

static void let_client_read(broker *b)
{
    if (mosquitto_loop_read(b->client, 1) != MOSQ_ERR_SUCCESS)
        break_off(b);
}

static void pass_gate(broker *b, const unsigned char *at, const unsigned char *end)
{
    while (at < end && is_open(b)) {
        const unsigned char *start = at;
        gate_news news = gate_take(&b->gate, &at, end);
        b->ration -= (double)(at - start) / (news == GATE_SKIPPED ? SKIPPING : 1);
        if (news == GATE_NONSENSE)
            fail(b, RELAY_NOT_MQTT);
        if (news != GATE_PACKET)
            continue;
        b->ration -= OVERHEAD;
        if (!b->plug->send(b->plug, b->gate.packet, b->gate.length))
            break_off(b);
        let_client_read(b);
    }
}

static void carry_in(broker *b)
{
    unsigned char bytes[CHUNK];
    int count = 1;
    for (int i = 0; i < CHUNKS_AT_ONCE && count > 0 && b->ration > 0 && is_open(b); i++) {
        count = b->wire->receive(b->wire, bytes, sizeof bytes);
        b->ration -= OVERHEAD;
        if (count > 0)
            pass_gate(b, bytes, bytes + count);
    }
    b->has_more = count > 0;
    if (count != STREAM_OVER)
        return;
    /* Its last words may say why, and may not have reached the client yet. */
    watch last_words = {mosquitto_socket(b->client), .to_read = true};
    if (!b->is_accepted && b->gate.whole > 0) {
        sockets_wait(&last_words, 1, b->bell, 0.5);
        let_client_read(b);
    }
    break_off(b);
}

static void renew_ration(broker *b)
{
    double now = tri_clock();
    b->ration = fmin(RATION_AT_ONCE, b->ration + (now - b->ration_time) * RATION_A_SECOND);
    b->ration_time = now;
    if (b->state == RELAY_FLOODED && b->ration > RATION_AT_ONCE / 2.0)
        b->state = RELAY_READY;
}

relay_state broker_work(broker *b, double seconds)
{
    const double spent_pause = 0.1;
    const double longest_wait = KEEP_ALIVE_SECONDS / 12.0;
    if (!carry_out(b))
        break_off(b);
    if (!is_open(b))
        return b->state;
    watch watched[] = {b->wire->watch(b->wire),
                       b->plug->watch(b->plug),
                       {mosquitto_socket(b->client), true, mosquitto_want_write(b->client)}};
    bool is_spent = b->ration <= 0;
    bool reads = !is_spent && !watched[1].to_write;
    watched[0].to_read = reads;
    if (is_spent && b->state == RELAY_READY)
        b->state = RELAY_FLOODED;
    sockets_wait(watched, TRI_COUNT(watched), b->bell,
                 fmin(seconds, is_spent               ? spent_pause
                               : reads && b->has_more ? 0
                                                      : longest_wait));
    renew_ration(b);
    if (watched[2].is_ready)
        let_client_read(b);
    if (!watched[1].to_write)
        carry_in(b);
    if (is_open(b) && mosquitto_loop_misc(b->client) != MOSQ_ERR_SUCCESS)
        break_off(b);
    return b->state;
}

void broker_publish(broker *b, mqtt_message message)
{
    if (mosquitto_publish(b->client, NULL, message.topic, (int)message.count, message.bytes, 0,
                          false) != MOSQ_ERR_SUCCESS)
        break_off(b);
}

void broker_close(broker *b, bool says_goodbye)
{
    if (!b)
        return;
    if (says_goodbye && b->plug && mosquitto_disconnect(b->client) == MOSQ_ERR_SUCCESS)
        for (double end = tri_clock() + 0.5; carry_out(b) && tri_clock() < end;) {
            watch watched = b->plug->watch(b->plug);
            sockets_wait(&watched, 1, b->bell, end - tri_clock());
        }
    mosquitto_destroy(b->client);
    stream_close(b->plug);
    stream_close(b->wire);
    free(b);
}
