/* The real program in a real window, on an X server of the test's own, worked with xdotool.
 * A driver of the same size, with the same game, tells where things are drawn. */
#ifndef DESKTOP_H
#define DESKTOP_H

#include "driver.h"

#include <sys/types.h>

typedef struct program {
    pid_t process;
    unsigned long window;
} program;

/* For a group of tests: Xvfb and a window manager. */
int start_desktop(void **state);
int stop_desktop(void **state);

/* Runs a shell command, and fails the test if that fails. */
void shell(const char *format, ...) TRI_PRINTF(1, 2);

/* Starts `tri ARGUMENTS` with its files in ./tri, and waits until its window has the focus. */
program start_program(const char *arguments);

/* Sends the signal, unless it is 0, and returns the status that the process ends with. */
int end_program(program p, int signal_number);

void focus_window(program p);
void click_window(program p, vec2s at);

/* Gives the driver the window's present size. */
void copy_size(program p, driver *d);

/* Drags a file onto the window, as a file manager does. */
void drop_file(program p, const char *path);

/* Each waits until the thing is so, and fails the test if it never is. */
void await_title(program p, const char *part);
void await_size(program p, int width, int height);
void await_pixel(program p, vec2s at, rgba ink);
void await_text(const char *path, const char *part);

/* From 0 to 255, as a grey screenshot would have it. */
int grey_at(program p, vec2s at);

#endif
