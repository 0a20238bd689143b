/* A screen reader for the driver: it reads the nodes, and keeps what is spoken. */
#ifndef LISTENING_H
#define LISTENING_H

#include "driver.h"

/* What has been spoken since the last call. It holds until the next. */
const char *listen_to(driver *d);

/* The nodes as they are now. What is spoken meanwhile is kept for listen_to. */
const access_tree *nodes_of(driver *d);

/* The last one with that name that no dialog covers. The test fails if there is none. */
access_node node_named(driver *d, const char *name);
const char *focus_name(driver *d);

/* The point that has the focus, or -1. */
int cursor_point(driver *d);

void press_node(driver *d, const char *name);

#endif
