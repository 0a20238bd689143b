#include "desktop/wait_clock.h"
#include "files_internal.h"
#include "threads.h"

#include <unistd.h>

clockid_t tri_choose_wait_clock(pthread_condattr_t *attributes)
{
    (void)attributes;
    return CLOCK_REALTIME;
}

int tri_core_count(void)
{
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count < 1 ? 1 : (int)count;
}

char *tri_user_data_folder(void)
{
    return tri_in_home_folder("Library/Application Support");
}
