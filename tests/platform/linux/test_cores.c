#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): asks for the affinity calls */

#include "testing.h"
#include "threads.h"

#include <sched.h>

static void only_the_allowed_cores_count(void **state)
{
    (void)state;
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(sched_getcpu(), &one);
    assert_int_equal(sched_setaffinity(0, sizeof one, &one), 0);
    assert_int_equal(tri_core_count(), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_allowed_cores_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
