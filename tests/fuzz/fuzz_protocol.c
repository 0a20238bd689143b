/* Any input gets well-formed responses. The real file commands are left out, so that no path is
 * ever opened: those here take the same argument, and keep one record in memory. */
#include "engine_commands.h"
#include "errors.h"
#include "fuzzing.h"
#include "time_commands.h"

#include <tri/sgf.h>

#include <stdatomic.h>

enum { SIMULATIONS = 8, MOST_TASKS = 12 };

static bool save(tri_gtp_call *call)
{
    char **record = call->context;
    REQUIRE(call->count == 1 && strlen(call->arguments[0]) > 0);
    free(*record);
    *record = tri_sgf_write(call->gtp->game, NULL);
    REQUIRE(*record);
    return true;
}

static bool load(tri_gtp_call *call)
{
    const char *record = *(char **)call->context;
    if (!record)
        return TRI_FAIL(call->error, "cannot load file: %s", call->arguments[0]);
    REQUIRE(tri_gtp_set_game(call->gtp, tri_sgf_read(record, strlen(record), NULL)));
    return true;
}

static const tri_gtp_command memory_commands[] = {
    {"loadsgf", "FILE [N]", load, NULL},
    {"savesgf", "FILE", save, NULL},
    {0},
};

/* A task that is not done when the command first asks is stopped, so that no solve runs on. */
static bool always(void *context)
{
    (void)context;
    return true;
}

static void count_task(void *tasks)
{
    atomic_fetch_add((atomic_int *)tasks, 1);
}

/* After a few tasks the engine's commands are taken away, which bounds the time of an input. */
static void serve(tri_gtp *gtp, FILE *in, FILE *out)
{
    atomic_int tasks = 0;
    tri_gtp_player player = {.engine = tri_engine_new(NULL), .must_stop = always};
    REQUIRE(player.engine);
    tri_engine_set_simulations(player.engine, SIMULATIONS);
    tri_engine_set_threads(player.engine, 1);
    tri_engine_set_memory(player.engine, 0);
    tri_engine_set_notify(player.engine, count_task, &tasks);
    tri_gtp_add_commands(gtp, tri_gtp_time_commands, NULL);
    int other_tables = gtp->table_count;
    tri_gtp_add_commands(gtp, tri_gtp_engine_commands, &player);
    tri_gtp_line line;
    while (!gtp->quit && atomic_load(&tasks) < MOST_TASKS && tri_gtp_read_line(in, &line))
        tri_gtp_answer(gtp, &line, out);
    tri_engine_free(player.engine);
    gtp->table_count = other_tables;
    tri_gtp_serve(gtp, in, out);
}

static void check_responses(const char *text)
{
    while (*text) {
        REQUIRE(*text == '=' || *text == '?');
        REQUIRE(text[1 + strspn(text + 1, "0123456789")] == ' ');
        const char *end = strstr(text, "\n\n");
        REQUIRE(end);
        text = end + 2;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    char *responses = NULL;
    size_t length = 0;
    FILE *in = fmemopen((void *)data, size, "r");
    FILE *out = open_memstream(&responses, &length);
    tri_gtp gtp;
    REQUIRE(in && out && tri_gtp_start(&gtp, TRI_KIND_TRI, 3, TRI_STYLE_HEX, size % 2, NULL));
    char *record = NULL;
    tri_gtp_add_commands(&gtp, memory_commands, &record);
    serve(&gtp, in, out);
    tri_gtp_finish(&gtp);
    fclose(in);
    fclose(out);
    check_responses(responses);
    free(responses);
    free(record);
    return 0;
}
