#include "checkpoint.h"
#include "errors.h"
#include "files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAGIC "tri-train checkpoint "

enum { VERSION = 4 }; /* raise it when the fields or a curriculum's boards change */

static void name_format(char *format, size_t size)
{
    memset(format, 0, size);
    snprintf(format, size, MAGIC "%d, %zu + %zu\n", VERSION, offsetof(checkpoint, samples),
             sizeof(training_sample));
}

/* The room for samples that is still unused is left out. */
static size_t file_size(int64_t samples)
{
    return offsetof(checkpoint, samples.ring) +
           (size_t)(samples < SAMPLE_CAPACITY ? samples : SAMPLE_CAPACITY) *
               sizeof(training_sample);
}

bool checkpoint_write(checkpoint *state, const char *path, tri_error *error)
{
    name_format(state->format, sizeof state->format);
    return tri_file_write(path, state, file_size(state->samples.count), error);
}

/* NULL if the bytes are a whole checkpoint. They end in a zero. */
static const char *fault_of(const char *bytes, size_t size)
{
    char format[sizeof((checkpoint *)NULL)->format];
    name_format(format, sizeof format);
    if (strncmp(bytes, MAGIC, strlen(MAGIC)) != 0)
        return "is not a checkpoint of this trainer";
    if (strcmp(bytes, format) != 0)
        return "is a checkpoint of another version: go on from its run's weights with --from";
    int64_t samples = 0;
    if (size >= file_size(0))
        memcpy(&samples, bytes + offsetof(checkpoint, samples.count), sizeof samples);
    return samples >= 0 && size == file_size(samples) ? NULL : "is cut short or damaged";
}

bool checkpoint_read(checkpoint *state, const char *path, tri_error *error)
{
    size_t size;
    char *bytes = tri_file_read(path, sizeof *state, &size, error);
    if (!bytes)
        return false;
    const char *fault = fault_of(bytes, size);
    if (!fault) {
        memcpy(state, bytes, size);
        tri_net_round(&state->optimiser.net);
    }
    free(bytes);
    return !fault || TRI_FAIL(error, "%s %s", path, fault);
}
