#include "wine.h"

#include "game_link.h"

#define INSTALLED "\"$WINEPREFIX/drive_c/users/$USER/AppData/Local/Programs/Tri\""

static void the_program_is_whole_and_has_no_console(void **state)
{
    (void)state;
    shell("x86_64-w64-mingw32-objdump -p '" GAME
          "/tri.exe' >headers && grep -q 'Windows GUI' headers");
    /* Each library that it needs is one of the system's. */
    shell("grep -q 'DLL Name' headers && for name in $(sed -n 's/.*DLL Name: //p' headers); do "
          "find \"$WINEPREFIX/drive_c/windows/system32\" -iname $name | grep -q . || exit; done");
    const char *resources = output_of("wrestool -l '" GAME "/tri.exe'");
    assert_mentions(resources, "type=group_icon");
    assert_mentions(resources, "type=version");
    assert_mentions(output_of("head -n 1 '" GAME "/licences/SDL2.txt'"),
                    "source package libsdl2 2.");
    assert_int_equal(count_files(GAME "/licences", ".txt"), 16);
    if (*output_of("grep -w avx2 /proc/cpuinfo | head -n 1"))
        assert_mentions(
            output_of("wine \"$TRI_WINDOWS_BUILD/tri-engine-bench.exe\" --time network --size 3"),
            "AVX2");
}

static void the_installer_gives_it_files_and_links_and_takes_them_back(void **state)
{
    (void)state;
    shell("wine \"$TRI_WINDOWS_BUILD\"/tri-*-setup.exe /S && diff -r -x uninstall.exe " INSTALLED
          " '" GAME "'");
    /* Windows shows the user's classes among the machine's, and Wine does not. */
    shell("wine reg copy 'HKCU\\Software\\Classes' 'HKLM\\Software\\Classes' /s /f >/dev/null");
    put_file("游戏.trisgf", "(;FF[4]GM[Tri]SZ[5];B[c3])");
    program p = start_in_wine("start 游戏.trisgf");
    await_title(p, "游戏.trisgf");
    quit_by_key(p);

    tri_game *game = make_game(TRI_KIND_TRI, 5, TRI_STYLE_HEX);
    play_moves(game, EXAMPLE_GAME);
    char *link = tri_link_write(game, 0, NULL);
    char command[512];
    snprintf(command, sizeof command, "start %s", link);
    p = start_in_wine(command);
    await_title(p, "Black wins");
    quit_by_key(p);
    free(link);
    tri_game_free(game);

    const char *sgf = "wine reg query 'HKCU\\Software\\Classes\\.sgf'";
    assert_mentions(output_of("%s /s", sgf), "Tri.Game");
    assert_null(strstr(output_of("%s /ve", sgf), "Tri.Game"));
    shell("touch " INSTALLED "/mine.trisgf && wine " INSTALLED
          "/uninstall.exe /S && wineserver -w");
    assert_string_equal(output_of("ls " INSTALLED), "mine.trisgf\n");
    shell(
        "test -s data/current-game.txt && ! grep -q 'Tri.Game\\|tri.exe' \"$WINEPREFIX/user.reg\"");
}

int run_install_tests(void)
{
    const struct CMUnitTest tests[] = {
        wine_test(the_program_is_whole_and_has_no_console),
        wine_test(the_installer_gives_it_files_and_links_and_takes_them_back),
    };
    return cmocka_run_group_tests(tests, start_desktop, stop_desktop);
}
