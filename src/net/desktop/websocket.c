/* MQTT's bytes in the frames of a WebSocket. Wslay has the frames, and leaves the opening to us. */
#include "crypto.h"
#include "layers.h"

#include <mbedtls/base64.h>
#include <psa/crypto.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wslay/wslay.h>

/* The second is of the bytes in a row that carry nothing, such as pings. */
enum { LONGEST_REPLY = 8192, MOST_IDLE_BYTES = 16384 };

typedef struct websocket {
    stream stream;
    stream *under;
    wslay_event_context_ptr frames;
    byte_queue in, out;
    size_t idle_bytes;
    bool is_in_control_frame, is_broken;
} websocket;

/* It stops once there is something to pass on, so that little is ever kept. */
static ssize_t read_under(wslay_event_context_ptr frames, uint8_t *bytes, size_t most, int flags,
                          void *context)
{
    (void)flags;
    websocket *w = context;
    int count = w->idle_bytes > MOST_IDLE_BYTES ? STREAM_OVER
                : queue_length(&w->in) > 0      ? 0
                                                : w->under->receive(w->under, bytes, most);
    wslay_event_set_error(frames, count < 0 ? WSLAY_ERR_CALLBACK_FAILURE : WSLAY_ERR_WOULDBLOCK);
    w->idle_bytes += count > 0 ? (size_t)count : 0;
    return count > 0 ? count : -1;
}

/* A frame's header waits for its payload, so that the two go as one. */
static ssize_t gather(wslay_event_context_ptr frames, const uint8_t *bytes, size_t count, int flags,
                      void *context)
{
    (void)flags;
    wslay_event_set_error(frames, WSLAY_ERR_CALLBACK_FAILURE);
    return queue_add(&((websocket *)context)->out, bytes, count) ? (ssize_t)count : -1;
}

static int make_mask(wslay_event_context_ptr frames, uint8_t *bytes, size_t count, void *context)
{
    (void)frames, (void)context;
    return crypto_random(bytes, count) ? 0 : -1;
}

static void begin_frame(wslay_event_context_ptr frames,
                        const struct wslay_event_on_frame_recv_start_arg *frame, void *context)
{
    (void)frames;
    ((websocket *)context)->is_in_control_frame = wslay_is_ctrl_frame(frame->opcode);
}

static void take_payload(wslay_event_context_ptr frames,
                         const struct wslay_event_on_frame_recv_chunk_arg *part, void *context)
{
    (void)frames;
    websocket *w = context;
    if (w->is_in_control_frame || part->data_length == 0)
        return;
    w->idle_bytes = 0;
    w->is_broken |= !queue_add(&w->in, part->data, part->data_length);
}

static void flush(websocket *w)
{
    w->is_broken |= wslay_event_send(w->frames) != 0;
    if (queue_length(&w->out) > 0)
        w->is_broken |= !w->under->send(w->under, queue_front(&w->out), queue_length(&w->out));
    queue_free(&w->out);
}

static bool send_bytes(stream *s, const void *bytes, size_t count)
{
    websocket *w = (websocket *)s;
    struct wslay_event_msg message = {WSLAY_BINARY_FRAME, bytes, count};
    w->is_broken = w->is_broken || wslay_event_queue_msg(w->frames, &message) != 0;
    flush(w);
    return !w->is_broken;
}

static int receive_bytes(stream *s, void *bytes, size_t most)
{
    websocket *w = (websocket *)s;
    if (!w->is_broken && queue_length(&w->in) == 0) {
        w->is_broken |= wslay_event_recv(w->frames) != 0 || !wslay_event_want_read(w->frames);
        flush(w);
    }
    int count = queue_take(&w->in, bytes, most);
    return count == 0 && w->is_broken ? STREAM_OVER : count;
}

static watch watch_under(stream *s)
{
    stream *under = ((websocket *)s)->under;
    return under->watch(under);
}

static void close_websocket(stream *s)
{
    websocket *w = (websocket *)s;
    if (!w->is_broken &&
        wslay_event_queue_close(w->frames, WSLAY_CODE_NORMAL_CLOSURE, NULL, 0) == 0)
        flush(w);
    wslay_event_context_free(w->frames);
    stream_close(w->under);
    queue_free(&w->in);
    free(w);
}

/* --- The opening */

typedef struct challenge {
    char key[32], proof[32];
} challenge;

static bool make_challenge(challenge *c)
{
    unsigned char bytes[20];
    char proved[80];
    size_t length;
    if (!crypto_random(bytes, 16) ||
        mbedtls_base64_encode((unsigned char *)c->key, sizeof c->key, &length, bytes, 16) != 0)
        return false;
    snprintf(proved, sizeof proved, "%s258EAFA5-E914-47DA-95CA-C5AB0DC85B11", c->key);
    return psa_hash_compute(PSA_ALG_SHA_1, (unsigned char *)proved, strlen(proved), bytes,
                            sizeof bytes, &length) == PSA_SUCCESS &&
           mbedtls_base64_encode((unsigned char *)c->proof, sizeof c->proof, &length, bytes,
                                 sizeof bytes) == 0;
}

/* Byte by byte, since the first frame may follow at once. */
static bool read_reply(stream *from, opening *o, char reply[LONGEST_REPLY])
{
    for (size_t length = 0; length < LONGEST_REPLY - 1;) {
        int count = from->receive(from, reply + length, 1);
        if (count == STREAM_OVER || (count == 0 && !await_answer(o, from)))
            return false;
        length += (size_t)count;
        reply[length] = '\0';
        if (length >= 4 && strcmp(reply + length - 4, "\r\n\r\n") == 0)
            return true;
    }
    return false;
}

static bool upgrade(stream *under, opening *o)
{
    static const char agreed[] = "HTTP/1.1 101";
    challenge c;
    char text[LONGEST_REPLY];
    o->failure = RELAY_NO_MEANS;
    if (!make_challenge(&c))
        return false;
    snprintf(text, sizeof text,
             "GET %s HTTP/1.1\r\nHost: %s\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
             "Sec-WebSocket-Key: %s\r\nSec-WebSocket-Version: 13\r\n"
             "Sec-WebSocket-Protocol: mqtt\r\n\r\n",
             *o->relay->path ? o->relay->path : "/", write_endpoint(&o->relay->host).text, c.key);
    o->failure = RELAY_NOT_WEBSOCKET;
    return under->send(under, text, strlen(text)) && read_reply(under, o, text) &&
           strncmp(text, agreed, strlen(agreed)) == 0 && strstr(text, c.proof);
}

stream *websocket_stream(stream *under, opening *o)
{
    static const struct wslay_event_callbacks callbacks = {read_under, gather, make_mask,
                                                           begin_frame, take_payload};
    websocket *w = NULL;
    if (upgrade(under, o)) {
        o->failure = RELAY_NO_MEANS;
        w = malloc(sizeof *w);
    }
    if (w)
        *w = (websocket){{send_bytes, receive_bytes, watch_under, close_websocket}, under};
    if (w && wslay_event_context_client_init(&w->frames, &callbacks, w) == 0) {
        wslay_event_config_set_no_buffering(w->frames, 1);
        return &w->stream;
    }
    free(w);
    stream_close(under);
    return NULL;
}
