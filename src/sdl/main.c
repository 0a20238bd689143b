#include "count.h"
#include "window.h"

#include <stdlib.h>
#include <time.h>

static int read_options(launch *start, int argc, char **argv)
{
    static const char *const players[] = {"human", "1", "2", "3", "4", "5", "6", NULL};
    static const char *const switches[] = {"off", "on", NULL};
    int levels[2] = {0};
    *start = (launch){.look = NO_LOOK_OPTIONS,
                      .seed = (uint64_t)time(NULL) * 1000003 + (uint64_t)(tri_clock() * 1e6)};
    const tri_option options[] = {
        {"view", NULL, "the view to start in", TRI_OPTION_CHOICE, &start->look.view,
         .choices = tri_view_names},
        {"apron", NULL, "the other half's first rows round a flat view", TRI_OPTION_CHOICE,
         &start->look.apron, .choices = switches},
        {"theme", NULL, "the window's colours", TRI_OPTION_CHOICE, &start->look.theme,
         .choices = tri_theme_names},
        {"black", "human|LEVEL", "who plays Black: a human, or the computer at level 1 to 6",
         TRI_OPTION_CHOICE, &levels[0], &start->play.seat_given[0], .choices = players},
        {"white", "human|LEVEL", "who plays White", TRI_OPTION_CHOICE, &levels[1],
         &start->play.seat_given[1], .choices = players},
        {"scale", "X", "the size of the interface; 1 is normal", TRI_OPTION_REAL,
         &start->look.scale, .min = TRI_MIN_SCALE, .max = TRI_MAX_SCALE},
    };
    tri_command_line line = {
        .program = "tri",
        .summary = "A connection game on the sphere. Without FILE, --game or --size it resumes "
                   "the last game.",
        .game = &start->play.game,
        .file = &start->play.file,
        .options = options,
        .option_count = TRI_COUNT(options),
    };
    int status = tri_options_read(&line, argc, argv);
    for (int side = 0; side < 2; side++)
        start->play.seats[side] = tri_seat_of_level(levels[side]);
    return status;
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
