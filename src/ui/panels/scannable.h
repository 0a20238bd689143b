/* A QR code on the screen. */
#ifndef SCANNABLE_H
#define SCANNABLE_H

#include "qr_code.h"
#include "widgets/widgets.h"

/* The code must outlast the frame. */
void add_qr_code(widgets *w, const qr_code *code, const char *name);

#endif
