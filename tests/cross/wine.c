#include "wine.h"

/* It complains of windows that close while it looks. */
#define FIND_WINDOW "xdotool search --onlyvisible --class '^tri.exe$' 2>/dev/null"

int enter_wine(void **state)
{
    if (enter_scratch(state) != 0)
        return -1;
    shell("data=$WINEPREFIX/drive_c/users/$USER/AppData/Roaming/tri && rm -rf \"$data\" && "
          "mkdir \"$data\" && ln -s \"$data\" data && mkdir -p '" GAME "' && cd '" GAME "/..' && "
          "cmake -E tar xf \"$TRI_WINDOWS_BUILD\"/tri-*.zip");
    return 0;
}

/* This also ends what a failed test has left running. */
int leave_wine(void **state)
{
    shell("wineserver -k; wineserver -w");
    return leave_scratch(state);
}

program start_in_wine(const char *arguments)
{
    char command[1024];
    snprintf(command, sizeof command, "wine %s >out 2>err", arguments);
    shell("xdotool mousemove 0 0");
    program p = start_service(command);
    AWAIT((p.window = strtoul(output_of(FIND_WINDOW), NULL, 10)), "no window appeared");
    await_title(p, "Tri: ");
    focus_window(p);
    return p;
}

void quit_by_key(program p)
{
    focus_window(p);
    shell("xdotool key ctrl+q");
    AWAIT(!*output_of(FIND_WINDOW), "the window stayed");
}

int main(void)
{
    if (!getenv("TRI_WINDOWS_BUILD") || !getenv("WINEPREFIX")) {
        fputs("This is run by scripts/windows --test.\n", stderr);
        return EXIT_FAILURE;
    }
    return run_game_tests() + run_relay_tests() + run_reader_tests() + run_install_tests();
}
