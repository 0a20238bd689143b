#include "system_sockets.h"

#include "errors.h"
#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <math.h>
#include <net/if.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

void start_sockets(void)
{
    signal(SIGPIPE, SIG_IGN);
}

int keep_to_ourselves(int socket)
{
    fcntl(socket, F_SETFD, FD_CLOEXEC);
    fcntl(socket, F_SETFL, O_NONBLOCK);
    return socket;
}

void allow_listening_again(int socket)
{
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
}

int last_socket_error(void)
{
    return errno;
}

int socket_errno(int code)
{
    return code;
}

void socket_close(int socket)
{
    if (socket != NO_SOCKET)
        close(socket);
}

bool bell_open(bell *b, tri_error *error)
{
    if (pipe(b->ends) != 0)
        return TRI_FAIL(error, _("The network cannot be used: %s"), strerror(errno));
    keep_to_ourselves(b->ends[0]);
    keep_to_ourselves(b->ends[1]);
    return true;
}

void bell_ring(const bell *b)
{
    /* A pipe that is full rings already. */
    (void)!write(b->ends[1], "", 1);
}

void bell_close(const bell *b)
{
    close(b->ends[0]);
    close(b->ends[1]);
}

void sockets_wait(watch *watched, int count, const bell *b, double seconds)
{
    struct pollfd files[MOST_WATCHED + 1];
    for (int i = 0; i < count; i++) {
        int events = (watched[i].to_read ? POLLIN : 0) | (watched[i].to_write ? POLLOUT : 0);
        files[i] = (struct pollfd){events ? watched[i].socket : NO_SOCKET, (short)events};
    }
    files[count] = (struct pollfd){b->ends[0], POLLIN};
    poll(files, (nfds_t)count + 1, isinf(seconds) ? -1 : (int)ceil(fmax(0, seconds) * 1000));
    for (int i = 0; i < count; i++)
        watched[i].is_ready = files[i].revents != 0;
    char rings[256];
    if (files[count].revents)
        (void)!read(b->ends[0], rings, sizeof rings);
}

void visit_own_addresses(void (*visit)(const own_address *own, void *context), void *context)
{
    struct ifaddrs *all = NULL;
    getifaddrs(&all);
    for (const struct ifaddrs *face = all; face; face = face->ifa_next)
        if (face->ifa_addr && (face->ifa_flags & IFF_UP))
            visit(&(own_address){face->ifa_addr, face->ifa_flags & IFF_LOOPBACK,
                                 face->ifa_flags & IFF_RUNNING},
                  context);
    freeifaddrs(all);
}
