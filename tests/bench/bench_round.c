/* One short round of the window's benchmark: the default view's frame, or with "tri" one start.
 * To compare two revisions, scripts/bench builds this file in each and runs them in turn, so that a
 * machine whose speed drifts slows both alike. */
int whole_benchmark(int argc, char **argv);
#define main whole_benchmark
#include "bench_window.c" /* NOLINT(bugprone-suspicious-include) */
#undef main

int main(int argc, char **argv)
{
    if (argc > 1)
        return whole_benchmark(argc, argv);
    void *scratch = NULL;
    if (enter_scratch(&scratch) != 0)
        return EXIT_FAILURE;
    time_frames((board_spec){TRI_KIND_TRI, 7, TRI_STYLE_HEX}, TRI_VIEW_NORTH);
    return leave_scratch(&scratch);
}
