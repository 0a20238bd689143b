#include "count.h"
#include "window.h"

#include <stdlib.h>

static int read_options(launch *start, int argc, char **argv)
{
    static const char *const players[] = {"human", "1", "2", "3", "4", "5", "6", NULL};
    *start = (launch){.view = NOT_GIVEN, .levels = {NOT_GIVEN, NOT_GIVEN}, .scale = NOT_GIVEN};
    const tri_option options[] = {
        {"view", NULL, "the view to start in", TRI_OPTION_CHOICE, &start->view,
         .choices = tri_view_names},
        {"black", "human|LEVEL", "who plays Black: a human, or the computer at level 1 to 6",
         TRI_OPTION_CHOICE, &start->levels[0], .choices = players},
        {"white", "human|LEVEL", "who plays White", TRI_OPTION_CHOICE, &start->levels[1],
         .choices = players},
        {"scale", "X", "the size of the interface; 1 is normal", TRI_OPTION_REAL, &start->scale,
         .min = TRI_MIN_SCALE, .max = TRI_MAX_SCALE},
    };
    tri_command_line line = {
        .program = "tri",
        .summary = "A connection game on the sphere. Without FILE, --game or --size it resumes "
                   "the last game.",
        .game = &start->game,
        .file = &start->file,
        .options = options,
        .option_count = TRI_COUNT(options),
    };
    return tri_options_read(&line, argc, argv);
}

int main(int argc, char **argv)
{
    launch start;
    int status = read_options(&start, argc, argv);
    if (status != TRI_OPTIONS_RUN)
        return status;
    window w;
    tri_error error;
    bool opened = window_open(&w, start, &error);
    const char *trouble = opened ? app_trouble(w.app) : error.message;
    if (trouble)
        fprintf(stderr, "tri: %s\n", trouble);
    if (opened)
        window_run(&w);
    window_close(&w);
    return opened ? EXIT_SUCCESS : EXIT_FAILURE;
}
