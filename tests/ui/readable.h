/* A check of the window's text. */
#ifndef READABLE_H
#define READABLE_H

#include "driver.h"

/* Fails if a text is too small, cut off or covered. Returns how many there are. */
int assert_readable(driver *d);

/* The same in six shapes of window, the last of which is 1280 by 800. */
void assert_readable_in_every_window(driver *d);

#endif
