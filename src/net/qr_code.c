#include "qr_code.h"

#include <qrencode.h>
#include <stdlib.h>

/* A screen has no stains to correct for, and fewer modules are larger ones. */
qr_code *qr_code_of(const char *text)
{
    QRcode *made = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_L);
    if (!made)
        return NULL;
    size_t count = (size_t)made->width * (size_t)made->width;
    qr_code *code = malloc(sizeof *code + count * sizeof(bool));
    if (code)
        code->side = made->width;
    for (size_t i = 0; code && i < count; i++)
        code->is_dark[i] = made->data[i] & 1;
    QRcode_free(made);
    return code;
}
