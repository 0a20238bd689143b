/* From events to actions. The mouse and the keyboard change nothing but through a widget's action,
 * a command or a move. */
#ifndef EVENTS_H
#define EVENTS_H

#include "app_state.h"

/* --- events.c: what both can do */

/* Runs the widget's action, or says why not. */
void press_widget(app *a, widget item);
void choose_row(app *a, widget item, int row);

/* --- mouse.c */

void mouse_down(app *a, const event *e);
void mouse_moved(app *a, vec2s at);
void mouse_up(app *a, vec2s at);
void wheel_turned(app *a, float turn);

/* --- keyboard.c */

void key_down(app *a, const event *e);
void text_typed(app *a, const char *text);

#endif
