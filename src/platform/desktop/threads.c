#include "threads.h"

#include "wait_clock.h"

#include <math.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>
#include <time.h>

/* The solver recurses, and some systems give a new thread very little stack. */
enum { STACK_BYTES = 8 << 20 };

/* A longer wait is cut to this, so that it fits every system's types. */
#define LONGEST_WAIT 86400.0

struct tri_thread {
    void (*run)(void *context);
    void *context;
    pthread_t handle;
};

struct tri_lock {
    pthread_mutex_t mutex;
    pthread_cond_t condition;
    clockid_t clock;
};

static void *enter(void *argument)
{
    tri_thread *thread = argument;
    thread->run(thread->context);
    return NULL;
}

tri_thread *tri_thread_start(void (*run)(void *context), void *context)
{
    tri_thread *thread = malloc(sizeof *thread);
    pthread_attr_t attributes;
    bool started = thread && pthread_attr_init(&attributes) == 0;
    if (started) {
        *thread = (tri_thread){.run = run, .context = context};
        pthread_attr_setstacksize(&attributes, STACK_BYTES);
        started = pthread_create(&thread->handle, &attributes, enter, thread) == 0;
        pthread_attr_destroy(&attributes);
    }
    if (!started)
        free(thread);
    return started ? thread : NULL;
}

void tri_thread_join(tri_thread *thread)
{
    pthread_join(thread->handle, NULL);
    free(thread);
}

void tri_thread_detach(tri_thread *thread)
{
    pthread_detach(thread->handle);
    free(thread);
}

void tri_thread_yield(void)
{
}

tri_lock *tri_lock_new(void)
{
    tri_lock *lock = malloc(sizeof *lock);
    pthread_condattr_t attributes;
    bool ready = lock && pthread_condattr_init(&attributes) == 0;
    if (ready) {
        *lock = (tri_lock){.mutex = PTHREAD_MUTEX_INITIALIZER};
        lock->clock = tri_choose_wait_clock(&attributes);
        ready = pthread_cond_init(&lock->condition, &attributes) == 0;
        pthread_condattr_destroy(&attributes);
    }
    if (!ready)
        free(lock);
    return ready ? lock : NULL;
}

void tri_lock_free(tri_lock *lock)
{
    if (!lock)
        return;
    pthread_mutex_destroy(&lock->mutex);
    pthread_cond_destroy(&lock->condition);
    free(lock);
}

void tri_lock_take(tri_lock *lock)
{
    pthread_mutex_lock(&lock->mutex);
}

void tri_lock_release(tri_lock *lock)
{
    pthread_mutex_unlock(&lock->mutex);
}

void tri_lock_wait(tri_lock *lock, double seconds)
{
    if (seconds < 0) {
        pthread_cond_wait(&lock->condition, &lock->mutex);
        return;
    }
    struct timespec until;
    clock_gettime(lock->clock, &until);
    long long nanoseconds = until.tv_nsec + (long long)(fmin(seconds, LONGEST_WAIT) * 1e9);
    until.tv_sec += (time_t)(nanoseconds / 1000000000);
    until.tv_nsec = (long)(nanoseconds % 1000000000);
    pthread_cond_timedwait(&lock->condition, &lock->mutex, &until);
}

void tri_lock_wake_all(tri_lock *lock)
{
    pthread_cond_broadcast(&lock->condition);
}

double tri_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
