#include "mailbox.h"

#include <stdio.h>

/* Lines leave this much room for the news of one round of the thread. */
enum { RESERVE = 8 };

bool mailbox_open(mailbox *m, waker owner, tri_error *error)
{
    m->owner = owner;
    m->lock = tri_lock_new();
    if (!m->lock)
        return TRI_FAIL(error, TRI_NO_MEMORY);
    if (bell_open(&m->bell, error))
        return true;
    tri_lock_free(m->lock);
    return false;
}

void mailbox_free(mailbox *m)
{
    bell_close(&m->bell);
    tri_lock_free(m->lock);
    tri_buffer_free(&m->out);
}

bool mailbox_has_room(mailbox *m)
{
    tri_lock_take(m->lock);
    bool room = m->count < MAILBOX_SIZE - RESERVE;
    tri_lock_release(m->lock);
    return room;
}

static bool is_change(channel_news news)
{
    return news == CHANNEL_UP || news == CHANNEL_DOWN;
}

void mailbox_post(mailbox *m, channel_news news, const char *text)
{
    tri_lock_take(m->lock);
    if (m->count < MAILBOX_SIZE) {
        channel_event *event = &m->events[(m->first + m->count++) % MAILBOX_SIZE];
        event->news = news;
        snprintf(event->text, sizeof event->text, "%s", text);
        m->unseen_changes += is_change(news);
    }
    if (is_change(news)) {
        tri_buffer_free(&m->out);
        m->hangs_up = false;
    }
    if (m->count == 1 && m->owner.wake)
        m->owner.wake(m->owner.context);
    tri_lock_release(m->lock);
}

orders mailbox_take_orders(mailbox *m)
{
    tri_lock_take(m->lock);
    orders taken = {m->out, m->hangs_up, m->is_closed};
    m->out = (tri_buffer){0};
    m->hangs_up = false;
    tri_lock_release(m->lock);
    return taken;
}

bool mailbox_receive(mailbox *m, channel_event *event)
{
    tri_lock_take(m->lock);
    bool any = m->count > 0;
    if (any) {
        *event = m->events[m->first];
        m->first = (m->first + 1) % MAILBOX_SIZE;
        m->unseen_changes -= is_change(event->news);
        if (m->count-- == MAILBOX_SIZE - RESERVE)
            bell_ring(&m->bell);
    }
    tri_lock_release(m->lock);
    return any;
}

void mailbox_order(mailbox *m, const char *lines, bool hangs_up)
{
    tri_lock_take(m->lock);
    if (m->unseen_changes == 0) {
        tri_buffer_add(&m->out, lines);
        m->hangs_up |= hangs_up || m->out.failed;
    }
    bell_ring(&m->bell);
    tri_lock_release(m->lock);
}

void mailbox_close(mailbox *m)
{
    tri_lock_take(m->lock);
    m->is_closed = true;
    m->owner.wake = NULL;
    bell_ring(&m->bell);
    tri_lock_release(m->lock);
}
