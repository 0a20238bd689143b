#include "calls.h"

#include <stdlib.h>

struct call {
    stream stream;
    calls *all;
    call *next;
    uint64_t other;
    uint32_t number, sent, heard;
    byte_queue in, out;
    bool is_over;
    bool needs_no_end; /* the other side knows that it is over */
    bool has_news;
};

static void end(call *c, bool needs_no_end)
{
    c->is_over = c->has_news = true;
    c->needs_no_end |= needs_no_end;
    queue_free(&c->out);
}

static void flush(call *c)
{
    for (size_t left; (left = queue_length(&c->out)) > 0;) {
        size_t size = left < MOST_DATA ? left : MOST_DATA;
        c->all->post(c->all->context, (letter){LETTER_DATA, 0, c->other, c->number, c->sent++,
                                               queue_front(&c->out), size});
        queue_drop(&c->out, size);
    }
}

static bool send_bytes(stream *s, const void *bytes, size_t count)
{
    call *c = (call *)s;
    if (!c->is_over && !queue_add(&c->out, bytes, count))
        end(c, false);
    return !c->is_over;
}

static int receive_bytes(stream *s, void *bytes, size_t most)
{
    call *c = (call *)s;
    int count = queue_take(&c->in, bytes, most);
    c->has_news = c->is_over || queue_length(&c->in) > 0;
    return count == 0 && c->is_over ? STREAM_OVER : count;
}

static watch watch_call(stream *s)
{
    return (watch){NO_SOCKET, .to_read = true, .has_news = &((call *)s)->has_news};
}

static void close_call(stream *s)
{
    call *c = (call *)s;
    calls *all = c->all;
    flush(c);
    if (!c->needs_no_end)
        all->post(all->context, (letter){LETTER_END, 0, c->other, c->number, c->sent});
    all->has_given_up |= !c->is_over;
    call **link = &all->first;
    while (*link != c)
        link = &(*link)->next;
    *link = c->next;
    queue_free(&c->in);
    free(c);
}

stream *calls_add(calls *all, uint64_t other, uint32_t number)
{
    call *c = malloc(sizeof *c);
    if (!c)
        return NULL;
    *c =
        (call){{send_bytes, receive_bytes, watch_call, close_call}, all, all->first, other, number};
    all->first = c;
    return &c->stream;
}

static void hear_data(call *c, const letter *l)
{
    if (c->is_over || l->number < c->heard)
        return;
    c->has_news = true;
    if (l->number != c->heard++ || !queue_add(&c->in, l->data, l->size))
        end(c, false);
}

void calls_hear(calls *all, const letter *l)
{
    for (call *c = all->first; c; c = c->next) {
        if (c->other != l->from || (l->kind != LETTER_GONE && l->call != c->number))
            continue;
        if (l->kind == LETTER_DATA)
            hear_data(c, l);
        else
            end(c, true);
    }
}

void calls_flush(calls *all)
{
    for (call *c = all->first; c; c = c->next)
        flush(c);
}

void calls_end(calls *all)
{
    for (call *c = all->first; c; c = c->next)
        end(c, true);
}
