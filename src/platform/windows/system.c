#include "desktop/wait_clock.h"
#include "threads.h"

/* NOLINTNEXTLINE(readability-non-const-parameter): other platforms write to it. */
clockid_t tri_choose_wait_clock(pthread_condattr_t *attributes)
{
    (void)attributes;
    return CLOCK_REALTIME;
}

int tri_core_count(void)
{
    long count = pthread_num_processors_np();
    return count < 1 ? 1 : (int)count;
}
