/* The part of hosting in which a relay is chosen, and the page that opens the invitation. */
#ifndef RELAY_FORM_H
#define RELAY_FORM_H

#include "dialog.h"

typedef struct relay_form {
    field relay, page;
    const char *own_page; /* the address of the page that this is, or NULL */
} relay_form;

void relay_form_open(relay_form *f, const model *m);
void relay_form_free(relay_form *f);

/* Its buttons send the dialog `kind`, whose value is for relay_form_choose. */
void add_relay_form(relay_form *f, widgets *w, int kind);
void relay_form_choose(relay_form *f, int value);

/* The setup then points into the form. */
void relay_form_fill(const relay_form *f, live_setup *setup);

#endif
