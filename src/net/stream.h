/* Bytes in order, both ways: a socket, a layer over another stream, or a call through a relay.
 * Nothing here blocks. */
#ifndef STREAM_H
#define STREAM_H

#include "text_buffer.h"
#include "waiting.h"

typedef struct stream stream;

enum { STREAM_OVER = -1 };

/* The first member of each kind's own struct. */
struct stream {
    /* Takes all the bytes, and keeps those that cannot go yet. False if the stream is over. */
    bool (*send)(stream *s, const void *bytes, size_t count);
    /* How many it has given, 0 if none have come, or STREAM_OVER. */
    int (*receive)(stream *s, void *bytes, size_t most);
    /* Sends what it has kept, if it now can, and says what to wait for. */
    watch (*watch)(stream *s);
    /* Sends what can go at once, and frees the stream and any under it. */
    void (*close)(stream *s);
};

/* The stream may be NULL. */
void stream_close(stream *s);

/* What a stream keeps. The longest log fits. All zero is empty. */
enum { MOST_QUEUED = 4 << 20 };

typedef struct byte_queue {
    tri_buffer bytes;
    size_t taken;
} byte_queue;

static inline size_t queue_length(const byte_queue *q)
{
    return q->bytes.length - q->taken;
}

static inline const unsigned char *queue_front(const byte_queue *q)
{
    return (const unsigned char *)tri_buffer_text(&q->bytes) + q->taken;
}

/* False if it would hold more than MOST_QUEUED, or without memory. */
bool queue_add(byte_queue *q, const void *bytes, size_t count);
void queue_drop(byte_queue *q, size_t count);

/* Moves some out, and returns how many. */
int queue_take(byte_queue *q, void *bytes, size_t most);
void queue_free(byte_queue *q);

#endif
