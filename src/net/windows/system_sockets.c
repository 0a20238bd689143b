#include "system_sockets.h"

#include "count.h"
#include "errors.h"

#include <errno.h>
#include <iphlpapi.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(FD_SETSIZE > MOST_WATCHED, "the build sets FD_SETSIZE");

void start_sockets(void)
{
    WSADATA data;
    WSAStartup(MAKEWORD(2, 2), &data);
}

int keep_to_ourselves(int socket)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): a socket is a handle */
    SetHandleInformation((HANDLE)(intptr_t)socket, HANDLE_FLAG_INHERIT, 0);
    ioctlsocket(socket, (long)FIONBIO, &(u_long){1});
    return socket;
}

/* Windows always allows it. Its SO_REUSEADDR would take a port that is still in use. */
void allow_listening_again(int socket)
{
    (void)socket;
}

int last_socket_error(void)
{
    return WSAGetLastError();
}

int socket_errno(int code)
{
    static const int pairs[][2] = {{WSAEACCES, EACCES},
                                   {WSAEADDRINUSE, EADDRINUSE},
                                   {WSAEADDRNOTAVAIL, EADDRNOTAVAIL},
                                   {WSAECONNREFUSED, ECONNREFUSED},
                                   {WSAECONNRESET, ECONNRESET},
                                   {WSAEWOULDBLOCK, EINPROGRESS},
                                   {WSAEMFILE, EMFILE}};
    for (int i = 0; i < TRI_COUNT(pairs); i++)
        if (pairs[i][0] == code)
            return pairs[i][1];
    return EIO;
}

void socket_close(int socket)
{
    if (socket != NO_SOCKET)
        closesocket(socket);
}

/* A pipe cannot be waited for along with sockets, so the bell is a socket that writes to itself. */
bool bell_open(bell *b, tri_error *error)
{
    start_sockets();
    struct sockaddr_in own = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int made = (int)socket(AF_INET, SOCK_DGRAM, 0);
    if (bind(made, (struct sockaddr *)&own, sizeof own) != 0 ||
        getsockname(made, (struct sockaddr *)&own, &(int){sizeof own}) != 0 ||
        connect(made, (struct sockaddr *)&own, sizeof own) != 0) {
        int cause = socket_errno(last_socket_error());
        socket_close(made);
        return TRI_FAIL(error, _("The network cannot be used: %s"), strerror(cause));
    }
    b->ends[0] = b->ends[1] = keep_to_ourselves(made);
    return true;
}

void bell_ring(const bell *b)
{
    send(b->ends[1], "", 1, 0);
}

void bell_close(const bell *b)
{
    socket_close(b->ends[0]);
}

/* Before 2020 WSAPoll did not report a call that failed. select does, in its third set. */
void sockets_wait(watch *watched, int count, const bell *b, double seconds)
{
    fd_set readable = {1, {b->ends[0]}};
    fd_set writable = {0};
    for (int i = 0; i < count; i++) {
        if (watched[i].socket != NO_SOCKET && watched[i].to_read)
            readable.fd_array[readable.fd_count++] = watched[i].socket;
        if (watched[i].socket != NO_SOCKET && watched[i].to_write)
            writable.fd_array[writable.fd_count++] = watched[i].socket;
    }
    fd_set failed = writable;
    long milliseconds = (long)ceil(fmin(fmax(0, seconds), 86400) * 1000);
    select(0, &readable, &writable, &failed,
           &(struct timeval){milliseconds / 1000, milliseconds % 1000 * 1000});
    for (int i = 0; i < count; i++) {
        SOCKET one = watched[i].socket;
        watched[i].is_ready =
            FD_ISSET(one, &readable) || FD_ISSET(one, &writable) || FD_ISSET(one, &failed);
    }
    while (recv(b->ends[0], (char[1]){0}, 1, 0) > 0)
        continue;
}

/* An adapter with no gateway is most often a virtual machine's. */
void visit_own_addresses(void (*visit)(const own_address *own, void *context), void *context)
{
    start_sockets();
    ULONG size = 1 << 18;
    IP_ADAPTER_ADDRESSES *all = malloc(size);
    if (all && GetAdaptersAddresses(AF_UNSPEC, GAA_FLAG_INCLUDE_GATEWAYS, NULL, all, &size) == 0)
        for (const IP_ADAPTER_ADDRESSES *face = all; face; face = face->Next)
            for (const IP_ADAPTER_UNICAST_ADDRESS *each = face->FirstUnicastAddress;
                 each && face->OperStatus == IfOperStatusUp; each = each->Next)
                visit(&(own_address){each->Address.lpSockaddr,
                                     face->IfType == IF_TYPE_SOFTWARE_LOOPBACK,
                                     face->FirstGatewayAddress != NULL},
                      context);
    free(all);
}
