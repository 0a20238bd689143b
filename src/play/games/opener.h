/* Reading what a player brings: a file, or text that was pasted, dropped or typed. */
#ifndef OPENER_H
#define OPENER_H

#include "change.h"
#include "game_file.h"
#include "modes/puzzle/problems.h"

/* What the follow-ups to the last opening need. All zero is nothing. */
typedef struct opener {
    tri_game_file listed; /* whose games are being chosen from */
    tri_game_file last;   /* of the last game */
    tri_game *offered;
    const char *offered_news;
    problem_list problems; /* the last that were opened */
    tri_game_file problems_file;
} opener;

void opener_free(opener *o);

/* In place of an index, for ACT_OPEN_ONE. */
enum { ALL_PROBLEMS = -1 };

/* It is the caller's. */
typedef struct brought {
    tri_game *game;
    tri_game_file file;
    bool is_link;
    tri_collection *exported; /* from My games, in place of one game */
    const char *problems;     /* or records to pose as puzzles, which the opener keeps */
} brought;

/* What ACT_OPEN_FILE, _TEXT, _ONE, _OFFER or _AGAIN gives. If that is nothing, the change says why,
 * or holds the games to choose from. A list of moves may take `shown`'s board.
 * A problem opens as a record only if the action is `confirmed`; ACT_OPEN_ONE's games are then the
 * problems that were opened last. */
brought open_games(opener *o, const tri_game *shown, action act, change *c);

#endif
