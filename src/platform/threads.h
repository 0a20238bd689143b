/* Threads, locks and the clock. In the browser the threads take turns on the page's own. */
#ifndef TRI_THREADS_H
#define TRI_THREADS_H

typedef struct tri_thread tri_thread;

/* A mutex together with a condition to wait on. */
typedef struct tri_lock tri_lock;

/* NULL if the system gives no more threads. Joining waits for the end and frees the thread. */
tri_thread *tri_thread_start(void (*run)(void *context), void *context);
void tri_thread_join(tri_thread *thread);

/* In place of joining, for a thread that is known to have begun: it ends by itself. */
void tri_thread_detach(tri_thread *thread);

/* Long work calls this every few milliseconds, holding no lock. Where threads take turns, it ends
 * a turn that is over. */
void tri_thread_yield(void);

/* NULL without memory. The caller frees the lock; freeing NULL does nothing. */
tri_lock *tri_lock_new(void);
void tri_lock_free(tri_lock *lock);

void tri_lock_take(tri_lock *lock);
void tri_lock_release(tri_lock *lock);

/* Releases the lock until a wake, or for at most `seconds` if they are not negative. It may also
 * return for no reason. */
void tri_lock_wait(tri_lock *lock, double seconds);
void tri_lock_wake_all(tri_lock *lock);

/* Seconds from some fixed moment. The clock never goes back. */
double tri_clock(void);

/* Those that this process may run on, as taskset limits them; at least 1. */
int tri_core_count(void);

#endif
