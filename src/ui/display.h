/* The commands that change how things look, and never the game. */
#ifndef DISPLAY_H
#define DISPLAY_H

#include "app_state.h"

void set_view(app *a, int mode);
bool has_view(const app *a, int mode);
void flip_view(app *a, int unused);

void spin_globe(app *a, int way);
void tilt_globe(app *a, int way);
void zoom_globe(app *a, int way);
void reset_globe(app *a, int unused);
const char *globe_refusal(const app *a, int unused);

/* `offset` is that of a bool in the settings. */
void toggle_setting(app *a, int offset);
bool setting_is_on(const app *a, int offset);

void toggle_borders(app *a, int unused);
bool shows_borders(const app *a, int unused);

/* A `way` of 0 is back to normal. */
void change_scale(app *a, int way);
const char *scale_refusal(const app *a, int way);

void toggle_full_screen(app *a, int unused);
bool is_full_screen(const app *a, int unused);

#endif
