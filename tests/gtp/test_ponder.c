/* When thinking on the opponent's time ends. */
#include "engine_commands.h"
#include "scratch_files.h"

static bool never(void *context)
{
    (void)context;
    return false;
}

static bool ponders_after(const char *command)
{
    tri_gtp gtp;
    tri_gtp_player player = {
        .engine = tri_engine_new(NULL), .must_stop = never, .seconds = 0.001, .ponders = true};
    assert_true(tri_gtp_start(&gtp, TRI_KIND_TRI, 9, TRI_STYLE_HEX, false, NULL));
    tri_gtp_add_commands(&gtp, tri_gtp_engine_commands, &player);
    FILE *out = fopen("output", "w");
    assert_non_null(out);
    const char *const commands[] = {"play b a1", "genmove w", command};
    for (int i = 0; i < TRI_COUNT(commands); i++) {
        tri_gtp_line line = {0};
        snprintf(line.text, sizeof line.text, "%s", commands[i]);
        tri_gtp_answer(&gtp, &line, out);
        tri_gtp_follow_game(&player, gtp.game);
    }
    bool ponders = tri_engine_poll(player.engine) == TRI_ENGINE_THINKING;
    fclose(out);
    tri_engine_free(player.engine);
    tri_gtp_finish(&gtp);
    return ponders;
}

static void it_lasts_as_long_as_the_position(void **state)
{
    (void)state;
    const char *const keeping[] = {"showboard", "play b a1", "genmove b"};
    const char *const ending[] = {"undo",         "clear_board",       "boardsize 9",
                                  "tri-game hex", "tri-style diamond", "play b resign"};
    for (int i = 0; i < TRI_COUNT(keeping); i++)
        assert_true(ponders_after(keeping[i]));
    for (int i = 0; i < TRI_COUNT(ending); i++)
        assert_false(ponders_after(ending[i]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {scratch_test(it_lasts_as_long_as_the_position)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
