/* `tri --export`: a record's picture, with no window. It reads no settings and stores nothing, so a
 * script gets the same picture for every user. */
#ifndef BATCH_EXPORT_H
#define BATCH_EXPORT_H

#include "app.h"

typedef struct export_options {
    const char *path;
    int ground;          /* a tri_ground, or NOT_GIVEN for the theme's or else the light one */
    int answer, caption; /* 0 or 1 */
} export_options;

/* `remark` gets what the reader has to say about a record that it did open, or "". */
bool export_record(const host *h, const launch *start, const export_options *options,
                   tri_error *remark, tri_error *error);

#endif
