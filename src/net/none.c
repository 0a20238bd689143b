/* For a build without the network. */
#include "channel.h"

#include "errors.h"
#include "qr_code.h"

#define NO_NETWORK _("This build of Tri has no live games")

const bool has_network = false;

/* NOLINTNEXTLINE(readability-non-const-parameter): the real one writes to it */
bool make_secret(unsigned char secret[SECRET_BYTES], tri_error *error)
{
    (void)secret;
    return TRI_FAIL(error, NO_NETWORK);
}

void guess_own_address(char address[ADDRESS_SIZE])
{
    *address = '\0';
}

bool is_own_address(const char *address)
{
    (void)address;
    return false;
}

const char *site_relay(void)
{
    return "";
}

bool is_reloaded_with(const invitation *relay)
{
    (void)relay;
    return false;
}

qr_code *qr_code_of(const char *text)
{
    (void)text;
    return NULL;
}

channel *channel_host(const invitation *what, endpoint *where, waker w, tri_error *error)
{
    (void)where;
    return channel_join(what, w, error);
}

channel *channel_join(const invitation *what, waker w, tri_error *error)
{
    (void)what, (void)w;
    tri_set_error(error, NO_NETWORK);
    return NULL;
}

void channel_close(channel *ch)
{
    (void)ch;
}

bool channel_receive(channel *ch, channel_event *event)
{
    (void)ch, (void)event;
    return false;
}

double channel_silence(channel *ch)
{
    (void)ch;
    return 0;
}

relay_state channel_relay_state(channel *ch)
{
    (void)ch;
    return RELAY_READY;
}

void channel_send(channel *ch, const char *lines)
{
    (void)ch, (void)lines;
}

void channel_hang_up(channel *ch)
{
    (void)ch;
}
