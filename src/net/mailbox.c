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
        m->last = news;
    }
    if (is_change(news)) {
        tri_buffer_free(&m->out);
        m->hangs_up = false;
    }
    if (m->count == 1 && m->owner.wake)
        m->owner.wake(m->owner.context);
    tri_lock_release(m->lock);
}

void mailbox_tell(mailbox *m, channel_news news, const char *text)
{
    /* Only the thread uses `last`. */
    if (news != m->last && mailbox_has_room(m))
        mailbox_post(m, news, text);
}

void mailbox_set_relay(mailbox *m, relay_state state)
{
    tri_lock_take(m->lock);
    if (state != m->relay && m->owner.wake)
        m->owner.wake(m->owner.context);
    m->relay = state;
    tri_lock_release(m->lock);
}

static bool read_flag(mailbox *m, const bool *flag)
{
    tri_lock_take(m->lock);
    bool is_set = *flag;
    tri_lock_release(m->lock);
    return is_set;
}

bool mailbox_is_closed(mailbox *m)
{
    return read_flag(m, &m->is_closed);
}

bool mailbox_await(mailbox *m, watch wanted, double deadline)
{
    while (!wanted.is_ready && tri_clock() < deadline && !mailbox_is_closed(m))
        sockets_wait(&wanted, 1, &m->bell, deadline - tri_clock());
    return wanted.is_ready;
}

bool mailbox_begin_look_up(mailbox *m)
{
    tri_lock_take(m->lock);
    bool may = m->is_looking_up = !m->is_closed;
    tri_lock_release(m->lock);
    return may;
}

void mailbox_end_look_up(mailbox *m)
{
    tri_lock_take(m->lock);
    m->is_looking_up = false;
    tri_lock_release(m->lock);
}

bool mailbox_is_left_behind(mailbox *m)
{
    return read_flag(m, &m->is_left_behind);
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

relay_state mailbox_relay(mailbox *m)
{
    tri_lock_take(m->lock);
    relay_state state = m->relay;
    tri_lock_release(m->lock);
    return state;
}

bool mailbox_close(mailbox *m)
{
    tri_lock_take(m->lock);
    m->is_closed = true;
    m->owner.wake = NULL;
    bool is_left_behind = m->is_left_behind = m->is_looking_up;
    bell_ring(&m->bell);
    tri_lock_release(m->lock);
    return is_left_behind;
}
