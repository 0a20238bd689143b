#include "testing.h"

#include "child_process.h"
#include "net.h"

/* Runs shell commands in a folder of their own, where `train` is the trainer. */
static const char *run(const char *commands)
{
    static char output[4096];
    char script[2048];
    snprintf(script, sizeof script,
             "train() { '%s/tri-train' \"$@\" >/dev/null; }; folder=$(mktemp -d) && "
             "cd \"$folder\" && { %s; } 2>&1; rm -r \"$folder\"",
             PROGRAMS, commands);
    tri_process shell;
    assert_true(tri_process_start(&shell, script, NULL));
    output[fread(output, 1, sizeof output - 1, shell.from)] = '\0';
    tri_process_finish(&shell);
    return output;
}

static void a_seed_gives_the_same_whole_table_again(void **state)
{
    (void)state;
    const char *output =
        run("train --games 3 --output a --checkpoint c && train --games 3 --output b && cmp a b && "
            "train --games 3 --seed 1 --output b && ! cmp -s a b && "
            "train --games 3 --seed 1 --output b --checkpoint c && cmp a b && tr -cd , <a | wc -c");
    assert_int_equal(strtol(output, NULL, 10), TRI_WEIGHT_COUNT);
}

static void a_wrong_checkpoint_is_refused_and_kept(void **state)
{
    (void)state;
    assert_string_equal(run("echo text >c; train --games 1 --checkpoint c || cat c"),
                        "tri-train: c is not a checkpoint of this trainer\ntext\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_gives_the_same_whole_table_again),
        cmocka_unit_test(a_wrong_checkpoint_is_refused_and_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
