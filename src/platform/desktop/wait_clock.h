/* The clock by which a wait for a condition is timed. Not every system offers the steady one. */
#ifndef TRI_WAIT_CLOCK_H
#define TRI_WAIT_CLOCK_H

#include <pthread.h>
#include <time.h>

clockid_t tri_choose_wait_clock(pthread_condattr_t *attributes);

#endif
