/* One connection to an MQTT broker, which hears one topic. Whatever the broker sends, it takes
 * bounded memory, and is read at a bounded rate. */
#ifndef BROKER_H
#define BROKER_H

#include "mailbox.h"

typedef struct broker broker;

typedef struct mqtt_message {
    const char *topic;
    const void *bytes;
    size_t count;
} mqtt_message;

typedef struct broker_plan {
    const char *client_name;
    const char *topic; /* must outlast the connection */
    mqtt_message will; /* for the broker to publish if the connection breaks */
    void (*hear)(void *context, const void *bytes, size_t count);
    void *context;
} broker_plan;

/* Comes first, and before any channel through a relay has a thread. */
void broker_start(void);

/* Blocks as wire_open does, and fails likewise. */
broker *broker_open(const invitation *relay, const broker_plan *plan, mailbox *mail,
                    relay_state *failure);

/* Sends, waits for at most the seconds, and passes on what it hears. RELAY_CALLING until it has
 * subscribed. After anything but that, RELAY_READY and RELAY_FLOODED, it can only be closed. */
relay_state broker_work(broker *b, double seconds);

/* It goes with the next broker_work, or the closing. */
void broker_publish(broker *b, mqtt_message message);

/* Sends what can go at once. The broker keeps the will back only if that says goodbye. The
 * connection may be NULL. */
void broker_close(broker *b, bool says_goodbye);

#endif
