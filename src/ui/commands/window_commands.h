/* The commands for the window itself and for the settings. */
#ifndef WINDOW_COMMANDS_H
#define WINDOW_COMMANDS_H

#include "change.h"
#include "draw/plane.h"
#include "settings.h"

enum {
    WINDOW_SWITCH, /* the bool of the settings at the offset `value` */
    WINDOW_SCALE,  /* the way `value`; 0 is back to normal */
    WINDOW_FULL_SCREEN,
    WINDOW_QUIT
};

typedef struct display {
    tri_settings *settings;
    vec2s pixels;
    float density; /* pixels to one of the window system's points */
    bool full_screen, quit;
} display;

/* The pixels to one of the draw list's units. */
float display_scale(const display *d);

void window_command(display *d, action act, change *c);
const char *window_refusal(const display *d, action act);
bool window_is_on(const display *d, action act);

#endif
