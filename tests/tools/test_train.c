#include "scratch_files.h"

#include "net.h"

/* Runs shell commands, in which `train` is the trainer. */
static const char *run(const char *commands)
{
    return output_of("train() { '%s/tri-train' \"$@\" >/dev/null; }; { %s; } 2>&1", PROGRAMS,
                     commands);
}

static void a_seed_gives_the_same_weights_again(void **state)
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

/* The rate starts near nothing, so one game leaves the weights that it began with. */
static void the_large_curriculum_starts_from_the_small_weights(void **state)
{
    (void)state;
    assert_string_equal(
        run("train --large --games 1 --output a && sed 1d a >b && sed 1d '" TEST_DATA
            "/../../src/engine/weights.inc' | cmp - b && echo same"),
        "same\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_seed_gives_the_same_weights_again),
        scratch_test(the_large_curriculum_starts_from_the_small_weights),
        scratch_test(a_wrong_checkpoint_is_refused_and_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
