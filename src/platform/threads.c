#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): asks for POSIX and more */

#include "threads.h"

#include <math.h>
#include <pthread.h>
#include <sched.h>
#include <stdbool.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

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
};

/* macOS and mingw-w64 cannot time a wait by the steady clock. */
#if defined(__APPLE__) || defined(_WIN32)
#define WAIT_CLOCK CLOCK_REALTIME
#else
#define WAIT_CLOCK CLOCK_MONOTONIC
#endif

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

tri_lock *tri_lock_new(void)
{
    tri_lock *lock = malloc(sizeof *lock);
    pthread_condattr_t attributes;
    bool ready = lock && pthread_condattr_init(&attributes) == 0;
    if (ready) {
        *lock = (tri_lock){.mutex = PTHREAD_MUTEX_INITIALIZER};
#ifndef __APPLE__
        pthread_condattr_setclock(&attributes, WAIT_CLOCK);
#endif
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
    clock_gettime(WAIT_CLOCK, &until);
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

int tri_core_count(void)
{
#ifdef _WIN32
    long count = pthread_num_processors_np();
#else
    long count = sysconf(_SC_NPROCESSORS_ONLN);
#endif
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        count = CPU_COUNT(&allowed);
#endif
    return count < 1 ? 1 : (int)count;
}
