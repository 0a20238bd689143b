/* A real mosquitto on loopback, with its files in ./broker. POSIX only. */
#ifndef OWN_BROKER_H
#define OWN_BROKER_H

typedef enum broker_door {
    DOOR_MQTT,
    DOOR_WS,
    DOOR_MQTTS,
    DOOR_WSS,
    DOOR_EXPIRED, /* as DOOR_MQTTS, with a certificate that has */
    DOOR_LOCKED,  /* it wants a password */
    DOOR_MUTE,    /* it allows no topic */
    DOOR_COUNT
} broker_door;

/* Sets SSL_CERT_FILE to the authority of its certificates, which are for 127.0.0.1. */
void start_broker(void);

/* Killing it is no fault if it does not run. It comes back at the same ports. */
void kill_broker(void);
void revive_broker(void);

int broker_port(broker_door door);

/* Such as ws://127.0.0.1:20001/mqtt. It holds until the broker is next started. */
const char *broker_address(broker_door door);

/* Its peak of resident memory, on Linux. */
int broker_kilobytes(void);

#endif
