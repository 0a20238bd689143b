#include "broken_pipe.h"

#include <poll.h>

bool tri_pipe_is_broken(FILE *out)
{
    struct pollfd stream = {.fd = fileno(out), .events = POLLOUT};
    return poll(&stream, 1, 0) > 0 && (stream.revents & (POLLERR | POLLHUP));
}
