/* The build for Windows, under Wine, on the desktop of tests/window. scripts/windows sets up Wine
 * for a user whose name is not Latin, and names the build's folder in TRI_WINDOWS_BUILD. */
#ifndef WINE_H
#define WINE_H

#include "live_windows.h"

/* A test that starts with no stored games. ./data leads to the game's data folder, and ./GAME is
 * the zip, unpacked. */
#define wine_test(test) cmocka_unit_test_setup_teardown(test, enter_wine, leave_wine)
int enter_wine(void **state);
int leave_wine(void **state);
#define GAME "игры 棋/Tri"

/* Runs `wine ARGUMENTS`, and waits until a game's window has the focus. */
program start_in_wine(const char *arguments);
void quit_by_key(program p);

int run_game_tests(void);
int run_reader_tests(void);
int run_install_tests(void);
int run_relay_tests(void);

#endif
