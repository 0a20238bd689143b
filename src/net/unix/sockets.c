#include "sockets.h"

#include "c_string.h"
#include "plain_text.h"

#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <math.h>
#include <mbedtls/net_sockets.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static int keep_to_ourselves(int file)
{
    fcntl(file, F_SETFD, FD_CLOEXEC);
    fcntl(file, F_SETFL, O_NONBLOCK);
    return file;
}

/* A move is a few bytes, and must not wait for more. */
static int prepare(int socket)
{
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    return keep_to_ourselves(socket);
}

static void explain_listening(const endpoint *where, int cause, tri_error *error)
{
    if (cause == EADDRINUSE)
        tri_set_error(error, "Port %d is in use by another program or window. Choose another",
                      where->port);
    else if (cause == EACCES)
        tri_set_error(error, "Port %d is kept for the system. Choose one above 1023", where->port);
    else if (cause == EADDRNOTAVAIL)
        tri_set_error(error, "%s is not an address of this computer", where->address);
    else
        tri_set_error(error, "Tri cannot listen at %s: %s", write_endpoint(where).text,
                      strerror(cause));
}

int socket_listen(endpoint *where, tri_error *error)
{
    char port[16];
    snprintf(port, sizeof port, "%d", where->port);
    mbedtls_net_context net;
    int result = mbedtls_net_bind(&net, where->address, port, MBEDTLS_NET_PROTO_TCP);
    if (result != 0) {
        explain_listening(where, result == MBEDTLS_ERR_NET_UNKNOWN_HOST ? EADDRNOTAVAIL : errno,
                          error);
        return NO_SOCKET;
    }
    /* Mbed TLS's queue holds ten callers, which strangers would fill. */
    listen(net.fd, SOMAXCONN);
    struct sockaddr_storage own;
    socklen_t size = sizeof own;
    getsockname(net.fd, (struct sockaddr *)&own, &size);
    getnameinfo((struct sockaddr *)&own, size, NULL, 0, port, sizeof port, NI_NUMERICSERV);
    tri_parse_integer(port, 1, 65535, &where->port);
    return keep_to_ourselves(net.fd);
}

int socket_accept(int listener, caller_address *from)
{
    mbedtls_net_context net;
    size_t length;
    *from = (caller_address){{0}};
    int result = mbedtls_net_accept(&(mbedtls_net_context){listener}, &net, from->bytes,
                                    sizeof from->bytes, &length);
    return result == 0 ? prepare(net.fd) : NO_SOCKET;
}

static channel_news failure_of(int cause)
{
    return cause == ECONNREFUSED || cause == ECONNRESET ? CHANNEL_REFUSED : CHANNEL_UNREACHABLE;
}

int socket_call(const endpoint *to, int index, int *count, channel_news *failure)
{
    /* As Mbed TLS does when it listens or calls. */
    signal(SIGPIPE, SIG_IGN);
    char port[16];
    snprintf(port, sizeof port, "%d", to->port);
    struct addrinfo *all;
    *count = 0;
    *failure = CHANNEL_UNKNOWN_NAME;
    if (getaddrinfo(to->address, port, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &all) != 0 ||
        !all)
        return NO_SOCKET;
    const struct addrinfo *one = all;
    for (const struct addrinfo *each = all; each; each = each->ai_next)
        if ((*count)++ == index)
            one = each;
    int made = socket(one->ai_family, SOCK_STREAM, 0);
    if (made < 0 ||
        (connect(prepare(made), one->ai_addr, one->ai_addrlen) != 0 && errno != EINPROGRESS)) {
        *failure = failure_of(errno);
        socket_close(made);
        made = NO_SOCKET;
    }
    freeaddrinfo(all);
    return made;
}

bool socket_is_connected(int socket, channel_news *failure)
{
    int cause = 0;
    getsockopt(socket, SOL_SOCKET, SO_ERROR, &cause, &(socklen_t){sizeof cause});
    *failure = failure_of(cause);
    return cause == 0;
}

void socket_close(int socket)
{
    if (socket != NO_SOCKET)
        close(socket);
}

bool bell_open(bell *b, tri_error *error)
{
    if (pipe(b->ends) != 0)
        return TRI_FAIL(error, "The network cannot be used: %s", strerror(errno));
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

/* False if the interface has no address that another computer could be given. */
static bool address_of(const struct ifaddrs *face, char address[ADDRESS_SIZE])
{
    int family = face->ifa_addr && (face->ifa_flags & IFF_UP) ? face->ifa_addr->sa_family : 0;
    socklen_t size = family == AF_INET ? sizeof(struct sockaddr_in) : sizeof(struct sockaddr_in6);
    return (family == AF_INET || family == AF_INET6) &&
           getnameinfo(face->ifa_addr, size, address, ADDRESS_SIZE, NULL, 0, NI_NUMERICHOST) == 0 &&
           !strchr(address, '%');
}

void guess_own_address(char address[ADDRESS_SIZE])
{
    struct ifaddrs *all = NULL;
    int best = 0;
    snprintf(address, ADDRESS_SIZE, "127.0.0.1");
    getifaddrs(&all);
    for (const struct ifaddrs *face = all; face; face = face->ifa_next) {
        char found[ADDRESS_SIZE];
        if (!address_of(face, found) || (face->ifa_flags & IFF_LOOPBACK))
            continue;
        int rank = 1 + !strchr(found, ':') + (face->ifa_flags & IFF_RUNNING ? 2 : 0);
        if (rank > best) {
            best = rank;
            memcpy(address, found, ADDRESS_SIZE);
        }
    }
    freeifaddrs(all);
}

bool is_own_address(const char *address)
{
    struct ifaddrs *all = NULL;
    bool own = tri_same_name(address, "localhost") || strncmp(address, "127.", 4) == 0;
    getifaddrs(&all);
    for (const struct ifaddrs *face = all; face; face = face->ifa_next) {
        char found[ADDRESS_SIZE];
        own |= address_of(face, found) && tri_same_name(found, address);
    }
    freeifaddrs(all);
    return own;
}
