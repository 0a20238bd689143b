/* What a channel's thread and its owner hand each other. Any thread may make these calls. */
#ifndef MAILBOX_H
#define MAILBOX_H

#include "channel.h"
#include "text_buffer.h"
#include "threads.h"
#include "waiting.h"

enum { MAILBOX_SIZE = 256 };

typedef struct mailbox {
    tri_lock *lock;
    bell bell; /* wakes the thread */
    waker owner;
    channel_event events[MAILBOX_SIZE];
    int first, count;
    int unseen_changes; /* CHANNEL_UP and CHANNEL_DOWN among the events */
    channel_news last;  /* that was posted */
    relay_state relay;
    tri_buffer out;
    bool hangs_up, is_closed;
    bool is_looking_up, is_left_behind;
} mailbox;

bool mailbox_open(mailbox *m, waker owner, tri_error *error);
void mailbox_free(mailbox *m);

/* --- For the thread */

/* Without room the thread reads no more, until the owner has caught up. */
bool mailbox_has_room(mailbox *m);
void mailbox_post(mailbox *m, channel_news news, const char *text);

/* Posts a failure, unless it is the last one again or there is no room. */
void mailbox_tell(mailbox *m, channel_news news, const char *text);
void mailbox_set_relay(mailbox *m, relay_state state);

bool mailbox_is_closed(mailbox *m);

/* Waits for a socket. False if the time is up or the mailbox is closed. */
bool mailbox_await(mailbox *m, watch wanted, double deadline);

/* Looking up a name cannot be interrupted, so a thread that is at it is left behind, and frees the
 * channel itself. It may not begin once the mailbox is closed. */
bool mailbox_begin_look_up(mailbox *m);
void mailbox_end_look_up(mailbox *m);
bool mailbox_is_left_behind(mailbox *m);

typedef struct orders {
    tri_buffer out; /* for the thread to free */
    bool hangs_up, is_closed;
} orders;

orders mailbox_take_orders(mailbox *m);

/* --- For the owner */

bool mailbox_receive(mailbox *m, channel_event *event);

/* Both are dropped if the connection has changed since the owner last looked. */
void mailbox_order(mailbox *m, const char *lines, bool hangs_up);

relay_state mailbox_relay(mailbox *m);

/* The owner is woken no more. Returns whether the thread is left behind. */
bool mailbox_close(mailbox *m);

#endif
