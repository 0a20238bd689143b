/* The page's libmosquitto is compiled to call these in place of the system's sockets. What it
 * writes and reads is two queues. */
#include "relay/wire.h"

#include <errno.h>
#include <mosquitto.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdlib.h>

int plug_getaddrinfo(const char *name, const char *port, const struct addrinfo *hints,
                     struct addrinfo **found);
void plug_freeaddrinfo(struct addrinfo *found);
int plug_socket(int family, int type, int protocol);
int plug_socketpair(int family, int type, int protocol, const int ends[2]);
int plug_bind(int socket, const struct sockaddr *address, socklen_t size);
int plug_connect(int socket, const struct sockaddr *address, socklen_t size);
int plug_setsockopt(int socket, int level, int option, const void *value, socklen_t size);
int plug_fcntl(int socket, int command, ...);
ssize_t plug_read(int socket, void *bytes, size_t most);
ssize_t plug_write(int socket, const void *bytes, size_t count);
int plug_close(int socket);

typedef struct plug {
    stream stream;
    struct plug *next;
    int socket;
    byte_queue to_client, from_client;
    bool is_closed; /* by the client */
} plug;

static plug *newest;

/* The client is destroyed before its plug, so there always is one. */
static plug *plug_of(int socket)
{
    plug *p = newest;
    while (p->socket != socket)
        p = p->next;
    return p;
}

/* --- The client's end */

int plug_getaddrinfo(const char *name, const char *port, const struct addrinfo *hints,
                     struct addrinfo **found)
{
    (void)name, (void)port, (void)hints;
    static struct sockaddr_in nowhere;
    static struct addrinfo only = {.ai_family = AF_INET, .ai_addr = (struct sockaddr *)&nowhere};
    *found = &only;
    return 0;
}

void plug_freeaddrinfo(struct addrinfo *found)
{
    (void)found;
}

int plug_socket(int family, int type, int protocol)
{
    (void)family, (void)type, (void)protocol;
    return newest->socket;
}

/* The client wants a pair only to wake a loop of its own, and does without. */
int plug_socketpair(int family, int type, int protocol, const int ends[2])
{
    (void)family, (void)type, (void)protocol, (void)ends;
    errno = ENOSYS;
    return -1;
}

int plug_connect(int socket, const struct sockaddr *address, socklen_t size)
{
    (void)socket, (void)address, (void)size;
    return 0;
}

int plug_bind(int socket, const struct sockaddr *address, socklen_t size)
{
    return plug_connect(socket, address, size);
}

int plug_setsockopt(int socket, int level, int option, const void *value, socklen_t size)
{
    (void)socket, (void)level, (void)option, (void)value, (void)size;
    return 0;
}

int plug_fcntl(int socket, int command, ...)
{
    (void)socket, (void)command;
    return 0;
}

ssize_t plug_read(int socket, void *bytes, size_t most)
{
    int count = queue_take(&plug_of(socket)->to_client, bytes, most);
    errno = count > 0 ? 0 : EAGAIN;
    return count > 0 ? count : -1;
}

ssize_t plug_write(int socket, const void *bytes, size_t count)
{
    bool is_taken = queue_add(&plug_of(socket)->from_client, bytes, count);
    errno = is_taken ? 0 : ENOMEM;
    return is_taken ? (ssize_t)count : -1;
}

int plug_close(int socket)
{
    plug_of(socket)->is_closed = true;
    return 0;
}

/* --- Ours */

static bool send_bytes(stream *s, const void *bytes, size_t count)
{
    return queue_add(&((plug *)s)->to_client, bytes, count);
}

static int receive_bytes(stream *s, void *bytes, size_t most)
{
    plug *p = (plug *)s;
    int count = queue_take(&p->from_client, bytes, most);
    return count == 0 && p->is_closed ? STREAM_OVER : count;
}

static watch watch_nothing(stream *s)
{
    (void)s;
    return (watch){NO_SOCKET};
}

static void unplug(stream *s)
{
    plug *p = (plug *)s;
    plug **link = &newest;
    while (*link != p)
        link = &(*link)->next;
    *link = p->next;
    queue_free(&p->to_client);
    queue_free(&p->from_client);
    free(p);
}

stream *plug_in(struct mosquitto *client, int keep_alive, const bell *b)
{
    (void)b;
    static int count;
    plug *p = malloc(sizeof *p);
    if (!p)
        return NULL;
    *p = (plug){{send_bytes, receive_bytes, watch_nothing, unplug}, newest, ++count};
    newest = p;
    if (mosquitto_connect(client, "plug", 1, keep_alive) == MOSQ_ERR_SUCCESS)
        return &p->stream;
    unplug(&p->stream);
    return NULL;
}
