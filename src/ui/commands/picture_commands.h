/* The commands that export and copy the board as a picture. */
#ifndef PICTURE_COMMANDS_H
#define PICTURE_COMMANDS_H

#include "change.h"
#include "picture.h"

enum {
    PICTURE_EXPORT, /* to the path `text` */
    PICTURE_COPY    /* in the picture_format `value` */
};

void picture_command(const picture *p, action act, change *c);

#endif
