#include "signals.h"

#include <signal.h>
#include <stddef.h>

/* SDL turns SIGTERM into SDL_QUIT, and its wait ends if the signal comes to the waiting thread. */
static void pass_on(int number)
{
    (void)number;
    raise(SIGTERM);
}

void catch_hang_up(void)
{
    struct sigaction action;
    if (sigaction(SIGHUP, NULL, &action) != 0 || action.sa_handler != SIG_DFL)
        return;
    action.sa_handler = pass_on;
    sigaction(SIGHUP, &action, NULL);
}
