/* A thread runs until it yields or waits, so a lock has nothing to guard against. */
#include "threads.h"

#include "turns.h"

#include <emscripten.h>
#include <emscripten/fiber.h>
#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

/* Short enough to leave time for a frame. */
#define TURN_SECONDS 0.008

/* While a fiber rests, its functions' variables are kept on a second stack. */
enum { STACK_BYTES = 8 << 20, SAVED_BYTES = 1 << 20 };

/* In threads.js. */
void tri_page_sleep(double seconds);

struct tri_thread {
    emscripten_fiber_t fiber;
    void (*run)(void *context);
    void *context;
    char *stacks;
    const void *awaited; /* a lock or a thread */
    double asleep_until;
    bool has_ended, is_detached;
    tri_thread *next;
};

struct tri_lock {
    char unused;
};

static tri_thread first; /* the others follow it, and always hand back to it */
static tri_thread *running = &first;
static double turn_end;

static void wake_those_awaiting(const void *awaited)
{
    for (tri_thread *thread = &first; thread; thread = thread->next)
        if (thread->awaited == awaited)
            thread->asleep_until = 0;
}

static void switch_to(tri_thread *thread)
{
    tri_thread *from = running;
    running = thread;
    emscripten_fiber_swap(&from->fiber, &thread->fiber);
}

static void enter(void *unused)
{
    (void)unused;
    running->run(running->context);
    running->has_ended = true;
    running->asleep_until = INFINITY;
    wake_those_awaiting(running);
    switch_to(&first);
}

static void free_ended_threads(void)
{
    for (tri_thread **link = &first.next; *link;) {
        tri_thread *thread = *link;
        if (thread->has_ended && thread->is_detached) {
            *link = thread->next;
            free(thread->stacks);
            free(thread);
        } else {
            link = &thread->next;
        }
    }
}

void tri_take_turns(double seconds)
{
    int awake = 0;
    for (const tri_thread *thread = first.next; thread; thread = thread->next)
        awake += thread->asleep_until <= tri_clock();
    for (tri_thread *thread = first.next; thread; thread = thread->next) {
        seconds = fmin(seconds, thread->asleep_until - tri_clock());
        turn_end = tri_clock() + TURN_SECONDS / fmax(awake, 1);
        if (thread->asleep_until <= tri_clock())
            switch_to(thread);
    }
    free_ended_threads();
    tri_page_sleep(seconds);
}

static void await(const void *awaited, double seconds)
{
    running->awaited = awaited;
    running->asleep_until = tri_clock() + seconds;
    if (running != &first)
        switch_to(&first);
    else
        while (first.asleep_until > tri_clock())
            tri_take_turns(first.asleep_until - tri_clock());
}

void tri_thread_yield(void)
{
    if (running != &first && tri_clock() >= turn_end)
        switch_to(&first);
}

tri_thread *tri_thread_start(void (*run)(void *context), void *context)
{
    static char first_saved[SAVED_BYTES];
    tri_thread *thread = malloc(sizeof *thread);
    char *stacks = aligned_alloc(16, STACK_BYTES + SAVED_BYTES);
    if (!thread || !stacks) {
        free(thread);
        free(stacks);
        return NULL;
    }
    if (!first.stacks) {
        first.stacks = first_saved;
        emscripten_fiber_init_from_current_context(&first.fiber, first_saved, sizeof first_saved);
    }
    *thread = (tri_thread){.run = run, .context = context, .stacks = stacks, .next = first.next};
    emscripten_fiber_init(&thread->fiber, enter, NULL, stacks, STACK_BYTES, stacks + STACK_BYTES,
                          SAVED_BYTES);
    first.next = thread;
    return thread;
}

void tri_thread_join(tri_thread *thread)
{
    while (!thread->has_ended)
        await(thread, INFINITY);
    tri_thread_detach(thread);
}

void tri_thread_detach(tri_thread *thread)
{
    thread->is_detached = true;
}

tri_lock *tri_lock_new(void)
{
    return malloc(sizeof(tri_lock));
}

void tri_lock_free(tri_lock *lock)
{
    free(lock);
}

void tri_lock_take(tri_lock *lock)
{
    (void)lock;
}

void tri_lock_release(tri_lock *lock)
{
    (void)lock;
}

void tri_lock_wait(tri_lock *lock, double seconds)
{
    await(lock, seconds < 0 ? INFINITY : seconds);
}

void tri_lock_wake_all(tri_lock *lock)
{
    wake_those_awaiting(lock);
}

double tri_clock(void)
{
    return emscripten_get_now() / 1000;
}

int tri_core_count(void)
{
    return 1;
}
