#include "sockets.h"

#include "c_string.h"
#include "errors.h"
#include "plain_text.h"
#include "system_sockets.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* A move is a few bytes, and must not wait for more. */
static int prepare(int socket)
{
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, (const char *)&(int){1}, sizeof(int));
    return keep_to_ourselves(socket);
}

static void explain_listening(const endpoint *where, int cause, tri_error *error)
{
    if (cause == EADDRINUSE)
        tri_set_error(error, _("Port %d is in use by another program or window. Choose another"),
                      where->port);
    else if (cause == EACCES)
        tri_set_error(error, _("Port %d is kept for the system. Choose one above 1023"),
                      where->port);
    else if (cause == EADDRNOTAVAIL)
        tri_set_error(error, _("%s is not an address of this computer"), where->address);
    else
        tri_set_error(error, _("Tri cannot listen at %s: %s"), write_endpoint(where).text,
                      strerror(cause));
}

/* NULL if the name is unknown. */
static struct addrinfo *look_up(const endpoint *where)
{
    char port[16];
    snprintf(port, sizeof port, "%d", where->port);
    struct addrinfo *all;
    start_sockets();
    return getaddrinfo(where->address, port, &(struct addrinfo){.ai_socktype = SOCK_STREAM},
                       &all) == 0
               ? all
               : NULL;
}

/* NO_SOCKET gives its cause. */
static int listen_at(const struct addrinfo *address, int *cause)
{
    int made = (int)socket(address->ai_family, SOCK_STREAM, 0);
    if (made != NO_SOCKET) {
        allow_listening_again(made);
        if (bind(made, address->ai_addr, (socklen_t)address->ai_addrlen) == 0 &&
            listen(made, SOMAXCONN) == 0)
            return keep_to_ourselves(made);
    }
    *cause = socket_errno(last_socket_error());
    socket_close(made);
    return NO_SOCKET;
}

int socket_listen(endpoint *where, tri_error *error)
{
    struct addrinfo *all = look_up(where);
    int cause = EADDRNOTAVAIL;
    int listener = NO_SOCKET;
    for (const struct addrinfo *each = all; each && listener == NO_SOCKET; each = each->ai_next)
        listener = listen_at(each, &cause);
    if (all)
        freeaddrinfo(all);
    if (listener == NO_SOCKET) {
        explain_listening(where, cause, error);
        return NO_SOCKET;
    }
    char port[16] = "";
    struct sockaddr_storage own;
    socklen_t size = sizeof own;
    getsockname(listener, (struct sockaddr *)&own, &size);
    getnameinfo((struct sockaddr *)&own, size, NULL, 0, port, sizeof port, NI_NUMERICSERV);
    tri_parse_integer(port, 1, 65535, &where->port);
    return listener;
}

int socket_accept(int listener, caller_address *from)
{
    union {
        struct sockaddr any;
        struct sockaddr_in version_4;
        struct sockaddr_in6 version_6;
    } caller;
    int made = (int)accept(listener, &caller.any, &(socklen_t){sizeof caller});
    *from = (caller_address){{0}};
    if (made == NO_SOCKET)
        return NO_SOCKET;
    if (caller.any.sa_family == AF_INET)
        memcpy(from->bytes, &caller.version_4.sin_addr, sizeof caller.version_4.sin_addr);
    else
        memcpy(from->bytes, &caller.version_6.sin6_addr, sizeof caller.version_6.sin6_addr);
    return prepare(made);
}

static channel_news failure_of(int cause)
{
    return cause == ECONNREFUSED || cause == ECONNRESET ? CHANNEL_REFUSED : CHANNEL_UNREACHABLE;
}

int socket_call(const endpoint *to, int index, int *count, channel_news *failure)
{
    struct addrinfo *all = look_up(to);
    *count = 0;
    *failure = CHANNEL_UNKNOWN_NAME;
    if (!all)
        return NO_SOCKET;
    const struct addrinfo *one = all;
    for (const struct addrinfo *each = all; each; each = each->ai_next)
        if ((*count)++ == index)
            one = each;
    int made = (int)socket(one->ai_family, SOCK_STREAM, 0);
    if (made < 0 || (connect(prepare(made), one->ai_addr, (socklen_t)one->ai_addrlen) != 0 &&
                     socket_errno(last_socket_error()) != EINPROGRESS)) {
        *failure = failure_of(socket_errno(last_socket_error()));
        socket_close(made);
        made = NO_SOCKET;
    }
    freeaddrinfo(all);
    return made;
}

bool socket_is_connected(int socket, channel_news *failure)
{
    int cause = 0;
    getsockopt(socket, SOL_SOCKET, SO_ERROR, (char *)&cause, &(socklen_t){sizeof cause});
    *failure = failure_of(socket_errno(cause));
    return cause == 0;
}

/* False if another computer could not be given that address. */
static bool write_address(const struct sockaddr *own, char address[ADDRESS_SIZE])
{
    int family = own->sa_family;
    socklen_t size = family == AF_INET ? sizeof(struct sockaddr_in) : sizeof(struct sockaddr_in6);
    return (family == AF_INET || family == AF_INET6) &&
           getnameinfo(own, size, address, ADDRESS_SIZE, NULL, 0, NI_NUMERICHOST) == 0 &&
           !strchr(address, '%');
}

typedef struct best_address {
    char text[ADDRESS_SIZE];
    int rank;
} best_address;

static void keep_best(const own_address *own, void *context)
{
    best_address *best = context;
    best_address found;
    if (own->is_loopback || !write_address(own->address, found.text))
        return;
    found.rank = 1 + !strchr(found.text, ':') + 2 * own->is_connected;
    if (found.rank > best->rank)
        *best = found;
}

void guess_own_address(char address[ADDRESS_SIZE])
{
    best_address best = {"127.0.0.1"};
    visit_own_addresses(keep_best, &best);
    memcpy(address, best.text, ADDRESS_SIZE);
}

/* Forgets the address that is looked for, if it is this one. */
static void strike_out(const own_address *own, void *context)
{
    const char **wanted = context;
    char found[ADDRESS_SIZE];
    if (*wanted && write_address(own->address, found) && tri_same_name(found, *wanted))
        *wanted = NULL;
}

bool is_own_address(const char *address)
{
    if (tri_same_name(address, "localhost") || strncmp(address, "127.", 4) == 0)
        return true;
    visit_own_addresses(strike_out, &address);
    return address == NULL;
}
