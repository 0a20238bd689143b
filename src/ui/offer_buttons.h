/* The buttons beside a message that offer other ways to open a record. */
#ifndef OFFER_BUTTONS_H
#define OFFER_BUTTONS_H

#include "change.h"
#include "widgets/widgets.h"

/* With a gap on the left. Both are 0 if nothing is offered. */
float offers_width(const widgets *w, const opening_offers *o);
float offers_height(const opening_offers *o);

/* One above the other, in a box of that width. */
void draw_offers(widgets *w, const opening_offers *o, rect box);

#endif
