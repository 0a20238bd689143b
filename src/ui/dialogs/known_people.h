/* The people whom Tri knows, for the dialogs that list or offer them. */
#ifndef KNOWN_PEOPLE_H
#define KNOWN_PEOPLE_H

#include "dialog.h"

typedef struct known_people {
    tri_game_list games; /* in the order in which they ended */
    tri_people people;
} known_people;

/* It starts as all zero, and may be read again. Damage becomes the dialog's problem. */
void known_people_read(known_people *k, dialog *d, const model *m);
void known_people_free(known_people *k);

/* Buttons for a few names that begin with what the field holds, but not `taken`. Each sends that
 * control, with the person's index. */
void add_name_offers(widgets *w, const known_people *k, const field *typed, const char *taken,
                     int kind);

/* Says whose progress a dialog shows, and lets another person take over. `back` opens that dialog
 * again, and must be static. */
void add_learner(widgets *w, const model *m, const request *back);

#endif
