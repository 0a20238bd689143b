#include "options.h"
#include "scratch_files.h"

typedef struct outcome {
    int status;
    char words[128];
    char out[1024], err[512];
    tri_game_options game;
    const char *file;
    int level, view;
    bool view_given;
    double scale;
    uint64_t seed;
} outcome;

static void run(outcome *o, const char *arguments)
{
    static const char *const views[] = {"north", "south", "both", NULL};
    *o = (outcome){.level = 3, .scale = 1};
    char *argv[16];
    int argc = 0;
    snprintf(o->words, sizeof o->words, "program %s", arguments);
    for (char *word = strtok(o->words, " "); word; word = strtok(NULL, " "))
        argv[argc++] = word;
    const tri_option options[] = {
        {"level", "N", "how strong", TRI_OPTION_INTEGER, &o->level, .min = 1, .max = 6},
        {"scale", "X", "how large", TRI_OPTION_REAL, &o->scale, .min = 0.5, .max = 4},
        {"view", NULL, "from where", TRI_OPTION_CHOICE, &o->view, &o->view_given, .choices = views},
        {"seed", "K", "which luck", TRI_OPTION_SEED, .value = &o->seed},
    };
    const tri_command_line line = {"program",
                                   "Does things.",
                                   &o->game,
                                   &o->file,
                                   options,
                                   TRI_COUNT(options),
                                   fmemopen(o->out, sizeof o->out, "w"),
                                   fmemopen(o->err, sizeof o->err, "w")};
    o->status = tri_options_read(&line, argc, argv);
    fclose(line.out);
    fclose(line.err);
}

static void what_is_not_given_keeps_its_default(void **state)
{
    (void)state;
    outcome o;
    run(&o, "");
    assert_int_equal(o.status, TRI_OPTIONS_RUN);
    assert_true(o.game.kind == TRI_KIND_TRI && o.game.size == 7 && o.game.style == TRI_STYLE_HEX);
    assert_false(o.game.kind_given || o.game.size_given || o.game.style_given || o.game.swap);
    assert_true(!o.file && o.level == 3 && !o.view_given);
    run(&o, "--game hex");
    assert_true(o.game.kind_given && !o.game.size_given && o.game.size == 11);
}

static void values_are_read_in_both_forms(void **state)
{
    (void)state;
    outcome o;
    run(&o, "--size 1 --game=Geodesic --style tile --swap --level=6 --scale 1.5 --view BOTH "
            "--seed 18446744073709551615");
    assert_int_equal(o.status, TRI_OPTIONS_RUN);
    assert_true(o.game.kind == TRI_KIND_GEODESIC && o.game.size == 1 && o.game.swap);
    assert_true(o.game.style == TRI_STYLE_TILE && o.game.style_given && o.game.size_given);
    assert_true(o.level == 6 && o.scale == 1.5 && o.view == 2 && o.view_given);
    assert_true(o.seed == UINT64_MAX);
    run(&o, "a.sgf --level 1");
    assert_string_equal(o.file, "a.sgf");
    run(&o, "-- --help");
    assert_int_equal(o.status, TRI_OPTIONS_RUN);
    assert_string_equal(o.file, "--help");
}

static void a_wrong_option_gets_one_line(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"--size 20", "program: --size takes a whole number from 2 to 19, not \"20\""},
        {"--size", "--size takes a whole number from 2 to 19"},
        {"--size 7x", "not \"7x\""},
        {"--size=", "not \"\""},
        {"--size 5 --game geodesic", "from 1 to 4, not \"5\" (with --game geodesic)"},
        {"--game geodesic --style diamond", "--style takes hex or tile"},
        {"--game go", "--game takes tri, hex, geodesic, y, havannah or bridgit, not \"go\""},
        {"--size 7x5", "only Hex has oblong boards"},
        {"--game hex --size 7x5 --swap", "An oblong board has no swap rule"},
        {"--game bridgit --misere", "Bridg-it has no misère game"},
        {"a.sgf --misere", "--misere starts a new game"},
        {"--view a\nb", "not \"a b\""},
        {"--level 4294967297", "--level takes a whole number from 1 to 6"},
        {"--scale nan", "--scale takes a number from 0.5 to 4"},
        {"--scale 0.49", "--scale"},
        {"--seed 18446744073709551616", "--seed"},
        {"--swap=no", "--swap takes no value"},
        {"--siz 7", "unknown option \"--siz\"; the options are --game --size"},
        {"-s", "unknown option \"-s\""},
        {"-", "unknown option \"-\""},
        {"-hx", "unknown option \"-hx\""},
        {"--s", "unknown option \"--s\""},
        {"--swa=1", "unknown option \"--swa=1\""},
        {"--level", "--level takes a whole number from 1 to 6\n"},
        {"-- a b", "second file \"b\""},
        {"a b", "second file \"b\""},
        {"a.sgf --size 5", "--size starts a new game"},
    };
    for (int i = 0; i < TRI_COUNT(cases); i++) {
        outcome o;
        run(&o, cases[i][0]);
        assert_int_equal(o.status, 2);
        assert_mentions(o.err, cases[i][1]);
        assert_string_equal(strchr(o.err, '\n'), "\n");
        assert_string_equal(o.out, "");
    }
}

static void help_and_version_end_the_program(void **state)
{
    (void)state;
    outcome o;
    run(&o, "--help");
    assert_int_equal(o.status, 0);
    assert_mentions(o.out, "Usage: program [FILE] [OPTION...]\nDoes things.\n");
    assert_mentions(o.out, "\n  --view north|south|both   from where\n");
    assert_mentions(o.out, "\n  --level N                 how strong\n");
    run(&o, "--version");
    assert_int_equal(o.status, 0);
    assert_mentions(o.out, tri_version());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_not_given_keeps_its_default),
        cmocka_unit_test(values_are_read_in_both_forms),
        cmocka_unit_test(a_wrong_option_gets_one_line),
        cmocka_unit_test(help_and_version_end_the_program),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
