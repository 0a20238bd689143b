/* Two real windows in one live game, each with a folder of its own. */
#ifndef LIVE_WINDOWS_H
#define LIVE_WINDOWS_H

#include "desktop.h"

/* As start_program, in that folder, where `out` and `err` get what it prints. */
program start_in(const char *folder, const char *arguments);

/* The arguments that join the host in the folder "host". They hold until the next call. */
const char *joining(void);

/* Types each move at the window whose turn it is, and waits until both show it. `count` is how many
 * moves have been made, and Black's window is the first. */
void play_between(const program windows[2], int *count, const char *moves);

/* Waits until the stored games of "host" and "guest" both hold these moves, and no others. */
void await_records(const char *moves);

/* Such as start_in. */
typedef program starter(const char *folder, const char *arguments);

/* Plays EXAMPLE_GAME through that relay, which is the test's own broker. At moments that a seed
 * chooses, the host, the guest and the broker are each killed and started again. */
void play_through_faults(const char *relay, starter *start_host, starter *start_guest);

#endif
