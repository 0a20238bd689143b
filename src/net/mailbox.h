/* What a channel's thread and its owner hand each other. Any thread may make these calls. */
#ifndef MAILBOX_H
#define MAILBOX_H

#include "sockets.h"
#include "text_buffer.h"
#include "threads.h"

enum { MAILBOX_SIZE = 256 };

typedef struct mailbox {
    tri_lock *lock;
    bell bell; /* wakes the thread */
    waker owner;
    channel_event events[MAILBOX_SIZE];
    int first, count;
    int unseen_changes; /* CHANNEL_UP and CHANNEL_DOWN among the events */
    tri_buffer out;
    bool hangs_up, is_closed;
} mailbox;

bool mailbox_open(mailbox *m, waker owner, tri_error *error);
void mailbox_free(mailbox *m);

/* --- For the thread */

/* Without room the thread reads no more, until the owner has caught up. */
bool mailbox_has_room(mailbox *m);
void mailbox_post(mailbox *m, channel_news news, const char *text);

typedef struct orders {
    tri_buffer out; /* for the thread to free */
    bool hangs_up, is_closed;
} orders;

orders mailbox_take_orders(mailbox *m);

/* --- For the owner */

bool mailbox_receive(mailbox *m, channel_event *event);

/* Both are dropped if the connection has changed since the owner last looked. */
void mailbox_order(mailbox *m, const char *lines, bool hangs_up);

/* The owner is woken no more. */
void mailbox_close(mailbox *m);

#endif
