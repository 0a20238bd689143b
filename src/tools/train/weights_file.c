#include "weights_file.h"
#include "errors.h"
#include "files.h"
#include "plain_text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define HEADING "/* Made by tri-train from "

enum { MOST_WEIGHT = 9999, MOST_GAMES = 1000000000, MOST_BYTES = 1 << 24 };

bool weights_write(const char *path, const tri_weights *weights, int games, tri_error *error)
{
    tri_buffer text = {0};
    tri_buffer_print(&text, HEADING "%d games: see docs/engine.md. */\n", games);
    for (int i = 0; i < TRI_WEIGHT_COUNT; i++) {
        float scaled = ((const float *)weights)[i] * TRI_WEIGHT_UNIT;
        tri_buffer_print(&text, "%ld,%s", lrintf(fminf(fmaxf(scaled, -MOST_WEIGHT), MOST_WEIGHT)),
                         (i + 1) % TRI_WIDTH ? "" : "\n");
    }
    bool written = text.failed ? TRI_FAIL(error, TRI_NO_MEMORY)
                               : tri_file_write(path, text.bytes, text.length, error);
    tri_buffer_free(&text);
    return written;
}

static bool parse(const char *path, const char *text, float *weights, int *games, tri_error *error)
{
    const char *at = strstr(text, "*/");
    bool headed = at && strncmp(text, HEADING, strlen(HEADING)) == 0;
    long number = headed ? strtol(text + strlen(HEADING), NULL, 10) : 0;
    if (number < 1 || number > MOST_GAMES)
        return TRI_FAIL(error, "%s does not begin as tri-train's weights do", path);
    *games = (int)number;
    at += 2;
    for (int i = 0; i < TRI_WEIGHT_COUNT; i++) {
        char *end;
        number = strtol(at, &end, 10);
        if (end == at || *end != ',' || number < -MOST_WEIGHT || number > MOST_WEIGHT)
            return TRI_FAIL(error, "In %s, weight %d of %d is missing or wrong", path, i + 1,
                            TRI_WEIGHT_COUNT);
        weights[i] = (float)number / TRI_WEIGHT_UNIT;
        at = end + 1;
    }
    return !*tri_skip_spaces(at, at + strlen(at)) ||
           TRI_FAIL(error, "%s has more than this network's %d weights", path, TRI_WEIGHT_COUNT);
}

bool weights_read(const char *path, tri_weights *weights, int *games, tri_error *error)
{
    size_t size;
    char *bytes = tri_file_read(path, MOST_BYTES, &size, error);
    if (!bytes)
        return false;
    tri_buffer text = {0};
    tri_add_file_text(&text, bytes, size);
    free(bytes);
    bool read = text.failed ? TRI_FAIL(error, TRI_NO_MEMORY)
                            : parse(path, tri_buffer_text(&text), (float *)weights, games, error);
    tri_buffer_free(&text);
    return read;
}
