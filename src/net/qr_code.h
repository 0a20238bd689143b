/* A link as a picture for a phone's camera. */
#ifndef QR_CODE_H
#define QR_CODE_H

#include <stdbool.h>

typedef struct qr_code {
    int side; /* in modules, without the light margin that it needs */
    bool is_dark[];
} qr_code;

/* For the caller to free. NULL without memory, and in a build without the network. */
qr_code *qr_code_of(const char *text);

#endif
