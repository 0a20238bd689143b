#include "wine.h"

#include <signal.h>

#define TRI_EXE "'" GAME "/tri.exe'"

/* The dialog starts in the user's own folder. */
static void name_in_dialog(const char *title, const char *name)
{
    await_window(title);
    shell("printf %%s '%s' | xclip -selection clipboard >/dev/null 2>&1", name);
    AWAIT((shell("xdotool key Home shift+End ctrl+v Return; sleep 1"), !window_exists(title)),
          "the dialog stayed");
}

static void a_game_by_mouse_outlives_a_kill_and_is_saved_and_opened(void **state)
{
    (void)state;
    program p = start_in_wine(TRI_EXE " --size 5");
    driver *d = start_driver(launch_game(TRI_KIND_TRI, 5, TRI_STYLE_HEX));
    copy_size(p, d);
    const char *moves = EXAMPLE_GAME;
    char name[8];
    for (int turn = 0; next_name(&moves, name, sizeof name); turn++) {
        click_both(p, d, place_of_point(d, name));
        await_title(p, turn == 20 ? "Black wins" : turn % 2 ? "Black to move" : "White to move");
        if (turn == 10) {
            end_program(p, SIGKILL);
            p = start_in_wine(TRI_EXE);
            await_title(p, "White to move");
        }
    }
    shell("xdotool key ctrl+s");
    name_in_dialog("Save the game", "партия 一");
    await_title(p, "партия 一.trisgf");
    shell("cp \"$WINEPREFIX/drive_c/users/$USER/партия 一.trisgf\" saved.trisgf");
    char *saved = get_file("saved.trisgf");
    tri_game *game = read_game(saved);
    assert_int_equal(tri_game_winner(game), TRI_BLACK);
    tri_game_free(game);
    free(saved);
    quit_by_key(p);

    p = start_in_wine(TRI_EXE " --size 7");
    shell("xdotool key ctrl+o");
    name_in_dialog("Open a game", "партия 一.trisgf");
    await_title(p, "Black wins");
    quit_by_key(p);
    stop_driver(d);
}

static void the_computer_plays_each_of_the_other_games_to_its_end(void **state)
{
    (void)state;
    static const char *const games[] = {"y --size 6", "havannah --size 4", "bridgit --size 3",
                                        "hex --size 4x3 --misere"};
    for (int i = 0; i < TRI_COUNT(games); i++) {
        char command[256];
        snprintf(command, sizeof command, TRI_EXE " --game %s --black 5 --white 1", games[i]);
        program p = start_in_wine(command);
        await_title(p, " wins");
        quit_by_key(p);
    }
}

static bool engine_runs(void)
{
    return *output_of("wine wmic process get name | tr -d '\\0' | grep -a tri-gtp.exe");
}

static void another_engine_plays_and_ends_with_the_game(void **state)
{
    (void)state;
    const char *list = "version=1\n1\t60\tOutsider\ttri-gtp --level 3\t\n";
    assert_true(tri_folder_make("store", NULL));
    put_file("store/engines.txt", list);
    put_file("data/engines.txt", list);
    program p = start_in_wine(TRI_EXE);
    driver *d = start_driver(plain_launch());
    copy_size(p, d);
    shell("xdotool key ctrl+p");
    press_key(d, CTRL | 'p');
    click_both(p, d, place_of_text(d, "Other"));
    shell("xdotool key Return");
    await_game("data", "Outsider");
    shell("xdotool type c3 && xdotool key Return");
    await_game("data", ";W[");
    assert_true(engine_runs());
    end_program(p, SIGKILL);
    AWAIT(!engine_runs(), "the engine outlived the game");
    stop_driver(d);
}

static void play_against_linux(bool windows_hosts)
{
    const char *hosting = "--size 5 --host 127.0.0.1:0";
    char command[512];
    program p[2];
    if (windows_hosts) {
        snprintf(command, sizeof command, TRI_EXE " %s", hosting);
        p[0] = start_in_wine(command);
        await_text("out", "\n");
        shell("mkdir host && tr -d '\\r' <out >host/out && ln -s ../data host/tri");
        p[1] = start_in("guest", joining());
    } else {
        p[0] = start_in("host", hosting);
        snprintf(command, sizeof command, TRI_EXE " %s", joining());
        p[1] = start_in_wine(command);
        shell("mkdir guest && ln -s ../data guest/tri");
    }
    play_between(p, &(int){0}, EXAMPLE_GAME);
    await_records(EXAMPLE_GAME);
    end_program(p[windows_hosts], SIGTERM);
}

static void it_hosts_a_live_game_for_linux(void **state)
{
    (void)state;
    play_against_linux(true);
}

static void it_joins_a_live_game_on_linux(void **state)
{
    (void)state;
    play_against_linux(false);
}

static void it_draws_every_pixel_of_a_dense_screen(void **state)
{
    (void)state;
    put_file("data/settings.txt", "version=1\nwindow_width=800\nwindow_height=600\n");
    shell("wine reg add 'HKCU\\Control Panel\\Desktop' /v LogPixels /t REG_DWORD /d 144 /f "
          ">/dev/null "
          "&& wineserver -k; wineserver -w");
    program p = start_in_wine(TRI_EXE);
    shell("wine reg delete 'HKCU\\Control Panel\\Desktop' /v LogPixels /f >/dev/null");
    await_size(p, 1200, 900);
    driver *d = start_driver(plain_launch());
    app_resize(d->app, 1200, 900, 1.5F);
    click_window(p, place_of_point(d, "g7"));
    await_game("data", ";B[g7]");
    stop_driver(d);
}

static void it_prints_exports_and_speaks_the_users_language(void **state)
{
    (void)state;
    assert_mentions(output_of("wine " TRI_EXE " --help"), "Usage: tri");
    shell("export LANGUAGE=de; '%s' --help >linux && wine " TRI_EXE
          " --help | tr -d '\\r' | cmp - linux",
          TRI_PROGRAM);
    put_file("игра.trisgf", "(;FF[4]GM[Tri]CA[UTF-8]SZ[5]PB[李]PW[سارة];B[c3])");
    shell("wine " TRI_EXE " игра.trisgf --export 图.svg && '%s' игра.trisgf --export linux.svg && "
          "cmp 图.svg linux.svg",
          TRI_PROGRAM);
    assert_mentions(output_of("echo 'loadsgf игра.trisgf' | wine '" GAME "/tri-gtp.exe'"), "= ");
}

int run_game_tests(void)
{
    const struct CMUnitTest tests[] = {
        wine_test(a_game_by_mouse_outlives_a_kill_and_is_saved_and_opened),
        wine_test(the_computer_plays_each_of_the_other_games_to_its_end),
        wine_test(another_engine_plays_and_ends_with_the_game),
        wine_test(it_hosts_a_live_game_for_linux),
        wine_test(it_joins_a_live_game_on_linux),
        wine_test(it_draws_every_pixel_of_a_dense_screen),
        wine_test(it_prints_exports_and_speaks_the_users_language),
    };
    return cmocka_run_group_tests(tests, start_desktop, stop_desktop);
}
