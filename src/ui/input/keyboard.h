/* From the keyboard to requests. Only text fields, the focus and scrolling follow it directly. */
#ifndef KEYBOARD_H
#define KEYBOARD_H

#include "dialogs/dialog.h"
#include "requests.h"

typedef struct keyboard {
    char typed[16];   /* the name of a move, so far */
    char entered[16]; /* that name, while a request carries it */
    int last_key;
} keyboard;

/* `top` is the dialog that covers all else, or NULL. */
void key_down(keyboard *k, widgets *w, const dialog *top, const event *e, requests *out);

/* An input method's text so far, for the field that has the focus. */
void text_composed(const widgets *w, const char *text);
void text_typed(keyboard *k, widgets *w, const dialog *top, const char *text, requests *out);

#endif
