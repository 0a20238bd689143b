/* Opening what a player brings: a file, or text that was pasted, dropped or typed. */
#ifndef OPENER_H
#define OPENER_H

#include "change.h"
#include "document.h"

/* What the follow-ups to the last opening need. All zero is nothing. */
typedef struct opener {
    tri_document listed; /* the file whose games are being chosen from; it has no game */
    tri_document last;   /* the file and index of the last game; it has no game */
    tri_game *offered;
    const char *offered_news;
    bool was_link; /* the last game came from a link */
} opener;

void opener_free(opener *o);

/* The game that an action from ACT_OPEN_FILE to ACT_OPEN_AGAIN gives. If the document has none, the
 * change says why, or holds the games to choose from. A list of moves may take `shown`'s board. */
tri_document open_document(opener *o, const tri_game *shown, action act, change *c);

/* Offers a copy of the link's game, for when it is not the game that it was taken to continue. */
void offer_link_alone(opener *o, const tri_game *link, change *c);

#endif
