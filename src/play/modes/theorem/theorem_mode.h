/* The theorems: a list of chapters, and the one that is open. The actions that step through a game
 * step through its slides, and on into the next chapter. */
#ifndef THEOREM_MODE_H
#define THEOREM_MODE_H

#include "chapter.h"

typedef struct lecture {
    mode mode;
    tri_game *given;  /* a copy of the position that was shown */
    chapter *chapter; /* NULL while the list shows */
    int index;        /* of that chapter, or -1 */
    bool borders;     /* in place of the setting */
} lecture;

#endif
