/* Text as runs, and their order on a line. A run is a word in one script, or any other character
 * with its marks. Runs are shaped one by one, so a line is as wide as its runs together. */
#ifndef RUNS_H
#define RUNS_H

#include <hb.h>
#include <stdbool.h>
#include <stddef.h>

enum { RUN_BYTES = 63, MOST_ORDERED = 512, PLAIN_CHARACTERS = 0x460 };

typedef struct text_run {
    const char *text;
    int length; /* up to RUN_BYTES */
    uint32_t first;
    hb_script_t script; /* to shape it as */
    bool right_to_left;
    bool plain; /* it is as wide as its characters, which are below PLAIN_CHARACTERS */
} text_run;

/* The first run of a text that is not empty, within `length` bytes. */
text_run first_run(const char *text, size_t length);

/* Takes up to MOST_ORDERED runs of a line from `*at` on, and lists them from left to right.
 * Returns their number. The line reads in the direction that most of its letters have. */
int order_runs(const char *text, size_t length, size_t *at, text_run ordered[MOST_ORDERED]);

#endif
