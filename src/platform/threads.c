#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#else
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */
#define _DARWIN_C_SOURCE        /* NOLINT(bugprone-reserved-identifier) */
#include <pthread.h>
#include <time.h>
#include <unistd.h>
#endif

#include "threads.h"

#include <stdbool.h>
#include <stdlib.h>

/* The solver recurses, and some systems give a new thread very little stack. */
enum { STACK_BYTES = 8 << 20 };

/* A longer wait is cut to this, so that it fits every system's types. */
#define LONGEST_WAIT 86400.0

struct tri_thread {
    void (*run)(void *context);
    void *context;
#ifdef _WIN32
    HANDLE handle;
#else
    pthread_t handle;
#endif
};

#ifdef _WIN32

struct tri_lock {
    SRWLOCK mutex;
    CONDITION_VARIABLE condition;
};

static DWORD WINAPI enter(void *argument)
{
    tri_thread *thread = argument;
    thread->run(thread->context);
    return 0;
}

static bool launch(tri_thread *thread)
{
    thread->handle =
        CreateThread(NULL, STACK_BYTES, enter, thread, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    return thread->handle != NULL;
}

void tri_thread_join(tri_thread *thread)
{
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

static bool prepare(tri_lock *lock)
{
    InitializeSRWLock(&lock->mutex);
    InitializeConditionVariable(&lock->condition);
    return true;
}

void tri_lock_free(tri_lock *lock)
{
    free(lock);
}

void tri_lock_take(tri_lock *lock)
{
    AcquireSRWLockExclusive(&lock->mutex);
}

void tri_lock_release(tri_lock *lock)
{
    ReleaseSRWLockExclusive(&lock->mutex);
}

static void wait_for(tri_lock *lock, double seconds)
{
    DWORD time = seconds < 0 ? INFINITE : (DWORD)(seconds * 1000 + 1);
    SleepConditionVariableSRW(&lock->condition, &lock->mutex, time, 0);
}

void tri_lock_wake_all(tri_lock *lock)
{
    WakeAllConditionVariable(&lock->condition);
}

double tri_clock(void)
{
    LARGE_INTEGER count;
    LARGE_INTEGER frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return (double)count.QuadPart / (double)frequency.QuadPart;
}

static long count_cores(void)
{
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (long)system.dwNumberOfProcessors;
}

#else

struct tri_lock {
    pthread_mutex_t mutex;
    pthread_cond_t condition;
};

/* macOS cannot time a wait by the steady clock. */
#ifdef __APPLE__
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

static bool launch(tri_thread *thread)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    bool started = pthread_create(&thread->handle, &attributes, enter, thread) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

void tri_thread_join(tri_thread *thread)
{
    pthread_join(thread->handle, NULL);
    free(thread);
}

static bool prepare(tri_lock *lock)
{
    pthread_condattr_t attributes;
    if (pthread_condattr_init(&attributes) != 0)
        return false;
#ifndef __APPLE__
    pthread_condattr_setclock(&attributes, WAIT_CLOCK);
#endif
    bool ready = pthread_cond_init(&lock->condition, &attributes) == 0;
    pthread_condattr_destroy(&attributes);
    if (ready && pthread_mutex_init(&lock->mutex, NULL) != 0) {
        pthread_cond_destroy(&lock->condition);
        return false;
    }
    return ready;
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

static void wait_for(tri_lock *lock, double seconds)
{
    if (seconds < 0) {
        pthread_cond_wait(&lock->condition, &lock->mutex);
        return;
    }
    struct timespec until;
    clock_gettime(WAIT_CLOCK, &until);
    long long nanoseconds = until.tv_nsec + (long long)(seconds * 1e9);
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

static long count_cores(void)
{
    return sysconf(_SC_NPROCESSORS_ONLN);
}

#endif

tri_thread *tri_thread_start(void (*run)(void *context), void *context)
{
    tri_thread *thread = malloc(sizeof *thread);
    if (!thread)
        return NULL;
    thread->run = run;
    thread->context = context;
    if (launch(thread))
        return thread;
    free(thread);
    return NULL;
}

tri_lock *tri_lock_new(void)
{
    tri_lock *lock = malloc(sizeof *lock);
    if (lock && prepare(lock))
        return lock;
    free(lock);
    return NULL;
}

void tri_lock_wait(tri_lock *lock, double seconds)
{
    wait_for(lock, seconds > LONGEST_WAIT ? LONGEST_WAIT : seconds);
}

int tri_core_count(void)
{
    long count = count_cores();
    return count < 1 ? 1 : (int)count;
}
