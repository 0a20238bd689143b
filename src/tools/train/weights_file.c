#include "weights_file.h"
#include "errors.h"
#include "files.h"
#include "plain_text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define HEADING "/* Made by tri-train from "

enum { MOST_WEIGHT = 9999, MOST_GAMES = 1000000000, MOST_BYTES = 1 << 24 };

static int weight_count(int layer_count)
{
    return tri_weights_row_count(layer_count) * TRI_WIDTH;
}

/* The count of layers whose weights come nearest to the numbers in the text. */
static int layers_in(const char *text)
{
    int commas = 0;
    for (; *text; text++)
        commas += *text == ',';
    int count = TRI_MIN_LAYERS;
    while (count < TRI_MAX_LAYERS && 2 * commas > weight_count(count) + weight_count(count + 1))
        count++;
    return count;
}

bool weights_write(const char *path, tri_weights *weights, int games, tri_error *error)
{
    tri_buffer text = {0};
    tri_buffer_print(&text, HEADING "%d games: see docs/engine.md. */\n", games);
    for (int i = 0; i < weight_count(weights->layer_count); i++) {
        float scaled = tri_weights_row(weights, i / TRI_WIDTH)[i % TRI_WIDTH] * TRI_WEIGHT_UNIT;
        tri_buffer_print(&text, "%ld,%s", lrintf(fminf(fmaxf(scaled, -MOST_WEIGHT), MOST_WEIGHT)),
                         (i + 1) % TRI_WIDTH ? "" : "\n");
    }
    bool written = text.failed ? TRI_FAIL(error, TRI_NO_MEMORY)
                               : tri_file_write(path, text.bytes, text.length, error);
    tri_buffer_free(&text);
    return written;
}

static bool parse(const char *path, const char *text, tri_weights *weights, int *games,
                  tri_error *error)
{
    const char *at = strstr(text, "*/");
    bool headed = at && strncmp(text, HEADING, strlen(HEADING)) == 0;
    long number = headed ? strtol(text + strlen(HEADING), NULL, 10) : 0;
    if (number < 1 || number > MOST_GAMES)
        return TRI_FAIL(error, "%s does not begin as tri-train's weights do", path);
    *games = (int)number;
    at += 2;
    weights->layer_count = layers_in(at);
    int count = weight_count(weights->layer_count);
    for (int i = 0; i < count; i++) {
        char *end;
        number = strtol(at, &end, 10);
        if (end == at || *end != ',' || number < -MOST_WEIGHT || number > MOST_WEIGHT)
            return TRI_FAIL(error, "In %s, weight %d of %d is missing or wrong", path, i + 1,
                            count);
        tri_weights_row(weights, i / TRI_WIDTH)[i % TRI_WIDTH] = (float)number / TRI_WEIGHT_UNIT;
        at = end + 1;
    }
    return !*tri_skip_spaces(at, at + strlen(at)) ||
           TRI_FAIL(error, "%s has more than this network's %d weights", path, count);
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
                            : parse(path, tri_buffer_text(&text), weights, games, error);
    tri_buffer_free(&text);
    return read;
}
