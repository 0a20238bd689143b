/* The board as a picture, with a caption. */
#ifndef PICTURE_COMMANDS_H
#define PICTURE_COMMANDS_H

#include "board/scene.h"
#include "change.h"
#include "host.h"

/* Writes the view, at rest and as large as `area`, to a file. */
void export_picture(const host *h, view *v, rect area, const scene *sc, const char *path,
                    change *c);

#endif
