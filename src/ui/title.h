/* The window's title. */
#ifndef TITLE_H
#define TITLE_H

#include "session.h"
#include "text_buffer.h"

/* Adds it as one line of UTF-8, whatever bytes the file's name has. */
void describe_window(const session *s, tri_buffer *title);

#endif
