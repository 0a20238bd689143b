#include "stream.h"

#include <string.h>

void stream_close(stream *s)
{
    if (s)
        s->close(s);
}

bool queue_add(byte_queue *q, const void *bytes, size_t count)
{
    if (queue_length(q) + count > MOST_QUEUED)
        return false;
    tri_buffer_add_bytes(&q->bytes, bytes, count);
    return !q->bytes.failed;
}

void queue_drop(byte_queue *q, size_t count)
{
    q->taken += count;
    size_t rest = queue_length(q);
    if (rest == 0) {
        queue_free(q);
    } else if (rest < q->taken) {
        memmove(q->bytes.bytes, queue_front(q), rest);
        tri_buffer_cut(&q->bytes, rest);
        q->taken = 0;
    }
}

int queue_take(byte_queue *q, void *bytes, size_t most)
{
    size_t count = queue_length(q) < most ? queue_length(q) : most;
    memcpy(bytes, queue_front(q), count);
    queue_drop(q, count);
    return (int)count;
}

void queue_free(byte_queue *q)
{
    tri_buffer_free(&q->bytes);
    q->taken = 0;
}
