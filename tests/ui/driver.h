/* Uses the application as a player does, without a window: it finds things by the text that is
 * drawn, and sends events. Text is measured with the real fonts. */
#ifndef DRIVER_H
#define DRIVER_H

#include "app_state.h"
#include "game_trees.h"
#include "painter.h"
#include "scratch_files.h"

typedef struct driver {
    app *app;
    painter painter;
    char *clipboard;
    double now;
} driver;

/* The launch of `tri` with no options, keeping its files in ./store. */
launch plain_launch(void);
launch launch_game(tri_kind kind, int size, tri_style style);

/* A window of 1280 by 800. Stopping saves, as the real window does. */
driver *start_driver(launch start);
void stop_driver(driver *d);

/* Lets every motion end, and returns the frame then. */
const draw_list *settle(driver *d);

void send_event(driver *d, event e);
void press_key(driver *d, int code);
void type_text(driver *d, const char *text);
void type_moves(driver *d, const char *moves);

/* Places are in pixels. */
void hover(driver *d, vec2s at);
void click_at(driver *d, vec2s at);
void click_text(driver *d, const char *text);
void click_point(driver *d, const char *name);
void use_menu(driver *d, const char *entry);

/* Where the topmost text that is exactly `text` is drawn, or a point of the board that shows. */
vec2s place_of_text(driver *d, const char *text);
vec2s place_of_point(driver *d, const char *name);

/* Whether the window's text, read in order with spaces between, holds `part`. */
bool shows(driver *d, const char *part);

#define assert_shows(d, part)                                                                      \
    do {                                                                                           \
        if (!shows(d, part))                                                                       \
            fail_msg("the window does not show \"%s\"", part);                                     \
    } while (0)

void assert_title(const driver *d, const char *part);
int count_stones(const tri_game *game);

/* Runs the application until the computer has nothing more to do. */
void await_computer(driver *d);

#endif
