#include "inbox.h"
#include "c_string.h"
#include "threads.h"

#include <stdint.h>
#include <stdlib.h>

enum { CAPACITY = 256 };

struct tri_inbox {
    FILE *in;
    tri_thread *thread;
    tri_lock *lock;
    uint64_t read, taken;    /* lines so far */
    uint64_t interrupted_at; /* how many came before the last interrupt */
    bool wanted;             /* whether the taker is waiting */
    bool ended, closing;
    tri_gtp_line lines[CAPACITY];
};

static bool may_quit(const tri_gtp_line *line)
{
    for (const char *at = line->text; *at; at++) {
        int same = 0;
        while (same < 4 && tri_lower(at[same]) == "quit"[same])
            same++;
        if (same == 4)
            return true;
    }
    return false;
}

/* A read cannot be broken off, so none is begun after what may be the last command, until another
 * line is asked for. False when the inbox closes. */
static bool file_line(tri_inbox *inbox, const tri_gtp_line *line)
{
    if (tri_gtp_is_interrupt(line)) {
        inbox->interrupted_at = inbox->read;
        return true;
    }
    inbox->lines[inbox->read++ % CAPACITY] = *line;
    tri_lock_wake_all(inbox->lock);
    bool last = may_quit(line);
    while (!inbox->closing && (last ? inbox->taken < inbox->read || !inbox->wanted
                                    : inbox->read - inbox->taken == CAPACITY))
        tri_lock_wait(inbox->lock, -1);
    return !inbox->closing;
}

static void read_ahead(void *context)
{
    tri_inbox *inbox = context;
    tri_gtp_line line;
    for (bool more = true; more;) {
        more = tri_gtp_read_line(inbox->in, &line);
        tri_lock_take(inbox->lock);
        more = more && file_line(inbox, &line);
        inbox->ended = !more;
        tri_lock_wake_all(inbox->lock);
        tri_lock_release(inbox->lock);
    }
}

tri_inbox *tri_inbox_open(FILE *in)
{
    tri_inbox *inbox = calloc(1, sizeof *inbox);
    if (!inbox)
        return NULL;
    inbox->in = in;
    inbox->lock = tri_lock_new();
    if (inbox->lock && (inbox->thread = tri_thread_start(read_ahead, inbox)))
        return inbox;
    tri_lock_free(inbox->lock);
    free(inbox);
    return NULL;
}

void tri_inbox_close(tri_inbox *inbox)
{
    tri_lock_take(inbox->lock);
    inbox->closing = true;
    tri_lock_wake_all(inbox->lock);
    tri_lock_release(inbox->lock);
    tri_thread_join(inbox->thread);
    tri_lock_free(inbox->lock);
    free(inbox);
}

bool tri_inbox_wait(tri_inbox *inbox, double seconds)
{
    tri_lock_take(inbox->lock);
    inbox->wanted = true;
    tri_lock_wake_all(inbox->lock);
    if (inbox->taken == inbox->read && !inbox->ended)
        tri_lock_wait(inbox->lock, seconds);
    inbox->wanted = false;
    bool ready = inbox->taken < inbox->read || inbox->ended;
    tri_lock_release(inbox->lock);
    return ready;
}

bool tri_inbox_take(tri_inbox *inbox, tri_gtp_line *line)
{
    tri_lock_take(inbox->lock);
    bool any = inbox->taken < inbox->read;
    if (any)
        *line = inbox->lines[inbox->taken++ % CAPACITY];
    tri_lock_wake_all(inbox->lock);
    tri_lock_release(inbox->lock);
    return any;
}

bool tri_inbox_is_interrupted(tri_inbox *inbox)
{
    tri_lock_take(inbox->lock);
    bool interrupted = inbox->interrupted_at >= inbox->taken;
    tri_lock_release(inbox->lock);
    return interrupted;
}
