/* An invitation to a live game: tri://ADDRESS:PORT/SECRET. */
#ifndef INVITATION_H
#define INVITATION_H

#include <tri/types.h>

enum { ADDRESS_SIZE = 256, SECRET_BYTES = 16 };

typedef struct endpoint {
    char address[ADDRESS_SIZE]; /* a name, or a number of IPv4 or IPv6 without brackets; or "" */
    int port;
} endpoint;

typedef struct invitation {
    endpoint host;
    unsigned char secret[SECRET_BYTES];
} invitation;

typedef struct invitation_text {
    char text[ADDRESS_SIZE + 64];
} invitation_text;

invitation_text write_invitation(const invitation *what);

/* ADDRESS:PORT alone. */
invitation_text write_endpoint(const endpoint *where);

/* Whether the text is meant as an invitation, sound or not. A record that mentions one is not. */
bool is_invitation(const char *text);

/* Finds it among other words, as a chat or a mail has it. No message quotes the secret. */
bool read_invitation(const char *text, invitation *what, tri_error *error);

/* Reads [ADDRESS:]PORT. The port may be 0, for any that is free. */
bool read_endpoint(const char *text, endpoint *where, tri_error *error);

#endif
