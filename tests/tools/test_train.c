#include "scratch_files.h"

#include "network/net.h"

#define WEIGHTS "'" TEST_DATA "/../../src/engine/network/weights/tri.inc'"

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
    assert_int_equal(strtol(output, NULL, 10), tri_weights_row_count(TRI_MIN_LAYERS) * TRI_WIDTH);
}

static void threads_repeat_themselves_whatever_their_timing(void **state)
{
    (void)state;
    assert_string_equal(run("train --games 6 --threads 3 --output a && "
                            "train --games 6 --threads 3 --output b && cmp a b && "
                            "train --games 6 --threads 3 --seed 1 --output b && ! cmp -s a b && "
                            "head -n 1 a"),
                        "/* Made by tri-train from 6 games: see docs/engine.md. */\n");
}

static void a_wrong_checkpoint_is_refused_and_kept(void **state)
{
    (void)state;
    assert_string_equal(run("echo text >c; train --games 1 --checkpoint c || cat c"),
                        "tri-train: c is not a checkpoint of this trainer\ntext\n");
}

/* The rate starts near nothing, so one game leaves the weights that it began with. */
static void the_large_curriculum_starts_from_the_built_in_weights(void **state)
{
    (void)state;
    assert_string_equal(
        run("train --boards large --games 1 --output a && sed 1d a >b && sed 1d " WEIGHTS
            " | cmp - b && echo same"),
        "same\n");
}

static void a_paused_run_goes_on_to_the_same_weights(void **state)
{
    (void)state;
    assert_string_equal(run("train --games 2 --seed 2 --output a && "
                            "train --games 2 --seed 2 --output b --checkpoint c --pause-at 1 && "
                            "head -n 1 b && train --output b --checkpoint c && cmp a b"),
                        "/* Made by tri-train from 1 games: see docs/engine.md. */\n");
}

/* The signal is sent after the first line, and may come during any game. */
static void a_signal_leaves_a_checkpoint_of_a_whole_game(void **state)
{
    (void)state;
    assert_string_equal(
        output_of("t='%s/tri-train'; mkfifo f; \"$t\" --output b --checkpoint c >f & "
                  "{ read -r first; kill $!; read -r games rest; } <f; wait $! && "
                  "\"$t\" --output b --checkpoint c --pause-at $((games + 1)) >/dev/null && "
                  "\"$t\" --output a --pause-at $((games + 1)) >/dev/null && cmp a b && echo same",
                  PROGRAMS),
        "same\n");
}

static void a_checkpoint_that_does_not_fit_names_the_cause(void **state)
{
    (void)state;
    assert_string_equal(
        run("train --games 1 --checkpoint c; head -c -1 c >cut; head -c 100 c >stub; "
            "{ printf 'tri-train checkpoint 0'; tail -c +23 c; } >old; "
            "for file in cut stub old; do train --checkpoint $file; done; "
            "train --boards large --checkpoint c; true"),
        "tri-train: cut is cut short or damaged\n"
        "tri-train: stub is cut short or damaged\n"
        "tri-train: old is a checkpoint of another version: go on from its run's weights with "
        "--from\n"
        "tri-train: c is a run with other --boards\n");
}

/* The first game changes no stored weight, and a later run from the checkpoint keeps the count. */
static void a_run_goes_on_from_the_committed_weights_alone(void **state)
{
    (void)state;
    assert_string_equal(
        run("printf '/* Made by tri-train from 500 games */\\r\\n' >w; "
            "sed '1d; s/$/\\r/' " WEIGHTS " >>w; "
            "train --from w --pause-at 1 --output a --checkpoint c && sed 1d a >b && "
            "sed 1d " WEIGHTS " | cmp - b && rm w && "
            "train --from w --pause-at 2 --output a --checkpoint c && head -n 1 a"),
        "/* Made by tri-train from 502 games: see docs/engine.md. */\n");
}

static void a_network_grows_and_never_shrinks(void **state)
{
    (void)state;
    const char *output = run("train --games 1 --layers 9 --output a && "
                             "train --games 1 --from a --layers 11 --output b && "
                             "train --games 1 --from b --output c && tr -cd , <c | wc -c");
    assert_int_equal(strtol(output, NULL, 10), tri_weights_row_count(11) * TRI_WIDTH);
    assert_string_equal(run("train --from c --layers 10; true"),
                        "tri-train: The weights already have 11 layers\n");
}

static void wrong_weights_name_the_cause(void **state)
{
    (void)state;
    assert_string_equal(run("echo 1,2,3, >bare; head -n 3 " WEIGHTS " >cut; "
                            "{ cat " WEIGHTS "; echo 7,; } >long; "
                            "for file in bare cut long; do train --from $file; done; "
                            "test ! -e weights.inc"),
                        "tri-train: bare does not begin as tri-train's weights do\n"
                        "tri-train: In cut, weight 65 of 49536 is missing or wrong\n"
                        "tri-train: long has more than this network's 82560 weights\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_seed_gives_the_same_weights_again),
        scratch_test(threads_repeat_themselves_whatever_their_timing),
        scratch_test(the_large_curriculum_starts_from_the_built_in_weights),
        scratch_test(a_wrong_checkpoint_is_refused_and_kept),
        scratch_test(a_paused_run_goes_on_to_the_same_weights),
        scratch_test(a_signal_leaves_a_checkpoint_of_a_whole_game),
        scratch_test(a_checkpoint_that_does_not_fit_names_the_cause),
        scratch_test(a_run_goes_on_from_the_committed_weights_alone),
        scratch_test(a_network_grows_and_never_shrinks),
        scratch_test(wrong_weights_name_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
