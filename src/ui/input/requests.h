/* What one event asks for. */
#ifndef REQUESTS_H
#define REQUESTS_H

#include "widgets/widgets.h"

/* More than the points that one stroke can cross. */
enum { MAX_REQUESTS = 128 };

typedef struct requests {
    request items[MAX_REQUESTS];
    int count;
    bool clears_notice, clears_typing, leaves_board;
} requests;

void requests_add(requests *out, request r);

/* Asks for what the widget offers, or for its refusal to be told. */
void press_widget(requests *out, const widget *item);
void choose_row(requests *out, const widget *list, int row);

#endif
