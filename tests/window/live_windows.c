#include "live_windows.h"

#include "own_broker.h"

#include <signal.h>

program start_in(const char *folder, const char *arguments)
{
    char line[512];
    snprintf(line, sizeof line, "%s >out 2>err", arguments);
    assert_true(tri_folder_make(folder, NULL) && chdir(folder) == 0);
    program p = start_program(line);
    assert_int_equal(chdir(".."), 0);
    return p;
}

const char *joining(void)
{
    static char arguments[256];
    char *printed = get_file("host/out");
    snprintf(arguments, sizeof arguments, "--join %.*s", (int)strcspn(printed, "\n"), printed);
    free(printed);
    return arguments;
}

static void await_move(program p, int count, const char *name)
{
    AWAIT(!title_holds(p, count % 2 ? "White to move" : "Black to move"), "%s never showed", name);
}

static void make_move(const program windows[2], int count, const char *name)
{
    program mover = windows[count % 2];
    await_title(mover, count % 2 ? "White to move" : "Black to move");
    focus_window(mover);
    shell("xdotool type %s && xdotool key Return", name);
    await_move(mover, count, name);
}

void play_between(const program windows[2], int *count, const char *moves)
{
    for (char name[16]; next_name(&moves, name, sizeof name); ++*count) {
        make_move(windows, *count, name);
        await_move(windows[1 - *count % 2], *count, name);
    }
}

static bool holds_moves(const char *folder, const char *moves)
{
    tri_game *game = read_game(current_game(folder));
    const tri_node *node = tri_node_first_child(tri_game_root(game));
    char name[16];
    for (; node && next_name(&moves, name, sizeof name); node = tri_node_first_child(node))
        if (tri_node_move(node) != tri_game_find_move(game, name) || tri_node_next_sibling(node))
            break;
    bool same = !node && !*moves;
    tri_game_free(game);
    return same;
}

void await_records(const char *moves)
{
    AWAIT(holds_moves("host/tri", moves), "the host has other moves");
    AWAIT(holds_moves("guest/tri", moves), "the guest has other moves");
}

void play_through_faults(const char *relay, starter *start_host, starter *start_guest)
{
    enum { FAULTS = 3, MOVES_EACH = 6 };
    char hosting[128];
    char name[16];
    snprintf(hosting, sizeof hosting, "--size 5 --invite %s", relay);
    program p[2] = {start_host("host", hosting)};
    p[1] = start_guest("guest", joining());
    await_game("guest/tri", " live ");
    tri_random random = {30};
    const char *moves = EXAMPLE_GAME;
    for (int count = 0, fault = 0, due = 2; next_name(&moves, name, sizeof name); count++) {
        make_move(p, count, name);
        if (count != due || fault == FAULTS)
            continue;
        if (fault == 0) {
            kill_broker();
            revive_broker();
        } else {
            end_program(p[fault - 1], SIGKILL);
            p[fault - 1] =
                fault == 1 ? start_host("host", hosting) : start_guest("guest", joining());
        }
        due = ++fault * MOVES_EACH + tri_random_below(&random, MOVES_EACH);
    }
    for (int i = 0; i < 2; i++)
        await_title(p[i], "Black wins");
    await_records(EXAMPLE_GAME);
    for (int i = 0; i < 2; i++)
        end_program(p[i], SIGTERM);
}
