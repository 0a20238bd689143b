#include "c_string.h"
#include "desktop/wait_clock.h"
#include "files_internal.h"

#include <stdlib.h>

clockid_t tri_choose_wait_clock(pthread_condattr_t *attributes)
{
    pthread_condattr_setclock(attributes, CLOCK_MONOTONIC);
    return CLOCK_MONOTONIC;
}

char *tri_user_data_folder(void)
{
    const char *chosen = getenv("XDG_DATA_HOME");
    return chosen && tri_path_is_absolute(chosen) ? tri_copy_text(chosen)
                                                  : tri_in_home_folder(".local/share");
}
